"""`POST /matches/import-sheet`: what is stored, what is skipped, and undoing it."""

import re

from tests.scoring.history.arrange import claim, first_error, leaderboard
from tests.scoring.sheet_import.sheets import POINTS, RESULTS, TOTALS, as_xlsx, cells, counts, send
from tests.support.play import new_game, new_scorecard


def stored(client, **filters):
    rows = reversed(client.get("/matches", **filters)["results"])
    return [[player["total"] for player in row["players"]] for row in rows]


def test_a_dry_run_answers_as_the_import_does_and_stores_nothing(ana):
    new_scorecard(ana, ("ana", "Dee"))
    preview = send(ana, POINTS, dry_run=True, tz="Asia/Tokyo")
    assert stored(ana, status="finished") == []
    answer = send(ana, POINTS, layout="points", tz="Asia/Tokyo")

    assert preview == answer | {"id": None}
    assert (counts(answer), answer["layout"], answer["date_order"]) == ((2, 0), "points", "mdy")
    assert answer["columns"][-1] == {"key": "Who called", "role": "caller"}
    assert [tuple(each.values()) for each in answer["players"]] == [
        ("Ana", 2, 1, False, None),
        ("Ben", 2, 1, True, None),
        ("Cy", 2, 0, True, None),
    ]
    assert [(each["played_at"], each["winners"]) for each in answer["matches"]] == [
        ("2023-10-28T03:00:00Z", [0]),
        ("2023-11-04T03:00:00Z", [1]),
    ]
    assert stored(ana, status="finished") == [[7, 12, 21], [15, -25, 0]]


def test_imported_matches_count_in_wins_but_not_in_rounds(ana):
    send(ana, RESULTS, layout="results")
    board = leaderboard(ana)

    assert {key: (row["matches"], row["wins"], row["rounds"]) for key, row in board.items()} == {
        "name:ana": (2, 1, 0),
        "name:ben": (1, 0, 0),
        "name:cy": (2, 1, 0),
    }
    assert board["name:cy"]["rating"] != 1000


def test_the_options_change_the_reading(ana):
    file = "Bet,Round,דן,בן,Cy\n5,1,101,0,3\n5,2,9,20,0\n".encode("cp1255")
    options = {"layout": "points", "encoding": "Windows-1255", "column": "bet:ignore"}
    unlimited, to_200 = (send(ana, file, dry_run=True, limit=n, **options) for n in (100, 200))

    assert [player["name"] for player in to_200["players"]] == ["דן", "בן", "Cy"]
    assert (to_200["matches"][0]["limit"], to_200["warnings"]) == (200, [])
    assert unlimited["matches"][0]["limit"] is None
    assert unlimited["warnings"][0]["detail"].startswith("Row 2: Someone goes on scoring past")
    for name, wrong in [("encoding", "base64"), ("column", "Bet:boss"), ("column", "Odds:note")]:
        problem = send(ana, file, 400, **options | {name: wrong})
        assert first_error(problem)[0].startswith(f"/{name}")


def test_only_what_is_new_is_added(ana, ben):
    twins = RESULTS + "2024-03-08,110,,63\n"
    longer = "Dee,Cy,Ben,Ana,Date\n,117,104,42,1 Mar 2024\n" + ",63,,110,8 Mar 2024\n" * 3

    assert counts(send(ana, twins, layout="results")) == (3, 0)
    again = send(ana, as_xlsx(cells(twins)), layout="results", tz="Asia/Tokyo", limit=200)
    assert (counts(again), again["id"]) == ((0, 3), None)
    answer = send(ana, longer + "5,,9,,9 Mar 2024\n", layout="results")
    assert [match["skipped"] for match in answer["matches"]] == [True, True, True, False, False]
    assert len(stored(ana)) == 5
    assert counts(send(ben, twins, layout="results")) == (3, 0)


def test_matches_of_one_day_or_of_none_keep_the_sheets_order(ana, ben):
    rows = [[number, 99] for number in range(12)]
    send(ana, "A,B\n" + "".join(f"{a},{b}\n" for a, b in rows), layout="results")
    send(ben, "Date,A,B\n" + "".join(f"2024-03-01,{a},{b}\n" for a, b in rows), layout="results")

    assert stored(ana) == stored(ben) == rows


def test_a_bad_sheet_stores_nothing_and_names_each_cell(ana):
    file = as_xlsx(cells(RESULTS), [["Ana", "Ben"], [1, "<b>"], [2.5, 3]])
    problem = send(ana, file, 400, layout="results")

    assert problem["detail"] == (
        "Nothing was imported. Worksheet “Sheet2”. "
        "Row 2, column B (Ben): “<b>” is not a whole number."
    )
    assert [each["pointer"] for each in problem["errors"]] == ["/rows/2/B", "/rows/3/A"]
    cell = {"worksheet": "Sheet2", "row": 3, "column": "A", "column_key": "Ana"}
    assert problem["errors"][1]["cell"] == cell
    assert stored(ana) == []
    in_hebrew = send(ana, file, 400, {"Accept-Language": "he"}, layout="results")
    assert re.search("שורה 2.*אינו מספר שלם", in_hebrew["detail"])


def test_nothing_is_stored_on_a_guess(ana):
    file = "Date,A,B\n1/2/2024,1,2\n"

    assert first_error(send(ana, "A,B\n0,12\n0,20\n", 400)) == ("/layout", "which_layout")
    problem = send(ana, file, 400, layout="results")
    assert (problem["code"], first_error(problem)[0]) == ("ambiguous_date", "/date_order")
    [match] = send(ana, file, layout="results", date_order="dmy")["matches"]
    assert match["played_at"].startswith("2024-02-01")


def test_a_file_at_the_wrong_route_is_told_the_right_one(ana):
    export = ana.send("GET", "/matches/export.json").content
    assert "POST /matches/import." in send(ana, export, 400)["detail"]
    for file in (POINTS.encode(), POINTS.encode("utf-16"), as_xlsx(cells(POINTS))):
        problem = ana.post("/matches/import", content=file, expect=400)
        assert "POST /matches/import-sheet" in problem["detail"]
    form = ana.post("/matches/import-sheet", files={"file": POINTS.encode()}, expect=400)
    assert "not a form" in form["detail"]


def test_our_own_export_imports_with_its_hands_and_only_once(ana, ben, cy):
    details = {"title": "=Goa, day 1", "played_at": "2024-03-01T20:30:00Z"}
    _path, card = new_scorecard(ana, rounds=[(0, [4, 3, 50]), (1, [9, 1, 50])], **details)
    game, _view = new_game(ana, bots=["weak"])
    ana.post(f"{game}/resign")
    file = ana.send("GET", "/matches/export.csv?tz=Asia/Tokyo").content

    assert counts(send(ana, file)) == (0, 1)
    assert counts(send(ben, file)) == (1, 0)
    copy = ben.get(f"/matches/{ben.get('/matches')['results'][0]['id']}")
    for field in ("title", "played_at", "status", "rules"):
        assert copy[field] == card[field]
    assert [each | {"id": 0} for each in copy["rounds"]] == [r | {"id": 0} for r in card["rounds"]]
    assert counts(send(ben, file)) == (0, 1)
    assert counts(send(ben, ben.send("GET", "/matches/export.csv").content)) == (0, 1)
    assert (
        ben.post("/matches/import", ana.get("/matches/export.json", kind="scorecard"))["skipped"]
        == 1
    )


def test_an_import_is_undone_in_one_step_and_can_then_be_made_again(ana, ben):
    kept, undone = send(ana, TOTALS, layout="totals"), send(ana, RESULTS, layout="results")
    listed = ana.get("/matches/imports")["results"]
    assert [(row["id"], row["match_count"]) for row in listed] == [
        (undone["id"], 2),
        (kept["id"], 1),
    ]
    oldest = ana.get("/matches")["results"][-1]
    claim(ben, ana.get(f"/scorecards/{oldest['id']}"), 1)

    ben.delete(f"/matches/imports/{undone['id']}", expect=404)
    ana.delete(f"/matches/imports/{undone['id']}", expect=204)

    assert (stored(ana), stored(ben)) == ([[34, 25, 20]], [[42, 104, 117]])
    assert ben.get("/matches/imports")["results"] == []
    ana.delete(f"/matches/imports/{undone['id']}", expect=404)
    assert counts(send(ana, RESULTS, layout="results")) == (2, 0)
