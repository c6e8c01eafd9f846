from random import Random
from statistics import fmean

import pytest

from games.bots import normal, strong
from games.bots.judgement.choice import arranged
from games.bots.judgement.shapes import CARD_SLOTS
from games.engine import Yaniv, deal, play
from scoring.rules import Rules
from tests.games.bots.positions import position, turn
from tests.games.engine.positions import after, cards, table


def facing_a_known_ace(hand, **options):
    """The rival's only card is an ace, which everyone saw them take."""
    start = table(f"AS {hand}", "KD", top="2H", **options)
    return after(start, "AS > stock", "KD > AS")


def test_it_calls_when_the_call_is_safe():
    assert strong(position(table("AH 2C", "KS QS 9D 8D 4C"))) == Yaniv()


def test_it_does_not_call_into_a_hand_that_it_knows_is_lower():
    assert strong(position(facing_a_known_ace("2C"))) != Yaniv()


def test_it_takes_an_assaf_that_halves_its_total():
    assert strong(position(facing_a_known_ace("2C"), totals=(66, 40))) == Yaniv()


def test_it_takes_the_card_that_lands_it_on_the_limit():
    state = after(table("AS 9H", "KD", top="4C", discard="QD"), "AS > stock", "KD > AS")
    assert strong(position(state, totals=(86, 40))) == turn("9H", "KD")
    assert strong(position(state, totals=(10, 40))) != turn("9H", "KD")


def test_it_keeps_the_partner_of_a_card_on_offer():
    state = table("KH QD 7C 4S 2D", "2S 3S 8D 9H JC", discard="KS")
    move = strong(position(state))
    assert (move.draw,) == cards("KS")
    assert move.discard != cards("KH")


@pytest.mark.parametrize(("wanted", "other"), [("K", "Q"), ("Q", "K")])
def test_it_does_not_feed_the_next_player(wanted, other):
    start = table(f"{wanted}S KH QD 4S 2D", "9H 8C 6D 3S 3C", top="AH", discard="7C")
    state = after(start, f"{wanted}S > stock", f"9H > {wanted}S")
    assert strong(position(state)).discard == cards({"K": "KH", "Q": "QD"}[other])


def test_it_lays_a_joker_inside_a_set():
    nothing_wanted = [0] * CARD_SLOTS
    laid = arranged(cards("JK KH KS"), Rules(jokers_in_sets=True), nothing_wanted)
    assert laid == cards("KH JK KS")


@pytest.mark.parametrize("totals", [(0, 0), (0, 900), (900, 0)])
def test_it_keeps_trying_however_far_ahead_or_behind(totals):
    rng, hands = Random(1), []
    for _ in range(25):
        state = deal(Rules(limit=1000), decks=1, seats=2, seats_in=(0, 1), starter=0, rng=rng)
        while (seat := state.turn_seat) is not None:
            state, events = play(state, seat, (strong, normal)[seat](position(state, totals)), rng)
        hands.append(events[-1].hand_totals[0])
    # A hand is dealt about 31 points.
    assert fmean(hands) < 10
