from datetime import datetime, timedelta

import pytest

from tests.support.play import let_time_pass, make_move, new_game, tick

THREE_DAYS = 259_200


def gained(before, after, field):
    return datetime.fromisoformat(after[field]) - datetime.fromisoformat(before[field])


def test_in_the_lobby_the_host_changes_anything_about_the_pace(ana, ben):
    path, view = new_game(ana, ben, start=False, patience_seconds=THREE_DAYS)
    changes = {"bot_delay_ms": 450, "hints": False, "patience_seconds": 45, "turn_seconds": 20}

    ana.patch(path, changes)
    ana.patch(path, changes)

    assert ben.get(path).items() >= changes.items()
    [event] = ben.get(f"{path}/events", after=view["version"])["events"]
    assert (event["type"], event["data"]) == ("match_changed", {"changed": list(changes)})


def test_a_longer_wait_applies_to_the_turn_under_way_and_to_the_rematch(ana, ben):
    path, before = new_game(ana, ben, patience_seconds=45)
    seat = before["turn_seat"]

    after = ana.patch(path, {"patience_seconds": THREE_DAYS})

    assert gained(before, after, "away_at") == timedelta(seconds=THREE_DAYS - 45)
    let_time_pass(days=2)
    refusal = (ben, ana)[seat].post(f"{path}/players/{seat}/autoplay", expect=409)
    assert refusal["code"] == "player_not_away"
    ana.post(f"{path}/resign")
    assert ana.patch(path, {"turn_seconds": None}, expect=409)["code"] == "match_finished"
    assert ana.post(f"{path}/rematch")["patience_seconds"] == THREE_DAYS


def test_a_longer_timer_holds_the_clock_back(ana, ben):
    path, before = new_game(ana, ben, turn_seconds=30, rules={"yaniv_max": 0})

    after = ana.patch(path, {"turn_seconds": 90})

    assert gained(before, after, "deadline") == timedelta(seconds=60)
    let_time_pass(seconds=31)
    assert tick() == 0
    assert make_move((ana, ben)[after["turn_seat"]], path)["turn_seconds"] == 90


def test_taking_the_timer_off_leaves_nobody_with_less_time(ana, ben):
    path, before = new_game(ana, ben, turn_seconds=600, patience_seconds=20)

    after = ana.patch(path, {"turn_seconds": None})

    assert (after["deadline"], after["away_at"]) == (None, before["deadline"])


@pytest.mark.parametrize(
    ("table", "change"),
    [
        ({"turn_seconds": 60}, {"turn_seconds": 59}),
        ({}, {"turn_seconds": 86_400}),
        ({}, {"patience_seconds": 299}),
        ({"hints": False}, {"hints": True}),
    ],
)
def test_after_the_deal_nobody_gets_less_than_they_sat_down_to(ana, ben, table, change):
    path, before = new_game(ana, ben, **table)

    [error] = ana.patch(path, change | {"bot_delay_ms": 5}, expect=400)["errors"]

    assert (error["pointer"], ana.get(path)) == (f"/{next(iter(change))}", before)
