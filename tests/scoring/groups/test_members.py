import pytest

from scoring import quotas
from scoring.models import Group, Match
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import first_error, titles
from tests.support.play import new_game, new_scorecard

pytestmark = pytest.mark.any_database

ROUND = {"caller": 0, "hand_totals": [1, 9, 9]}
ACCOUNT = {"username": "ana", "password": "three low cards"}
KEY = {"Idempotency-Key": "once"}


def roles(client, club):
    return {member["name"]: member["role"] for member in client.get(club.path)["members"]}


def test_a_code_raises_a_role_and_never_lowers_one(ana, ben):
    club = Club(ana)

    assert club.admit(ben, "viewer")["codes"]["member"] is None
    assert club.admit(ben)["role"] == club.admit(ben, "viewer")["role"] == "member"
    assert ben.get("/groups")["results"] == [{"id": club.id, "name": "Fridays", "role": "member"}]


def test_replaced_codes_admit_nobody_but_a_retry(ana, ben, cy):
    club = Club(ana)
    body = {"code": club.codes["member"].lower()}
    ben.post("/groups/join", body, headers=KEY)

    ana.post(f"{club.path}/codes")

    assert cy.post("/groups/join", body, expect=404)["code"] == "unknown_code"
    assert ben.post("/groups/join", body, headers=KEY)["id"] == club.id


def test_a_key_makes_one_group_and_a_version_guards_it(ana):
    first, second = (ana.post("/groups", {"name": "Fridays"}, headers=KEY) for _ in range(2))
    path, stale = f"/groups/{first['id']}", {"version": first["version"]}

    ana.post(f"{path}/people", {"name": "Di"} | stale)

    assert first == second
    assert ana.patch(path, {"name": "Sundays"} | stale, expect=409)["code"] == "stale_version"


def test_the_owner_leaves_only_after_handing_on(ana, ben):
    club = Club(ana, ben)
    ana.delete(f"{club.path}/members/{ana.id}", expect=409)

    assert ana.patch(f"{club.path}/members/{ben.id}", {"role": "owner"})["role"] == "member"
    ana.delete(f"{club.path}/members/{ana.id}", expect=204)

    assert roles(ben, club) == {"Ben": "owner"}


@pytest.mark.parametrize("demoted", [False, True])
def test_someone_removed_or_demoted_cannot_change_even_what_they_scored(ana, ben, demoted):
    club = Club(ana, ben)
    path, card = new_scorecard(ben, group=club.id, title="His")
    address = f"{club.path}/members/{ben.id}"

    ana.patch(address, {"role": "viewer"}) if demoted else ana.delete(address)

    ben.post(f"{path}/rounds", ROUND, expect=403)
    ben.post("/scorecards/join", {"code": card["codes"]["scorer"]}, expect=404)
    assert titles(ben) == ["His"]
    view = ana.post(f"{path}/rounds", ROUND)
    assert (view["role"], view["codes"]["scorer"]) == ("scorer", None)
    assert ana.post(f"{path}/rematch")["role"] == "owner"


def test_a_member_follows_a_scorecard_live_until_the_moment_of_removal(live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    club = Club(ana, ben)
    path, _card = new_scorecard(ana, group=club.id)

    with ben.stream(f"{path}/stream") as frames:
        next(frames)
        ana.post(f"{path}/rounds", ROUND)
        assert next(frames)["event"] == "round_scored"
        ana.delete(f"{club.path}/members/{ben.id}")

        assert list(frames) == []


def test_a_deleted_owners_group_and_matches_stay_with_a_member(ana, ben, cy):
    club = Club(ana)
    club.admit(ben, "viewer")
    club.admit(cy)
    club.play("Ana", "Ben")
    ana.post(f"{new_game(ana, bots=['weak'], group=club.id)[0]}/resign")
    before = club.table()

    ana.delete("/me")

    assert roles(ben, club) == {"Ben": "viewer", "Cy": "owner"}
    assert club.table(ben) == before == [("Ana", 2, 1), ("Ben", 1, 0), ("Weak bot", 1, 1)]


def test_the_last_member_takes_the_group_and_its_unshared_matches_along(ana, ben, cy):
    club = Club(ana, ben)
    club.play("Ana", "Ben", by=ben)
    cy.post("/scorecards/join", {"code": club.play("Ana", "Cy")["codes"]["viewer"]})
    ben.delete("/me")

    ana.delete("/me")

    assert (Group.objects.count(), Match.objects.count()) == (0, 1)
    assert cy.get(f"/matches/{Match.objects.get().id}")["role"] == "owner"


def test_a_guest_who_signs_in_brings_their_role_and_claim(api, ana):
    ana.post("/auth/register", ACCOUNT)
    guest = api.guest("Phone")
    shared, alone = Club(guest), Club(guest)
    shared.admit(ana, "viewer")
    shared.claim(guest, "Ana")

    guest.post("/auth/login", ACCOUNT)

    assert roles(ana, shared) == roles(ana, alone) == {"Ana": "owner"}
    assert ana.get(shared.path)["your_person"] == shared.people["Ana"]


@pytest.mark.parametrize("cap", ["GROUPS", "MEMBERS", "PEOPLE", "SEASONS", "MERGES"])
def test_each_limit_is_stated_when_it_is_reached(ana, ben, monkeypatch, cap):
    club, season = Club(ana, names=("A", "B", "C")), {"name": "S", "since": "2026-01-01"}
    ana.post(f"{club.path}/seasons", season)
    club.merge("A", "B")
    monkeypatch.setattr(getattr(quotas, cap), "most", 1)
    client, *request = {
        "GROUPS": (ana, "/groups", {"name": "Another"}),
        "MEMBERS": (ben, "/groups/join", {"code": club.codes["member"]}),
        "PEOPLE": (ana, f"{club.path}/people", {"name": "D"}),
        "SEASONS": (ana, f"{club.path}/seasons", season),
        "MERGES": (ana, "/stats/merges", {"group": club.id, "keys": ["A", "C"]}),
    }[cap]

    problem = client.post(*request, expect=409)

    assert problem["code"] == "limit_reached"
    assert "1" in problem["detail"]


def test_a_bad_group_is_refused_by_its_field_and_not_made(ana):
    for fields, error in [
        (
            {"people": [{"name": "O’Neil"}, {"name": "o'neil"}]},
            ("/people/1/name", "duplicate_name"),
        ),
        ({"tz": 9}, ("/tz", "invalid")),
    ]:
        assert first_error(ana.post("/groups", {"name": "G"} | fields, expect=400)) == error

    assert ana.get("/groups")["results"] == []
