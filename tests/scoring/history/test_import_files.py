"""Files that are wrong, large, or saved again by some other program."""

import json

import pytest

from scoring.models import Match, Round
from scoring.quotas import MAX_SCORECARDS, MAX_STORED_ROUNDS
from scoring.transfer.sheets.reading import file as sheet_file
from scoring.transfer.sheets.reading import own_export
from scoring.transfer.sheets.reading.matches import MAX_MATCHES
from tests.scoring.history.arrange import copies, export, finished, first_error, imported
from tests.support.play import new_scorecard
from yaniv_api.core.http.routes import FILE_LIMIT


@pytest.fixture
def file(ana):
    finished(ana, "Ana", "Ben", title="First")
    finished(ana, "ゆき", "נועה", title="March")
    return export(ana)


def put(document, pointer, value):
    *path, last = (int(key) if key.isdigit() else key for key in pointer.split("/"))
    for key in path:
        document = document[key]
    document[last] = value


@pytest.mark.parametrize(
    ("field", "value", "code"),
    [
        ("rounds/0/hand_totals/0", 6, "caller_too_high"),
        ("rounds/0/hand_totals/1", 51, "impossible_hand"),
        ("rounds/0/hand_totals/1", "lots", "invalid"),
        ("rounds/0/hand_totals/1", None, "missing_hand"),
        ("rounds/0/caller", 2, "no_such_seat"),
        ("rules/limit", 5, "min_value"),
        ("rules/limt", 200, "unknown_field"),
        ("players/1/name", "ゆき ", "duplicate_name"),
        ("players/1/bot", "strong", "invalid"),
        ("players/1/claimed_by", "0" * 32, "unknown_field"),
        ("players/1/total", 0, "unknown_field"),
        ("players/1/left_after_round", 2, "no_such_round"),
        ("winners", [1], "unknown_field"),
        ("your_seat", 2, "invalid"),
        ("kind", "chess", "invalid_choice"),
        ("played_at", "03/04/2026", "invalid"),
        ("id", "march", "invalid"),
    ],
)
def test_a_bad_file_is_refused_whole_naming_the_match_and_field(ben, file, field, value, code):
    put(file["matches"][1], field, value)

    problem = ben.post("/matches/import", file, expect=400)

    assert first_error(problem) == (f"/matches/1/{field}", code)
    assert problem["detail"].startswith(f"Nothing was imported. Match 2 (March): {field}: ")
    assert Match.objects.count() == 2


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("format", "other", ("/format", "invalid_choice")),
        ("version", 3, ("/version", "unsupported_version")),
        ("matches", {}, ("/matches", "not_a_list")),
        ("matches/1", 7, ("/matches/1", "invalid")),
        ("matches/1", None, ("/matches/1", "null")),
        ("matches/1/title", "a\0", ("/matches/1/title", "invalid_character")),
    ],
)
def test_a_file_of_the_wrong_shape_is_refused(ben, file, field, value, error):
    put(file, field, value)

    assert first_error(ben.post("/matches/import", file, expect=400)) == error


def test_one_id_twice_is_refused(ben, file):
    file["matches"][1]["id"] = file["matches"][0]["id"]

    problem = ben.post("/matches/import", file, expect=400)

    assert first_error(problem) == ("/matches/1/id", "duplicate_id")


def test_other_files_are_called_what_they_are(ana, ben, file):
    def refusal(content):
        return ben.post("/matches/import", content=content, expect=400)["detail"]

    assert "not a Yaniv export" in refusal(json.dumps(ana.get("/matches")))
    assert "not a Yaniv export" in refusal(b"")
    assert "not valid JSON" in refusal(ana.send("GET", "/matches/export.csv").content)
    assert "not valid JSON" in refusal(json.dumps(file)[:-40])
    assert "Update the server" in refusal(json.dumps(file | {"version": 3, "leagues": []}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_is_the_same(ben, file, encoding):
    text = json.dumps(file, indent=2, sort_keys=True, ensure_ascii=False).replace("\n", "\r\n")

    ben.post("/matches/import", content=text.encode(encoding))

    assert [match | {"id": match["origin_id"]} for match in export(ben)["matches"]] == [
        match | {"origin_id": match["id"]} for match in file["matches"]
    ]


@pytest.mark.large
@pytest.mark.any_database
def test_five_thousand_matches_fit_in_one_file(ana, ben):
    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 9])], stopped=True)

    assert imported(ben, copies(export(ana), 5000)) == (5000, 0, 0)
    assert Round.objects.filter(match__members__user=ben.id).count() == 5000


@pytest.mark.parametrize(("ending", "players"), [("json", 16), ("csv", 6)])
def test_the_limits_leave_room_for_all_that_a_user_may_store(ana, ending, players):
    rounds = [(0, [1] + [10] * (players - 1))] * (MAX_STORED_ROUNDS // MAX_SCORECARDS)
    names = [f"プレイヤー{seat}" for seat in range(players)]
    new_scorecard(ana, names, rounds, rules={"limit": 1000}, title="Friday night")

    size = len(ana.send("GET", f"/matches/export.{ending}").content)

    assert MAX_SCORECARDS * size < FILE_LIMIT
    assert MAX_SCORECARDS == MAX_MATCHES


@pytest.mark.parametrize(
    "matches",
    [[{}] * 20_001, [{"rounds": [{"hand_totals": 0}] * 1000}] * 501, [{"note": "a" * 5_000_000}]],
    ids=["matches", "rounds", "one match"],
)
def test_too_many_matches_or_rounds_are_refused_before_any_is_read(ben, file, matches):
    problem = ben.post("/matches/import", file | {"matches": matches}, expect=413)

    assert "at most 20000 matches and 500000 rounds" in problem["detail"]


def test_too_many_bytes_are_refused_unread(ben):
    length = {"Content-Length": str(FILE_LIMIT + 1)}
    problem = ben.post("/matches/import", content=b"!", headers=length, expect=413)

    assert "524288 KB" in problem["detail"]


def test_a_key_that_is_given_twice_is_refused(ben, file):
    text = json.dumps(file).replace('"title": "March"', '"title": "March", "title": "May"')

    assert (
        "'title' is given twice" in ben.post("/matches/import", content=text, expect=400)["detail"]
    )


@pytest.mark.parametrize("ending", ["json", "csv"])
@pytest.mark.parametrize("tz", ["UTC", "Pacific/Kiritimati", "Etc/GMT+12"])
@pytest.mark.parametrize("when", ["2999-12-31T23:59:00-12:00", "1900-01-01T00:01:00+14:00"])
def test_the_first_and_last_days_come_back_from_an_export(ana, ben, ending, tz, when):
    played_at = finished(ana, "Ana", "Ben", played_at=when)["played_at"]
    content = ana.send("GET", f"/matches/export.{ending}", params={"tz": tz}).content

    ben.post("/matches/import" + "-sheet" * (ending == "csv"), content)

    assert ben.get("/matches")["results"][0]["played_at"] == played_at


@pytest.mark.parametrize("text", ["'=x", "''+1", "=x", "a;'@b", "\u200e=x", "﹦x", "'x", "\"'-"])
def test_text_that_looks_like_a_formula_comes_back_from_a_csv(ana, ben, text):
    finished(ana, text, "Ben", title=text)

    ben.post("/matches/import-sheet", ana.send("GET", "/matches/export.csv").content)

    [match] = ben.get("/matches")["results"]
    assert (match["title"], match["players"][0]["name"]) == (text, text)


def test_our_own_csv_is_not_held_to_the_size_of_a_score_sheet(ana, ben, monkeypatch):
    for _ in range(3):
        finished(ana, "Ana", "Ben")
    monkeypatch.setattr(sheet_file, "MAX_MEGABYTES", 0)
    monkeypatch.setattr(own_export, "MAX_ROWS", 2)

    answer = ben.post("/matches/import-sheet", ana.send("GET", "/matches/export.csv").content)

    assert answer["imported"] == 3
