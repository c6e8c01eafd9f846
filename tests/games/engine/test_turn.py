from random import Random

import pytest

from games.engine import (
    STOCK,
    IllegalMove,
    NotYourTurn,
    PublicTurn,
    RoundEnded,
    StockReshuffled,
    TurnPlayed,
    Yaniv,
    parse_card,
    play,
)
from tests.games.engine.positions import after, cards, hand, table, take_turn


def test_a_turn_discards_draws_and_passes_on():
    state, events = take_turn(table("KH KS 4C", None, "2D", top="7D"), "KS KH")
    assert events == (TurnPlayed(PublicTurn(0, cards("KS KH"), STOCK), parse_card("7D")),)
    assert (state.hands[0], state.discard) == (hand("4C 7D"), cards("KS KH"))
    assert state.turn_seat == 2


def test_taking_an_end_buries_the_rest():
    state = after(table("KH 4C", "2D", discard="3D 4D 5D"), "KH > 5D")
    assert (state.hands[0], state.buried) == (hand("4C 5D"), cards("3D 4D"))


@pytest.mark.parametrize(
    ("discard", "draw", "code", "message"),
    [
        ("QH", "stock", "illegal_discard", "QH is not in your hand."),
        ("KH KH", "stock", "illegal_discard", "You named KH more often than you hold it."),
        ("KH 4C", "stock", "illegal_discard", "the ranks differ"),
        ("KH", "4D", "illegal_draw", "4D is in the middle of 3D 4D 5D"),
        ("KH", "KH", "illegal_draw", "KH cannot be taken"),
    ],
)
def test_a_refused_turn_says_why(discard, draw, code, message):
    with pytest.raises(IllegalMove) as refusal:
        take_turn(table("KH 4C", "2D", discard="3D 4D 5D"), discard, draw)
    assert refusal.value.code == code
    assert message in str(refusal.value.message)


def test_emptying_the_stock_reshuffles_all_but_the_new_discard():
    before = table("KH 4C", "2D", stock="7D")
    state, (played, reshuffled) = take_turn(before, "KH")
    assert played.turn.reshuffled
    assert reshuffled == StockReshuffled(state.stock)
    assert sorted(state.stock) == sorted(before.buried + before.discard)
    assert state.stock != before.buried + before.discard
    assert (state.discard, state.buried) == (cards("KH"), ())


def test_a_call_shows_every_hand_and_ends_the_round():
    state, events = play(table("AH 4C", None, "KD"), 0, Yaniv(), Random(0))
    assert events == (RoundEnded(0, (hand("AH 4C"), None, hand("KD")), (5, None, 10)),)
    with pytest.raises(NotYourTurn):
        play(state, 0, Yaniv(), Random(0))


@pytest.mark.parametrize(("seat", "code"), [(0, "hand_too_high"), (1, "not_your_turn")])
def test_a_refused_call(seat, code):
    with pytest.raises(IllegalMove) as refusal:
        play(table("2H 4C", "AD"), seat, Yaniv(), Random(0))
    assert refusal.value.code == code


def test_fifty_turns_each_end_the_round_with_no_caller():
    state = table("KH", "KS", discard="KD")
    state = after(state, *["KH > KD", "KS > KH", "KD > KS"] * 33)
    assert state.turn_seat == 1
    state, events = take_turn(state, "KH", "KD")
    assert (state.turn_seat, events[-1].caller, events[-1].hand_totals) == (None, None, (10, 10))
