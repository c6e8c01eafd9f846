"""One friend walks away. The others carry on, and the friend can see what was done for them."""

import pytest

from tests.games.api.arrange import arranged_game
from tests.support.play import let_time_pass, make_move, tick

HIGH_HANDS = ["6C 7D 9H JS KH", "6D 7H 9S JC QH", "6H 7S 9C JD QS"]
NO_CALLS = {"yaniv_max": 0, "jokers": 0}


def time_out(seconds=20):
    let_time_pass(seconds=seconds)
    assert tick() == 1


def marks(client, path):
    return [(each["late_turns"], each["autoplay"]) for each in client.get(path)["players"]]


@pytest.fixture
def timed(ana, ben, cy):
    """Ana is on turn, with 20 seconds."""
    return lambda **fields: arranged_game(
        ana, ben, cy, hands=HIGH_HANDS, turn_seconds=20, rules=NO_CALLS, **fields
    )


def test_after_one_late_turn_anyone_may_hand_the_seat_to_a_bot(timed, ana, ben, cy):
    path = timed()
    assert cy.post(f"{path}/players/0/autoplay", expect=409)["code"] == "player_not_away"
    time_out()

    assert cy.post(f"{path}/players/0/autoplay")["players"][0]["autoplay"]
    cy.post(f"{path}/players/1/autoplay", expect=409)
    make_move(ben, path)
    make_move(cy, path)

    assert tick() == 1
    assert ana.get(path)["round_played_by"] == ["timeout", "player", "player", "autoplay"]


def test_late_turns_running_hand_it_over_with_nobody_asking(timed, ana, ben, cy):
    path = timed(autoplay_after_late_turns=2)

    for expected in [(1, False), (2, True)]:
        time_out()
        assert marks(ben, path) == [expected, (0, False), (0, False)]
        make_move(ben, path)
        make_move(cy, path)

    assert tick() == 1
    assert "autoplay_started" in [each["type"] for each in ben.get(f"{path}/events")["events"]]
    ana.delete(f"{path}/players/0/autoplay")
    assert marks(ana, path)[0] == (0, False)


def test_a_move_of_their_own_clears_the_mark(timed, ana, ben, cy):
    path = timed(autoplay_after_late_turns=2)
    time_out()
    for player in (ben, cy, ana):
        make_move(player, path)

    ben.post(f"{path}/players/0/autoplay", expect=409)
    make_move(ben, path)
    make_move(cy, path)
    time_out()

    assert marks(ana, path)[0] == (1, False)


def test_with_no_timer_the_wait_is_the_tables_patience(ana, ben):
    path = arranged_game(ben, ana, hands=HIGH_HANDS[:2], patience_seconds=45)
    view = make_move(ben, path)
    assert ben.get(f"{path}/events")["events"][-1]["data"]["away_at"] == view["away_at"]

    let_time_pass(seconds=30)
    assert "Give Ana another 1" in ben.post(f"{path}/players/1/autoplay", expect=409)["detail"]
    let_time_pass(seconds=15)

    assert ben.post(f"{path}/players/1/autoplay")["players"][1]["autoplay"]


def test_a_late_turn_does_not_risk_an_assaf(ana, ben):
    path = arranged_game(ana, ben, hands=["AC 4H", "AD 2C"], turn_seconds=20)

    time_out()

    view = ana.get(path)
    assert (view["last_round"], view["round_played_by"]) == (None, ["timeout"])


@pytest.mark.parametrize("hand", ["JK AC", ""])
def test_a_late_turn_calls_if_that_is_safe_or_the_only_move_and_says_so(ana, ben, hand):
    path = arranged_game(ana, ben, hands=[hand, HIGH_HANDS[1]], turn_seconds=20)

    time_out()

    view = ana.get(path)
    called = view["last_round"]
    assert (called["caller"], called["assaf"], called["played_by"]) == (0, False, "timeout")
    assert (view["players"][0]["late_turns"], view["round_played_by"]) == (1, [])


def test_an_assaf_on_autoplay_is_shown_as_the_bots(ana, ben):
    path = arranged_game(ana, ben, hands=["AC 4H", "AD 2C"])
    ana.post(f"{path}/players/0/autoplay")

    assert tick() == 1

    called = ana.get(path)["last_round"]
    assert (called["assaf"], called["played_by"]) == (True, "autoplay")
