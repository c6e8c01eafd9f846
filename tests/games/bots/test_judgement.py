"""The strong bot keeps its own quick picture of the rules. It must match the real ones."""

from random import Random

import pytest

from games.bots.judgement.choice import choose
from games.bots.judgement.endings import TABLE_FORM, Cases
from games.bots.judgement.house import HAND_TOTALS, house_of, house_with
from games.bots.judgement.options import ends_of, slap_rank
from games.bots.judgement.shapes import POINT, sheds
from games.engine import (
    JOKER,
    can_slap,
    full_deck,
    hand_total,
    legal_discards,
    rank,
    takeable,
    without,
)
from scoring.rules import Rules
from tests.games.bots.positions import position, random_states
from tests.scoring.rules.notation import any_switches


def most_points(groups, rules):
    return max((hand_total(group, rules) for group in groups), default=0)


def test_it_knows_the_best_discard_now_and_after_any_draw():
    rng, standard = Random(1), house_of(Rules(), 2)
    for _ in range(2000):
        rules, start = Rules(**any_switches(rng)), rng.randrange(13)
        house = house_with(rules, 2, standard.reduced, Cases([], []), TABLE_FORM)
        deck = [c for c in full_deck(rules, 2) if c == JOKER or (rank(c) - start) % 13 < 6]
        *hand, drawn = rng.sample(deck, rng.randint(2, 7))
        best, with_card = sheds(house, sorted(hand))
        assert best // POINT == most_points(legal_discards(tuple(sorted(hand)), rules), rules)
        expected = most_points(legal_discards(tuple(sorted([*hand, drawn])), rules), rules)
        points = max(best // POINT, with_card[drawn] // POINT, hand_total([drawn], rules))
        assert points == expected


def test_it_knows_what_can_be_taken_and_slapped():
    for state, _ in random_states():
        rules, house = state.rules, house_of(state.rules, state.decks)
        for discard in legal_discards(state.hands[state.turn_seat], rules):
            assert set(ends_of(house, list(discard))) == set(takeable(discard, rules))
            slaps = can_slap(discard, max(discard), rules)
            assert slap_rank(house, list(discard)) == (rank(max(discard)) if slaps else 0)


def test_beliefs_are_chances_that_respect_the_known_cards():
    for state, totals in random_states()[::2]:
        choice = choose(position(state, totals))
        for seat in choice.position.rivals:
            known = state.known_cards[seat]
            least = min(hand_total(known, state.rules), HAND_TOTALS - 1)
            most = least + 13 * len(without(state.hands[seat], known))
            assert choice.chance_between(seat, least, most) == pytest.approx(1, abs=1e-4)
