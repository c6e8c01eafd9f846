"""Files that are wrong, large, or saved again by some other program."""

import json

import pytest
from django.conf import settings

from scoring.models import Match, Round
from scoring.transfer.api import inputs
from tests.scoring.history.arrange import copies, export, finished, first_error, imported
from tests.support.play import new_scorecard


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


def test_five_thousand_matches_fit_in_one_file(ana, ben):
    new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 9])], stopped=True)

    assert imported(ben, copies(export(ana), 5000)) == (5000, 0, 0)
    assert Round.objects.filter(match__members__user=ben.id).count() == 5000


def test_the_limits_leave_room_for_five_thousand_long_matches(ana):
    rounds = [(0, [1, 10, 10, 10, 10, 10])] * 40
    new_scorecard(ana, [f"プレイヤー{seat}" for seat in range(6)], rounds, rules={"limit": 1000})

    size = len(ana.send("GET", "/matches/export.json").content)

    assert 5000 * size < settings.BODY_LIMITS_BY_PATH["/api/v1/matches/import"]
    assert 5000 * len(rounds) <= inputs.MAX_ROUNDS_IN_ALL


@pytest.mark.parametrize("matches", [[{}] * 10_001, [{"rounds": [0] * 1000}] * 201])
def test_too_many_matches_or_rounds_are_refused_before_any_is_read(ben, file, matches):
    problem = ben.post("/matches/import", file | {"matches": matches}, expect=413)

    assert "at most 10000 matches and 200000 rounds" in problem["detail"]


def test_too_many_bytes_are_refused_unread(ben):
    problem = ben.post("/matches/import", content=b"!" * (32 * 1024 * 1024 + 1), expect=413)

    assert "32768 KB" in problem["detail"]
