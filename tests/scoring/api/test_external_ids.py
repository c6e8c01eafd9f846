import pytest

from scoring.models import Match
from tests.support.play import new_game, new_scorecard

LABEL = "chat:-100 משפחה"
ACCOUNT = {"username": "di", "password": "three low cards"}


def found(client, label=LABEL, route="/matches", **query):
    return [row["id"] for row in client.get(route, external_id=label, **query)["results"]]


def scorecard(ana, ben):
    path, view = new_scorecard(ana, rounds=[(0, [1, 9, 9])], stopped=True, external_id=LABEL)
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})
    return path, view["id"]


def game(ana, ben):
    path, view = new_game(ana, ben, external_id=LABEL)
    ben.post(f"{path}/resign")
    return path, view["id"]


@pytest.fixture(params=[scorecard, game])
def match(request, ana, ben):
    return request.param(ana, ben)


def test_only_its_maker_sees_a_label_and_finds_the_match_by_it(api, ana, ben, match):
    path, id = match
    new_scorecard(ana, external_id=f"{LABEL}2")
    public = f"/public/{ana.post(f'/matches/{id}/public-link')['code']}"

    assert ana.get(path)["external_id"] == ana.get(f"/matches/{id}")["external_id"] == LABEL
    assert (found(ana), found(ana, LABEL.upper()), found(ben)) == ([id], [], [])
    for route in (path, f"{path}/events", "/matches", "/games", "/matches/export.json", public):
        assert "chat:" not in ben.send("GET", route).text


def test_a_rematch_keeps_the_label_whoever_asks_for_it(ana, ben, match):
    path, id = match

    assert ben.post(f"{path}/rematch")["external_id"] is None
    again = ana.post(f"{path}/rematch")

    assert (again["external_id"], found(ana)) == (LABEL, [again["id"], id])


def test_a_label_follows_a_guest_into_an_account_and_goes_with_that(api, ana, ben, match):
    api.post("/auth/register", ACCOUNT)
    account = ana.signed_in(ana.post("/auth/login", ACCOUNT))
    assert found(account) == [match[1]]

    account.delete("/me")

    assert list(Match.objects.values_list("external_id", "labelled_by")) == [("", None)]


def test_a_groups_history_is_narrowed_by_ones_own_labels(ana, ben):
    group = ana.post("/groups", {"name": "Fridays"})
    ben.post("/groups/join", {"code": group["codes"]["member"]})
    _path, view = new_scorecard(ana, group=group["id"], external_id=LABEL)

    assert (found(ana, group=group["id"]), found(ben, group=group["id"])) == ([view["id"]], [])


def test_a_token_that_only_plays_finds_its_games(ana):
    _path, view = new_game(ana, start=False, external_id=1042)
    new_game(ana, start=False, external_id=None)

    assert found(ana, "1042", "/games") == [view["id"]]


def test_a_label_has_a_limit(ana):
    [error] = ana.post("/games", {"external_id": "x" * 201}, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == ("/external_id", "max_length")
