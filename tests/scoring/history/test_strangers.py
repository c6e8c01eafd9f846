import pytest

from tests.scoring.history.arrange import claim, export, finished, first_error, leaderboard, titles
from tests.support.play import new_game

ROUTES = ["/matches", "/matches/export.json", "/matches/export.csv", "/stats/players"]


@pytest.fixture
def ids(ana, ben):
    card = finished(ana, "Ana", "Ben", title="Private")
    claim(ana, card, 0)
    claim(ben, card, 1)
    path, game = new_game(ana, ben)
    ben.post(f"{path}/resign")
    return [card["id"], game["id"]]


@pytest.mark.parametrize("route", ROUTES)
def test_no_filter_shows_a_stranger_anything(api, ana, ids, route):
    namesake = api.guest("Ana")
    key = f"user:{ana.id}"

    for filters in [{}, {"player": key}, {"winner": key}, {"player": "Ana"}, {"search": "private"}]:
        own, theirs = (each.send("GET", route, params=filters) for each in (ana, namesake))

        assert theirs.status_code == 200
        assert "Ben" in own.text
        assert "Ben" not in theirs.text


def test_knowing_an_id_does_not_help(ana, ben, cy, ids):
    for match_id in ids:
        cy.get(f"/matches/{match_id}", expect=404)
        cy.delete(f"/matches/{match_id}", expect=404)
    cy.get(f"/games/{ids[1]}/replay", expect=404)
    assert export(cy, id=ids)["matches"] == []
    problem = cy.get("/stats/head-to-head", expect=400, a=f"user:{ana.id}", b=f"user:{ben.id}")
    assert first_error(problem) == ("/a", "unknown_player")


def test_a_friend_sees_only_the_matches_that_we_share(ana, cy, ids):
    shared = finished(ana, "Ana", "Cy", title="Shared")
    claim(ana, shared, 0)
    claim(cy, shared, 1)

    assert titles(cy, player=f"user:{ana.id}") == ["Shared"]
    assert leaderboard(cy)[f"user:{ana.id}"]["matches"] == 1

    ana.delete(f"/scorecards/{shared['id']}/members/{cy.id}")

    assert (titles(cy), leaderboard(cy), export(cy)["matches"]) == ([], {}, [])


def test_every_route_needs_a_token(api, ids):
    for route in [*ROUTES, f"/matches/{ids[0]}", f"/games/{ids[1]}/replay", "/stats/head-to-head"]:
        api.get(route, expect=401)
    api.post("/matches/import", {}, expect=401)
