"""Adjustments, seating, the newer rules and names entered by mistake, wherever they reach."""

import csv
import io

import pytest

from tests.support.play import new_game, new_scorecard, play_out

PENALTY = {"caller": None, "hand_totals": [], "adjustments": [None, 25], "note": "=Misdeal"}


def column(view, name):
    return [player[name] for player in view["players"]]


def test_score_takes_adjustments_and_seating(api):
    players = [{"name": "Ana"}, {"name": "Ben", "starting_total": 25}, {"name": "Cy"}]
    rounds = [{"caller": None, "hand_totals": [5, 0, 0]}, PENALTY]

    sheet = api.post("/score", {"players": players, "rounds": rounds, "seating": [0, 2, 1]})

    line = sheet["rounds"][1]
    assert (column(sheet, "total"), sheet["next_starter"]) == ([5, 50, 0], 2)
    assert (line["adjustments"], line["note"]) == ([None, 25, None], "=Misdeal")
    assert [result["adjustment"] for result in line["results"]] == [0, 25, 0]


def test_a_correction_that_leaves_adjustments_out_keeps_them(ana):
    path, _view = new_scorecard(ana)
    hands = {"caller": 0, "hand_totals": [1, 2, 3]}
    view = ana.post(f"{path}/rounds", PENALTY | hands)

    view = ana.put(f"{path}/rounds/1", hands | {"version": view["version"]})
    assert (column(view, "total"), view["rounds"][0]["note"]) == ([0, 27, 3], "=Misdeal")

    view = ana.put(f"{path}/rounds/1", hands | {"adjustments": [], "version": view["version"]})
    assert column(view, "total") == [0, 2, 3]


def test_adjustments_and_seating_survive_an_export(ana, ben):
    path, _view = new_scorecard(ana, rounds=[(0, [1, 2, 3])], seating=[2, 0, 1])
    ana.post(f"{path}/rounds", PENALTY)
    view = ana.patch(path, {"stopped": True})

    ben.post("/matches/import", ana.get("/matches/export.json"))

    copy = ben.get(f"/matches/{ben.get('/matches')['results'][0]['id']}")
    assert (copy["rounds"], copy["seating"]) == (view["rounds"], [2, 0, 1])
    rows = csv.DictReader(io.StringIO(ana.send("GET", "/matches/export.csv").text))
    assert [(r["adjustment"], r["note"], r["total"]) for r in rows][4] == ("25", "'=Misdeal", "27")
    assert {row["rounds"] for row in ben.get("/stats/players")["results"]} == {1}


def test_seating_follows_players_who_come_and_go(ana):
    path, view = new_scorecard(ana, ["Ana", "Oops", "Ben", "Cy"])
    ana.post(f"{path}/players/3/claim")
    ana.patch(path, {"seating": [3, 1, 0, 2]})
    ids = column(view, "id")

    ana.delete(f"{path}/players/1")
    view = ana.post(f"{path}/players", {"name": "Dee"})

    assert column(view, "name") == ["Ana", "Ben", "Cy", "Dee"]
    assert (view["seating"], view["your_seat"]) == ([2, 0, 1, 3], 2)
    assert column(view, "id")[:3] == [ids[0], *ids[2:]]
    assert ana.post(f"{path}/rematch")["seating"] == [2, 0, 1, 3]


@pytest.mark.parametrize("seating", [[], [0, 1], [0, 1, 1], [0, 1, 3]])
def test_a_seating_lists_each_seat_once(ana, seating):
    [error] = ana.patch(new_scorecard(ana)[0], {"seating": seating}, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == ("/seating", "invalid_seating")


def test_a_seat_with_an_adjustment_is_in_use(ana):
    path, _view = new_scorecard(ana)
    ana.post(f"{path}/rounds", PENALTY | {"adjustments": [None, None, 5]})

    assert ana.delete(f"{path}/players/2", expect=409)["code"] == "seat_in_use"


def test_a_name_that_never_played_is_in_no_statistic_or_rematch(ana, ben):
    path, _view = new_scorecard(ana, ["Ana", "Oops", "Ben"], seating=[2, 1, 0])
    ana.post(f"{path}/players/2/claim")
    ana.patch(f"{path}/players/1", {"left": True})
    ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, None, 9]})
    view = ana.patch(path, {"stopped": True})
    new_scorecard(ben, ["Ana", "Ben"], [(0, [1, 9])], stopped=True)

    def table(user):
        return [(row["name"], row["rating"]) for row in user.get("/stats/players")["results"]]

    assert column(view, "took_part") == [True, False, True]
    assert table(ana) == table(ben)
    again = ana.post(f"{path}/rematch")
    assert (column(again, "name"), again["seating"], again["your_seat"]) == (
        ["Ana", "Ben"],
        [1, 0],
        1,
    )


def test_an_online_game_with_no_limit_runs_for_its_number_of_rounds(ana):
    rules = {"ending": "open", "limit": 20, "yaniv_max": 20, "assaf_adds_hand": False}
    [error] = ana.post("/games", {"rules": rules}, expect=400)["errors"]
    assert error["pointer"] == "/rules/max_rounds"

    path, _view = new_game(ana, bots=["strong", "normal"], rules=rules | {"max_rounds": 6})
    view = play_out(path, ana)

    assert view["last_round"]["number"] == 6
    assert max(column(view, "total")) > 20
    assert not any(column(view, "out"))
    assert {column(view, "total")[seat] for seat in view["winners"]} == {min(column(view, "total"))}
