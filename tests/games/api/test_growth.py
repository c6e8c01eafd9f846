"""No game plays, or stores events, without end."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from games.models import Game
from tests.games.api.arrange import arranged_game
from tests.support.play import change_games, make_move, new_game, new_scorecard, tick

ENDLESS = {"limit": 1000, "yaniv_max": 0, "jokers": 0}


def test_a_game_left_to_bots_counts_until_it_ends_with_the_round_of_turn_2000(ana, monkeypatch):
    monkeypatch.setattr("games.services.lobby.MAX_OPEN_GAMES", 1)
    path, _view = new_game(ana, bots=["normal"] * 2, rules=ENDLESS)
    ana.post(f"{path}/resign")
    assert ana.post("/games", expect=429)["code"] == "too_many_games"
    change_games(turns_since_a_person_moved=1999)

    turns = sum(iter(tick, 0))

    view = ana.get(path)
    totals = {each["seat"]: each["total"] for each in view["players"][1:]}
    # Nobody can call, so it is the round's own limit that ends it.
    assert (turns, view["status"], view["round_number"]) == (150, "finished", 1)
    assert view["winners"] == [seat for seat in totals if totals[seat] == min(totals.values())]
    ana.post("/games", expect=201)


@pytest.mark.parametrize(("before", "status"), [(1998, "playing"), (1999, "finished")])
def test_the_2000th_turn_is_the_first_that_ends_it(ana, ben, before, status):
    path = arranged_game(ana, ben, hands=["AC", "KD"])
    change_games(turns_since_a_person_moved=before)

    ana.post(f"{path}/players/0/autoplay")
    assert tick() == 1

    assert ana.get(path)["status"] == status


def test_a_persons_move_starts_the_count_again_and_stored_games_get_theirs(ana, ben):
    path = arranged_game(ana, ben, hands=["9C KH 7D", "8D QS 6H"], rules=ENDLESS)
    change_games(turns_since_a_person_moved=1999)
    make_move(ana, path)
    for seat, player in enumerate([ana, ben]):
        player.post(f"{path}/players/{seat}/autoplay")
    assert tick() + tick() + tick() == Game.objects.get().turns_since_a_person_moved == 3

    change_games(turns_since_a_person_moved=0)
    migration = import_module("games.migrations.0004_count_turns_without_people")
    migration.count_turns(apps, SimpleNamespace(connection=connection))

    assert Game.objects.get().turns_since_a_person_moved == 3


def test_resigning_frees_a_game_that_other_people_play_on(ana, ben, cy, monkeypatch):
    monkeypatch.setattr("games.services.lobby.MAX_OPEN_GAMES", 1)
    path, _view = new_game(ana, ben, cy)

    ana.post(f"{path}/resign")

    ana.post("/games", expect=201)


def test_a_hosted_game_of_bots_counts_too_and_cannot_be_shed(ana, monkeypatch):
    monkeypatch.setattr("games.services.lobby.MAX_OPEN_GAMES", 1)
    path, _view = new_game(ana, seated=False, bots=["weak", "weak"])

    ana.post(f"{path}/leave", expect=409)
    ana.post("/games", expect=429)


def test_finished_games_do_not_pile_up_without_end(ana, monkeypatch):
    monkeypatch.setattr("scoring.quotas.MAX_MEMBERSHIPS", 1)
    path, view = new_game(ana, bots=["weak"])
    ana.post(f"{path}/resign")

    for route in ("/games", f"{path}/rematch"):
        assert ana.post(route, expect=409)["code"] == "limit_reached"
    ana.delete(f"/matches/{view['id']}")
    ana.post("/games", expect=201)


def test_past_its_limit_of_changes_a_game_takes_only_moves_and_departures(
    ana, ben, cy, monkeypatch, settings
):
    monkeypatch.setattr("games.services.limits.MAX_CHANGES", 1)
    lobby, view = new_game(ana, ben, start=False)
    playing = arranged_game(ana, ben, hands=["9C KH", "8D QS"])
    ana.post(f"{playing}/players/0/autoplay")
    join = {"code": view["codes"]["player"]}

    for refusal in [
        cy.post("/games/join", join, expect=409),
        cy.post("/games/watch", join, expect=409),
        ana.post(f"{lobby}/bots", expect=409),
        ana.post(f"{lobby}/codes", expect=409),
        ana.delete(f"{playing}/players/0/autoplay", expect=409),
    ]:
        assert refusal["code"] == "limit_reached"
    ben.post(f"{lobby}/leave")
    make_move(ana, playing)
    settings.RATE_LIMITS = False
    cy.post("/games/join", join)


def test_a_match_of_either_kind_has_a_limit_of_members(ana, ben, monkeypatch, settings):
    monkeypatch.setattr("scoring.matches.membership.MAX_MEMBERS", 1)
    joins = {
        "/games/join": {"code": new_game(ana, start=False)[1]["codes"]["spectator"]},
        "/scorecards/join": {"code": new_scorecard(ana)[1]["codes"]["viewer"]},
    }

    for route, code in joins.items():
        settings.RATE_LIMITS = True
        assert ben.post(route, code, expect=409)["code"] == "limit_reached"
        settings.RATE_LIMITS = False
        ben.post(route, code)


def test_a_match_goes_in_and_out_of_groups_only_so_often(ana, monkeypatch, settings):
    monkeypatch.setattr("scoring.quotas.MAX_GROUP_CHANGES", 2)
    matches = f"/groups/{ana.post('/groups', {'name': 'Fridays'})['id']}/matches"
    ids = {"ids": [new_scorecard(ana)[1]["id"]]}
    ana.post(matches, ids)
    ana.delete(f"{matches}/{ids['ids'][0]}")

    assert ana.post(matches, ids, expect=409)["code"] == "limit_reached"
    settings.RATE_LIMITS = False
    ana.post(matches, ids)
