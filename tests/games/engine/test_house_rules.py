"""The rules that change what a turn may draw, and how a round may end."""

import pytest

from games.engine import STOCK, IllegalDraw, RoundEnded, TurnPlayed, parse_card, view_of
from tests.games.engine.positions import after, cards, hand, table, take_turn


def test_the_turn_that_takes_the_last_card_may_end_the_round():
    before = table("KH 2C", "5D 4S", stock="7C", empty_stock="end_round")
    state, (played, ended) = take_turn(before, "KH")

    assert isinstance(played, TurnPlayed)
    assert not played.turn.reshuffled
    assert ended == RoundEnded(None, (hand("2C 7C"), hand("5D 4S")), (9, 9))
    assert (state.turn_seat, state.stock) == (None, ())


def test_the_round_goes_on_while_players_leave_the_last_card():
    state = table("KH 2C", "5D 4S", stock="7C", empty_stock="end_round")
    assert after(state, "KH > 9C", "5D > KH").turn_seat == 0


def test_a_discard_can_be_taken_only_with_a_set_or_run_or_after_one():
    state = table("KH KS 8D 2C", "5D 4S QS", top="7C 7D", take_after_group=True)
    legal, nine = view_of(state, 0).legal, parse_card("9C")

    assert (legal.draws, legal.draws_after_group) == ((STOCK,), (nine,))
    assert [turn.discard for turn in legal.turns() if turn.draw == nine] == [cards("KH KS")]
    with pytest.raises(IllegalDraw, match="only once you have thrown a set or run"):
        take_turn(state, "KH", "9C")

    state = after(state, "KH KS > 9C")
    with pytest.raises(IllegalDraw):
        take_turn(state, "QS", "KH")

    state = after(state, "QS > stock")
    legal = view_of(state, 0).legal
    assert (legal.draws, legal.draws_after_group) == ((STOCK, parse_card("QS")), ())
    assert after(state, "8D > QS").hands[0] == hand("2C 9C QS")


def test_a_slapdown_is_no_set():
    state = table("7H 2C", "5D QS", top="7C 8D", take_after_group=True, slapdown=True)
    assert view_of(after(state, "7H > stock", "QS > stock"), 0).legal.draws == (STOCK,)
