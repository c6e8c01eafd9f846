"""A rematch seats people who have not asked for it."""

import pytest

from tests.games.api.arrange import arrange
from tests.support.play import make_move, new_game


@pytest.fixture
def finished(ana, ben):
    path, _view = new_game(ana, ben)
    ana.post(f"{path}/resign")
    return path


def rematch(client, path):
    return f"/games/{client.post(f'{path}/rematch', expect=201)['id']}"


def presence(view):
    return {player["name"]: player["present"] for player in view["players"]}


def record(client):
    """The matches in their history, in their list of games, and in their own statistics."""
    own = next(row for row in client.get("/stats/players")["results"] if row["you"])
    lists = (client.get(path)["results"] for path in ("/matches", "/games"))
    return (*map(len, lists), own["matches"])


def matches_by_name(client, **query):
    return {row["name"]: row["matches"] for row in client.get("/stats/players", **query)["results"]}


def test_it_shows_who_has_come(finished, ana, ben):
    again = rematch(ana, finished)
    assert presence(ben.get(again)) == {"Ana": True, "Ben": False}

    assert presence(ben.post(f"{finished}/rematch")) == {"Ana": True, "Ben": True}
    arrived = ana.get(f"{again}/events")["events"][-1]
    assert (arrived["type"], arrived["data"]) == ("player_arrived", {"seat": 1})


def test_games_that_someone_did_nothing_in_stay_out_of_their_record(api, ana, ben, cy):
    path, view = new_game(ana, ben)
    cy.post("/games/join", {"code": view["codes"]["spectator"]})
    ana.post(f"{path}/resign")

    for _each in range(3):
        path = rematch(ana, path)
        ana.post(f"{path}/start")
        ana.post(f"{path}/resign")

    assert (record(ana), record(ben)) == ((4, 4, 4), (1, 1, 1))
    assert (
        len(cy.get("/matches")["results"]) == len(ben.get("/matches/export.json")["matches"]) == 1
    )
    assert matches_by_name(ana) == {"Ana": 4, "Ben": 1}
    assert len(ana.get("/matches", player=f"user:{ben.id}")["results"]) == 1


def test_nor_do_they_count_in_a_group_or_once_exported(api, ana, ben):
    group = ana.post("/groups", {"name": "Fridays"})["id"]
    path, _view = new_game(ana, ben, group=group)
    ana.post(f"{path}/resign")
    again = rematch(ana, path)
    ana.post(f"{again}/start")
    ana.post(f"{again}/resign")

    (elsewhere := api.guest("Ana")).post("/matches/import", ana.get("/matches/export.json"))

    assert matches_by_name(ana, group=group) == matches_by_name(elsewhere) == {"Ana": 2, "Ben": 1}


def test_one_move_makes_it_theirs_and_a_refused_one_does_not(finished, ana, ben):
    again = rematch(ana, finished)
    arrange(ana.post(f"{again}/start")["id"], ["9C KH", "8D QS"], turn_seat=1)
    ben.post(f"{again}/yaniv", expect=422)
    assert not presence(ben.get(again))["Ben"]

    assert presence(make_move(ben, again))["Ben"]
    ana.post(f"{again}/resign")

    assert record(ben) == (2, 2, 2)


def test_it_does_not_use_up_their_open_games(finished, ana, ben, monkeypatch):
    monkeypatch.setattr("games.services.lobby.MAX_OPEN_GAMES", 1)
    again = rematch(ana, finished)

    ben.post("/games", expect=201)
    assert ben.post(f"{again}/sit", expect=429)["code"] == "too_many_games"


def test_someone_who_left_its_lobby_is_not_seated_again_but_can_come_back(finished, ana, ben):
    first = rematch(ana, finished)
    ben.post(f"{first}/leave")
    ana.post(f"{first}/leave")

    assert presence(ana.post(f"{finished}/rematch")) == {"Ana": True}
    assert presence(ben.post(f"{finished}/rematch")) == {"Ana": True, "Ben": True}


def test_resigning_one_unplayed_is_a_no_to_the_next(finished, ana, ben):
    again = rematch(ana, finished)
    ana.post(f"{again}/start")
    ben.post(f"{again}/resign")

    assert presence(ana.post(f"{again}/rematch")) == {"Ana": True}
    assert record(ben) == (1, 1, 1)


def test_the_host_can_deal_without_those_who_have_not_come(finished, ana, ben):
    again = rematch(ana, finished)
    ana.post(f"{again}/start", {"without_absent": True}, expect=409)

    view = ana.post(f"{again}/start", {"without_absent": True, "fill_with": "weak"})

    assert (view["status"], list(presence(view))) == ("playing", ["Ana", "Weak bot"])
    watched = ben.post(f"{finished}/rematch")
    assert (watched["id"], watched["you"], watched["codes"]["player"]) == (view["id"], None, None)
    assert view["id"] not in [row["id"] for row in ben.get("/matches")["results"]]


def test_it_keeps_the_settings_and_deals_itself_only_once_everyone_has_come(ana, ben):
    settings = {"title": "Cup", "seats": 2, "patience_seconds": 45, "autoplay_after_late_turns": 2}
    path, _view = new_game(ana, ben, start=False, **settings)
    ana.post(f"{path}/resign")

    view = ana.post(f"{path}/rematch")

    assert (view["status"], {key: view[key] for key in settings}) == ("waiting", settings)
    assert ben.post(f"/games/{view['id']}/sit")["status"] == "playing"
