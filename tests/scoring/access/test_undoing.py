"""Undoing an import takes back only what is still only the importer's."""

from datetime import timedelta

import pytest
from django.db.models import F

from scoring.models import Match
from tests.games.api.arrange import arranged_game
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import claim, titles
from tests.support.play import new_scorecard

SHEET = b"Game,Ana,Ben\nOne,42,104\nTwo,110,63\n"


def import_sheet(client, file=SHEET, **query):
    query = {"layout": "results", **query} if file is SHEET else query
    done = client.post("/matches/import-sheet", file, params=query)
    return f"/matches/imports/{done['id']}", client.get("/matches")["results"][0]["id"]


def counts(client):
    [row] = client.get("/matches/imports")["results"]
    return row["match_count"], row["kept_count"], row["passed_on_count"]


def test_a_groups_match_stays_once_someone_else_has_scored_on_it(ana, ben):
    club = Club(ana, ben)
    undo, latest = import_sheet(ben, group=club.id)
    ben.patch(f"/scorecards/{latest}", {"title": "His own change", "stopped": False})
    assert counts(ben) == (2, 0, 0)
    ana.patch(f"/scorecards/{latest}", {"rules": {"limit": 200}})
    ana.post(f"/scorecards/{latest}/rounds", {"caller": 0, "hand_totals": [1, 9]})
    assert counts(ben) == (2, 1, 0)

    answer = ben.delete(undo, expect=200)

    assert (answer["deleted_count"], answer["kept_count"]) == (1, 1)
    assert [(each["id"], each["group"]) for each in answer["kept"]] == [(latest, club.id)]
    assert titles(ana, group=club.id) == ["His own change"]
    assert ben.get("/matches/imports")["results"] == []
    last = ana.get(f"{club.path}/changes")["results"][0]
    assert (last["type"], last["before"]) == ("import_undone", {"matches": 1})


def test_it_stays_even_if_the_importer_then_corrects_the_round_that_ended_it(ana, ben, cy):
    club = Club(ana, ben)
    new_scorecard(cy, ("Ana", "Ben"), [(0, [1, 50]), (0, [1, 45])], rules={"halving": False})
    undo, latest = import_sheet(ben, cy.send("GET", "/matches/export.csv").content, group=club.id)
    over = ana.post(f"/scorecards/{latest}/rounds", {"caller": 0, "hand_totals": [1, 40]})
    correction = {"caller": 0, "hand_totals": [1, 41], "version": over["version"]}
    assert ben.put(f"/scorecards/{latest}/rounds/3", correction)["edited"]

    assert ben.delete(undo, expect=200)["kept_count"] == 1


def test_a_match_stays_in_the_group_that_a_friend_took_it_into(ana, ben):
    undo, latest = import_sheet(ana)
    club = Club(ben)
    Match.objects.filter(pk=latest).update(group=club.id)  # As release 1.1 let him.

    assert ana.delete(undo, expect=200)["kept_count"] == 1

    assert len(titles(ben, group=club.id)) == 1


def test_a_removed_member_takes_back_none_of_the_games_that_he_imported(ana, ben, cy):
    club, game = Club(ana, ben), arranged_game(cy, ana, hands=["JK AH", "KH QH"])
    cy.post(f"{game}/yaniv")
    cy.post(f"{game}/resign")
    undo, _id = import_sheet(ben, cy.send("GET", "/matches/export.csv").content, group=club.id)
    before = titles(ana, group=club.id, kind="game")

    ana.delete(f"{club.path}/members/{ben.id}")
    ben.delete(undo, expect=404)

    assert titles(ana, group=club.id, kind="game") == before != []


def test_what_a_friend_has_a_seat_in_is_left_to_them(ana, ben):
    undo, latest = import_sheet(ana)
    claim(ben, ana.get(f"/scorecards/{latest}"), 1)
    assert counts(ana) == (2, 0, 1)

    ana.delete(undo, expect=204)

    assert (len(titles(ana)), len(titles(ben))) == (0, 1)


@pytest.mark.parametrize(("hours", "status", "left"), [(23, 204, 0), (25, 200, 2)])
def test_a_group_that_keeps_old_results_gives_an_importer_a_day(ana, ben, hours, status, left):
    club = Club(ana, ben)
    ana.patch(club.path, {"corrections": "owner"})
    undo, _id = import_sheet(ben, group=club.id)
    Match.objects.update(created_at=F("created_at") - timedelta(hours=hours))

    ben.delete(undo, expect=status)

    assert len(titles(ana, group=club.id)) == left
