import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.stakes.settling import transfers
from tests.scoring.history.arrange import export, finished, first_error, imported
from tests.support.play import new_game, new_scorecard

SHEKELS = {"per": "match", "amount": 500, "currency": "ILS"}
NAMES = ("Ana", "Ben", "Cy", "Di")


def balances(client, path):
    return {each["name"]: each["amount"] for each in client.get(f"{path}/settlement")["balances"]}


@pytest.mark.parametrize(
    ("per", "amount", "hands", "expected"),
    [
        ("match", 500, [9, 3, 12], {"Ana": -500, "Ben": 1000, "Cy": -500}),
        ("point", 10, [9, 3, 12], {"Ana": -60, "Ben": 150, "Cy": -90}),
        ("match", 100, [3, 9, 3, 3], {"Ana": 34, "Ben": -100, "Cy": 33, "Di": 33}),
        ("point", 1, [10, 3, 3], {"Ana": -7, "Ben": 4, "Cy": 3}),
        ("match", 100, [3, 3], {}),
    ],
)
def test_losers_pay_and_winners_share(ana, per, amount, hands, expected):
    stake = {"per": per, "amount": amount, "currency": "JPY"}
    _path, card = new_scorecard(
        ana, NAMES[: len(hands)], [(None, hands)], stopped=True, stake=stake
    )

    assert card["stake"] == stake
    assert balances(ana, f"/matches/{card['id']}") == expected


def test_a_leaver_below_the_winner_pays_no_points_and_an_idle_name_nothing_at_all(ana):
    players = [{"name": name} for name in NAMES]
    players[2]["left_after_round"], players[3]["left_after_round"] = 1, 0
    rounds = [
        {"caller": None, "hand_totals": each} for each in ([5, 9, 1, None], [5, 9, None, None])
    ]
    body = {"players": players, "rounds": rounds, "stopped": True, "stake": SHEKELS}
    id = ana.post("/scorecards", body)["id"]
    assert balances(ana, f"/matches/{id}") == {"Ana": 1000, "Ben": -500, "Cy": -500}

    ana.patch(f"/scorecards/{id}", {"stake": SHEKELS | {"per": "point", "amount": 1}})

    assert balances(ana, f"/matches/{id}") == {"Ana": 8, "Ben": -8}


def test_nothing_is_owed_with_no_stake_or_before_the_end(ana):
    plain = finished(ana, "Ana", "Ben")
    _path, playing = new_scorecard(ana, rounds=[(0, [1, 9, 9])], stake=SHEKELS)

    for card in (plain, playing):
        assert ana.get(f"/matches/{card['id']}/settlement") == {"balances": [], "payments": []}
    assert plain["stake"] is None


def test_a_stake_is_in_the_changes_the_rematch_and_the_export_but_not_in_public(api, ana, ben):
    card = finished(ana, "Ana", "Ben", stake=SHEKELS | {"currency": " ｉｌｓ"})
    path = f"/scorecards/{card['id']}"
    ana.patch(path, {"stake": None})
    [change] = ana.get(f"{path}/changes")["results"]
    assert (change["before"], change["after"]) == ({"stake": SHEKELS}, {"stake": None})

    ana.post(f"{path}/changes/{change['id']}/put-back")

    assert ana.get(f"/matches/{card['id']}/settlement")["payments"] == [
        {"from": "name:ben", "to": "name:ana", "currency": "ILS", "amount": 500}
    ]
    imported(ben, export(ana))
    assert (
        ben.get("/matches")["results"][0]["stake"]
        == ana.post(f"{path}/rematch")["stake"]
        == SHEKELS
    )
    public = api.send(
        "GET", f"/public/{ana.post('/matches/' + card['id'] + '/public-link')['code']}"
    )
    assert "ILS" not in public.text


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"currency": "XYZ"}, "unknown_currency"),
        ({"currency": "XAU"}, "unknown_currency"),
        ({"amount": 0}, "min_value"),
        ({"amount": 2.5}, "invalid"),
        ({"per": "round"}, "invalid_choice"),
    ],
)
def test_a_bad_stake_is_pointed_at(ana, wrong, code):
    path, _card = new_scorecard(ana)

    problem = ana.patch(path, {"stake": SHEKELS | wrong}, expect=400)

    assert first_error(problem) == (f"/stake/{next(iter(wrong))}", code)


def test_an_export_in_a_withdrawn_currency_still_imports(ana, ben):
    finished(ana, "Ana", "Ben", stake=SHEKELS)
    file = export(ana)
    file["matches"][0]["stake"]["currency"] = "DEM"

    assert imported(ben, file)[0] == 1


def test_an_online_game_shows_its_stake_and_quick_game_seats_nobody_at_one(ana, ben, cy):
    path, lobby = new_game(ana, start=False, public=True, stake=SHEKELS)
    assert ben.get("/games/open")["results"][0]["stake"] == lobby["stake"] == SHEKELS
    assert cy.post("/games/quick")["id"] != lobby["id"]

    ben.post(f"{path}/sit")
    ana.post(f"{path}/start")
    ben.post(f"{path}/resign")

    assert balances(ben, f"/matches/{lobby['id']}") == {"Ana": 500, "Ben": -500}
    assert ana.post(f"{path}/rematch")["stake"] == SHEKELS


@given(st.lists(st.integers(-9, 9), max_size=12))
def test_fewer_payments_than_people_clear_any_balances(amounts):
    left = {f"p{number}": amount for number, amount in enumerate([*amounts, -sum(amounts)])}
    owing = sum(map(bool, left.values()))

    found = transfers(left)

    for payer, payee, amount in found:
        assert 0 < amount <= min(-left[payer], left[payee])
        left[payer], left[payee] = left[payer] + amount, left[payee] - amount
    assert not any(left.values())
    assert len(found) <= max(owing - 1, 0)


def test_a_debt_that_matches_a_credit_is_paid_in_one():
    assert len(transfers({"a": 5, "b": 4, "c": -4, "d": -3, "e": -2})) == 3
