from random import Random

import pytest

from games.engine import deal, decks_for
from scoring.rules import Impossible, Rules


@pytest.mark.parametrize(
    ("decks", "players", "used"), [(None, 5, 1), (None, 6, 2), (2, 2, 2), (1, 8, 1)]
)
def test_how_many_decks(decks, players, used):
    assert decks_for(Rules(decks=decks), players) == used


def test_a_deal_must_leave_ten_in_the_stock():
    assert decks_for(Rules(decks=1, hand_size=7, jokers=1), 6) == 1
    with pytest.raises(Impossible) as refusal:
        decks_for(Rules(decks=1, hand_size=7, jokers=0), 6)
    assert refusal.value.code == "stock_too_small"


def test_only_the_seats_that_are_in_get_cards():
    state = deal(Rules(hand_size=7), 1, 4, [3, 0], 3, Random(1))
    assert [hand and len(hand) for hand in state.hands] == [7, None, None, 7]
    assert (len(state.discard), len(state.stock)) == (1, 39)
    assert (state.turn_seat, state.turn_limit) == (3, 100)


def test_the_deal_comes_from_the_randomness_passed_in():
    first, again, other = (deal(Rules(), 1, 2, [0, 1], 0, Random(seed)) for seed in (1, 1, 2))
    assert first == again != other
