import pytest

from tests.support.play import new_scorecard

ROUND = {"caller": 0, "hand_totals": [4, 12, 25]}
# Cy goes out in round 3, and Ben in round 5.
WHOLE_MATCH = [
    (0, [1, 9, 45]),
    (0, [1, 9, 45]),
    (0, [1, 9, 45]),
    (0, [1, 40, None]),
    (0, [1, 40, None]),
]


def totals(view):
    return [player["total"] for player in view["players"]]


def warnings(view):
    return [(warning["code"], warning["round"], warning["seat"]) for warning in view["warnings"]]


def correct(client, path, number, hands):
    version = client.get(path)["version"]
    return client.put(
        f"{path}/rounds/{number}", {"caller": 0, "hand_totals": hands, "version": version}
    )


def test_a_write_answers_with_the_view_that_a_read_gives(ana):
    path, before = new_scorecard(ana)

    view = ana.post(f"{path}/rounds", ROUND, expect=201)

    assert totals(view) == [0, 12, 25]
    assert view["version"] == before["version"] + 1
    assert ana.get(path) == view


def test_a_refused_round_changes_nothing(ana):
    path, before = new_scorecard(ana)

    problem = ana.post(f"{path}/rounds", ROUND | {"hand_totals": [4, None, 25]}, expect=400)

    assert problem["errors"][0]["pointer"] == "/hand_totals/1"
    assert ana.get(path) == before


def test_two_phones_entering_one_round_score_it_once(ana):
    path, _view = new_scorecard(ana)
    view = ana.post(f"{path}/rounds", ROUND | {"number": 1})

    problem = ana.post(f"{path}/rounds", ROUND | {"number": 1}, expect=409)

    assert (problem["code"], problem["version"]) == ("round_already_scored", view["version"])


def test_a_round_cannot_skip_ahead(ana):
    path, _view = new_scorecard(ana)

    assert (
        ana.post(f"{path}/rounds", ROUND | {"number": 2}, expect=400)["errors"][0]["pointer"]
        == "/number"
    )


def test_a_stale_version_is_refused_with_the_current_one(ana):
    path, before = new_scorecard(ana)
    view = ana.post(f"{path}/rounds", ROUND | {"version": before["version"]})

    problem = ana.post(f"{path}/rounds", ROUND | {"version": before["version"]}, expect=409)

    assert (problem["code"], problem["version"]) == ("stale_version", view["version"])


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PUT", "rounds/1", ROUND),
        ("DELETE", "rounds/1", None),
        ("POST", "rounds", ROUND | {"number": 1, "insert": True}),
    ],
)
def test_edits_by_number_need_a_version(ana, method, route, body):
    path, _view = new_scorecard(ana, rounds=WHOLE_MATCH)

    assert ana.call(method, f"{path}/{route}", body, 400)["errors"][0]["pointer"] == "/version"


def test_a_finished_match_takes_no_new_round(ana):
    path, view = new_scorecard(ana, rounds=WHOLE_MATCH)

    assert (view["status"], view["winners"]) == ("finished", [0])
    assert ana.post(f"{path}/rounds", ROUND, expect=409)["code"] == "match_finished"


def test_a_correction_that_brings_a_player_back_shows_them_sitting_out(ana):
    path, before = new_scorecard(ana, rounds=WHOLE_MATCH)

    view = correct(ana, path, 2, [1, 9, 2])

    assert (view["status"], view["finished_at"], totals(view)) == ("playing", None, [0, 107, 92])
    assert [each["sat_out"] for each in view["rounds"]] == [[], [], [], [2], [2]]
    assert warnings(view) == [("missing_hand", 4, 2), ("missing_hand", 5, 2)]
    assert ana.get(f"{path}/events")["events"][-1]["type"] == "match_reopened"
    restored = correct(ana, path, 2, [1, 9, 45])
    assert (restored["rounds"], restored["players"]) == (before["rounds"], before["players"])


def test_rounds_after_a_new_earlier_end_stay_but_are_not_counted(ana):
    path, _view = new_scorecard(ana, rounds=WHOLE_MATCH)

    view = ana.patch(path, {"rules": {"ending": "first_out"}})

    assert [each["counted"] for each in view["rounds"]] == [True, True, True, False, False]
    assert warnings(view) == [("round_not_counted", 4, None), ("round_not_counted", 5, None)]


def test_rules_that_make_a_round_impossible_are_refused_by_its_number(ana):
    path, before = new_scorecard(ana, rounds=[(0, [1, 9, 9]), (0, [5, 9, 9])])

    problem = ana.patch(path, {"rules": {"yaniv_max": 4}}, expect=400)

    assert "round 2" in problem["detail"]
    assert problem["errors"][0]["pointer"] == "/rules"
    assert ana.get(path) == before


def test_inserting_and_deleting_renumber_the_later_rounds(ana):
    path, before = new_scorecard(ana, rounds=WHOLE_MATCH[:2])

    insert = ROUND | {"number": 2, "insert": True, "version": before["version"]}
    view = ana.post(f"{path}/rounds", insert, expect=201)
    assert [each["hand_totals"][2] for each in ana.get(path)["rounds"]] == [45, 25, 45]

    ana.delete(f"{path}/rounds/2", version=view["version"], expect=200)
    assert ana.get(path)["rounds"] == before["rounds"]


@pytest.mark.parametrize("number", [0, 1, 10**30])
def test_a_round_that_is_not_there_is_not_found(ana, number):
    path, view = new_scorecard(ana)

    ana.delete(f"{path}/rounds/{number}", version=view["version"], expect=404)
