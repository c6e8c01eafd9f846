import pytest

from games.engine import IllegalDiscard, Legal, view_of
from tests.games.engine.positions import after, cards, hand, table, take_turn


@pytest.mark.parametrize("discard", ["7H", "7H 7S", "7H JK", "JK JK 7H"])
def test_the_drawn_rank_follows_a_single_card_or_a_set(discard):
    before = table(f"{discard} 2C", "KD", top="7D", slapdown=True, jokers_in_sets=True)
    state, (played,) = take_turn(before, discard)
    assert (state.hands[0], state.discard) == (hand("2C"), cards(f"{discard} 7D"))
    assert (played.turn.discard, (played.turn.slapped,)) == (cards(discard), cards("7D"))


@pytest.mark.parametrize(
    ("discard", "top", "allowed", "wanted"),
    [
        ("7H", "7D", False, True),
        ("7H", "7D", True, False),
        ("7H", "8D", True, True),
        ("5H 6H 7H", "7D", True, True),
        ("JK JK 7H", "7D", True, True),
        ("JK", "JK", True, True),
    ],
)
def test_otherwise_the_card_stays_in_the_hand(discard, top, allowed, wanted):
    before = table(f"{discard} 2C", "KD", top=top, slapdown=allowed)
    state, _ = take_turn(before, discard, slapdown=wanted)
    assert (state.hands[0], state.discard) == (hand(f"2C {top}"), cards(discard))


def test_a_card_from_the_discard_is_never_slapped():
    assert after(table("7H", "KD", discard="7D", slapdown=True), "7H > 7D").hands[0] == hand("7D")


def test_with_no_cards_left_the_only_move_is_to_call():
    state = after(table("7H", "KD", top="7D", slapdown=True), "7H > stock", "KD > stock")
    assert view_of(state, 0).legal == Legal(yaniv=True, discards=(), draws=())
    with pytest.raises(IllegalDiscard, match="call Yaniv"):
        take_turn(state, "")
