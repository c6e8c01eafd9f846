import pytest

from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import export, finished, first_error, imported
from tests.scoring.stakes.test_matches import SHEKELS, balances
from tests.support.play import new_game


@pytest.fixture
def club(ana, ben):
    """Ana is owed 15, by Ben 5 and by Cy 10."""
    club = Club(ana, ben, names=("Ana", "Ben", "Cy", "Benny"), stake=SHEKELS)
    club.play("Ana", "Ben", "Cy")
    club.play("Ana", "Cy")
    return club


def pay(club, payer, payee, amount, **more):
    body = {"from": payer, "to": payee, "currency": "ILS", "amount": amount}
    return club.owner.post(f"{club.path}/payments", body, **more)


def test_its_stake_is_only_the_default_for_new_matches(ana, club):
    club.play("Ben", "Ana", stake=None)
    ana.post(f"{club.path}/matches", {"ids": [finished(ana, "Ben", "Ana")["id"]]})
    assert new_game(ana, start=False, group=club.id)[1]["stake"] == SHEKELS

    assert ana.patch(club.path, {"stake": None})["stake"] is None

    assert club.play("Ben", "Ana")["stake"] is None
    assert balances(ana, club.path) == {"Ana": 1500, "Ben": -500, "Cy": -1000}
    made_of_one = Club(ana, match=finished(ana, "A", "B", stake=SHEKELS)["id"])
    assert ana.get(made_of_one.path)["stake"] == SHEKELS


def test_marking_the_payments_as_paid_clears_each_currency(ana, ben, club):
    club.play("Cy", "Ana", stake={"per": "point", "amount": 50, "currency": "JPY"})
    due = ben.get(f"{club.path}/settlement")["payments"]
    assert [(each["currency"], each["amount"]) for each in due] == [
        ("ILS", 1000),
        ("ILS", 500),
        ("JPY", 150),
    ]

    paid = [ben.post(f"{club.path}/payments", each, expect=201) for each in due]

    assert ana.get(f"{club.path}/settlement") == {"balances": [], "payments": []}
    assert ana.get(f"{club.path}/payments")["results"] == paid[::-1]
    ana.delete(f"{club.path}/payments/{paid[1]['id']}")
    assert balances(ana, club.path) == {"Ana": 500, "Ben": -500}
    undone, last, *_rest = ana.get(f"{club.path}/changes")["results"]
    assert (undone["type"], undone["before"]["from_name"]) == ("payment_deleted", "Ben")
    assert (last["type"], last["by"]["name"], last["after"]["amount"]) == (
        "payment_added",
        "Ben",
        150,
    )


def test_two_phones_cannot_mark_one_debt_twice(ana, ben, club):
    [due, _other], version = (
        ana.get(f"{club.path}/settlement")["payments"],
        ana.get(club.path)["version"],
    )

    ana.post(f"{club.path}/payments", due | {"version": version})

    assert ben.post(f"{club.path}/payments", due | {"version": version}, expect=409)


def test_a_payment_follows_its_person_through_a_merge_and_a_split(ana, club):
    merge = club.merge("Ben", "Benny")
    club.play("Ana", "Benny")
    assert pay(club, club.people["Benny"], "ana", 500)["from_name"] == "Ben"
    assert balances(ana, club.path)["Ben"] == -500

    ana.delete(f"/stats/merges/{merge['id']}")

    assert balances(ana, club.path) == {"Ana": 1500, "Ben": -500, "Cy": -1000}


def test_a_payment_needs_two_people_and_keeps_them_on_the_roster(ana, club):
    club.merge("Ana", "Benny")
    spare = ana.post(f"{club.path}/people", {"name": "Spare"})

    assert first_error(pay(club, "Zed", "Ana", 1, expect=400)) == ("/from", "unknown_player")
    assert first_error(pay(club, "Benny", "Ana", 1, expect=400)) == ("/to", "same_player")
    pay(club, spare["player_key"], "Ana", 1)
    assert ana.delete(f"{club.path}/people/{spare['id']}", expect=409)["code"] == "person_in_use"


def test_an_export_carries_the_balances_once_but_a_part_has_no_payments(api, ana, cy, club):
    ana.post(f"{new_game(ana, bots=['weak'], group=club.id)[0]}/resign")
    pay(club, "Cy", "Ana", 300)
    pay(club, "Ana", "bot:weak", 200)
    file, there = export(ana, group=club.id), Club(cy, names=())

    for _ in range(2):
        imported(cy, file, group=there.id)
    imported(ana, export(cy, group=there.id), group=club.id)

    expected = {"Ana": 900, "Ben": -500, "Cy": -700, "Weak bot": 300}
    assert balances(cy, there.path) == balances(ana, club.path) == expected
    assert cy.get(there.path)["stake"] == SHEKELS
    assert "payments" not in export(ana, group=club.id, player="Ben")["group"]
    assert (
        "ILS" not in api.send("GET", f"/public/{ana.post(club.path + '/public-link')['code']}").text
    )
