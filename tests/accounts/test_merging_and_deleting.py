import pytest

from scoring.models import Match
from tests.support.play import new_game, new_scorecard

ACCOUNT = {"username": "ana", "password": "three low cards"}


@pytest.fixture
def account(api):
    return api.signed_in(api.post("/auth/register", ACCOUNT))


def test_signing_in_carries_a_guests_matches_and_keys_over(account, ana, ben):
    scorecard, _view = new_scorecard(ana)
    claim = {"path": f"{scorecard}/players/0/claim", "headers": {"Idempotency-Key": "claim"}}
    ana.post(**claim)
    game, view = new_game(ana, ben)

    ana.post("/auth/login", ACCOUNT)

    assert account.get(scorecard)["your_seat"] == 0
    assert account.get(game)["you"] == view["you"]
    assert "Idempotent-Replayed" in account.send("POST", **claim).headers
    ana.get("/me", expect=401)


def test_in_a_shared_scorecard_the_account_keeps_its_seat_and_the_higher_role(account, ana):
    path, view = new_scorecard(ana)
    ana.post(f"{path}/players/0/claim")
    account.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    account.post(f"{path}/players/1/claim")

    ana.post("/auth/login", ACCOUNT)

    view = account.get(path)
    assert (view["role"], len(view["members"])) == ("owner", 1)
    assert [player["claimed_by"] for player in view["players"]] == [None, account.id, None]


def test_in_a_shared_game_the_guests_seat_resigns_or_is_removed(account, ana, ben):
    under_way, _view = new_game(ana, account, ben)
    lobby, _view = new_game(ana, account, start=False)

    ana.post("/auth/login", ACCOUNT)

    assert [player["out"] for player in account.get(under_way)["players"]] == [True, False, False]
    view = account.get(lobby)
    assert (len(view["players"]), view["host_seat"], view["your_seat"]) == (1, 0, 0)


def test_an_account_that_was_watching_takes_over_the_guests_seat(account, ana, ben):
    path, view = new_game(ana, ben)
    account.post("/games/join", {"code": view["codes"]["spectator"]})

    ana.post("/auth/login", ACCOUNT)

    assert account.get(path)["you"] == view["you"]


def test_deleting_an_account_leaves_other_peoples_matches_whole(ana, ben):
    new_scorecard(ana)
    new_game(ana, bots=["normal"])
    scorecard, before = new_scorecard(ana, rounds=[(0, [1, 9, 9])])
    before["players"][0]["player_key"] = f"user:{ana.id}"
    ana.post(f"{scorecard}/players/0/claim")
    ben.post("/scorecards/join", {"code": before["codes"]["viewer"]})
    game, _view = new_game(ana, ben)
    lobby, _view = new_game(ana, ben, start=False)

    ana.delete("/me", expect=204)

    ana.get("/me", expect=401)
    assert Match.objects.count() == 3
    view = ben.get(scorecard)
    assert (view["role"], view["rounds"], view["players"]) == (
        "owner",
        before["rounds"],
        before["players"],
    )
    view = ben.get(game)
    assert (view["winners"], view["players"][0]["name"]) == ([1], "Ana")
    assert ben.get(lobby)["host_seat"] == 0


def test_in_a_finished_game_the_guests_seat_keeps_its_name_and_place(account, ana):
    path, _view = new_game(ana, account)
    before = account.post(f"{path}/resign")

    ana.post("/auth/login", ACCOUNT)

    view = account.get(path)
    assert (view["your_seat"], view["winners"]) == (1, [0])
    assert view["players"][0]["player_key"] != before["players"][0]["player_key"]
    assert view["players"][0] | {"player_key": ""} == before["players"][0] | {"player_key": ""}


def test_a_game_goes_on_after_its_host_is_deleted_and_can_be_rematched(ana, ben, cy):
    path, _view = new_game(ana, ben, cy)

    ana.delete("/me")

    view = ben.post(f"{path}/codes")
    assert (view["host_seat"], view["status"]) == (1, "playing")
    assert view["turn_seat"] in (1, 2)
    ben.post(f"{path}/resign")
    assert [player["name"] for player in cy.post(f"{path}/rematch")["players"]] == ["Ben", "Cy"]
