from collections import Counter
from itertools import combinations, permutations, product
from math import comb
from random import Random

import pytest

from games.engine import (
    JOKER,
    IllegalDiscard,
    format_cards,
    full_deck,
    goes_with,
    lay,
    legal_discards,
    rank,
    suit,
    takeable,
    without,
)
from scoring.rules import Rules
from tests.games.engine.positions import cards, hand
from tests.scoring.rules.notation import any_switches

WILD = Rules(jokers_in_sets=True)


def fits_some_pattern(group, rules):
    """The rules read literally: try every rank for a set, and every suit and start for a run."""
    real = [card for card in group if card != JOKER]
    if len(group) == 1:
        return True
    if rules.jokers_in_sets or len(real) == len(group):  # noqa: SIM102
        if any(all(rank(card) == each for card in real) for each in range(1, 14)):
            return True
    ranks = [*range(1, 14), *[1] * rules.ace_high]
    return (
        len(group) >= (rules.min_run if len(real) == len(group) else 3)
        and len({suit(card) for card in real}) in ((1, 2, 3, 4) if rules.mixed_runs else (1,))
        and any(
            Counter(map(rank, real)) <= Counter(ranks[start : start + len(group)])
            for start in range(len(ranks) + 1 - len(group))
        )
    )


def is_accepted(group, rules):
    try:
        lay(group, rules)
    except IllegalDiscard:
        return False
    return True


def test_one_deck_holds_1461_groups():
    deck = full_deck(Rules(), 1)[2:]
    alike = [[c for c in deck if rank(c) == each] for each in range(1, 14)]
    suited = [[c for c in deck if suit(c) == each] for each in range(4)]
    groups = {
        tuple(sorted(group))
        for pool in alike + suited
        for group in legal_discards((JOKER, JOKER, *pool), Rules())
    }
    sizes = Counter()
    for group in groups:
        sizes[len(group)] += comb(2, group.count(JOKER))  # The jokers are told apart.
    assert [sizes[size] for size in range(1, 6)] == [54, 78, 332, 433, 564]


@pytest.mark.parametrize(
    ("jokers_in_sets", "decks", "jokers"), list(product((False, True), (1, 2), (0, 1, 2)))
)
def test_listing_and_checking_agree_with_brute_force(jokers_in_sets, decks, jokers):
    rng = Random(decks + jokers)
    for _ in range(80):
        rules = Rules(**any_switches(rng) | {"jokers_in_sets": jokers_in_sets, "jokers": jokers})
        # Few ranks and suits, which may wrap past the king, so that groups and near misses abound.
        start, suits = rng.randrange(13), rng.sample(range(4), rng.choice((2, 2, 4)))
        pool = [
            card
            for card in full_deck(rules, decks)
            if card == JOKER or ((rank(card) - start) % 13 < 5 and suit(card) in suits)
        ]
        held = tuple(sorted(rng.sample(pool, rng.randint(1, 7))))
        subsets = {group for size in range(1, 8) for group in combinations(held, size)}
        expected = sorted(group for group in subsets if fits_some_pattern(group, rules))
        listed = legal_discards(held, rules)
        assert sorted(tuple(sorted(group)) for group in listed) == expected
        assert sorted(group for group in subsets if is_accepted(group, rules)) == expected
        assert all(lay(group, rules) == group for group in listed)
        for card in held:
            is_grouped = any(card in group for group in expected if len(group) > 1)
            assert goes_with(card, without(held, [card]), rules) == is_grouped


@pytest.mark.parametrize(
    ("given", "laid"),
    [
        ("8S 8C 8H", "8S 8C 8H"),
        ("AH 2H 3H", "AH 2H 3H"),
        ("6S JK 4S", "6S JK 4S"),
        ("2H JK 4H JK", "2H JK 4H JK"),
        ("JK JK 9C", "JK JK 9C"),
        ("JK JK AC", "JK JK AC"),
        ("5D 3D 4D", "3D 4D 5D"),
        ("JK 4S 6S", "4S JK 6S"),
        ("5S JK 4S", "4S 5S JK"),
        ("JK AH 2H", "AH 2H JK"),
        ("QH KH JK", "JK QH KH"),
        ("QH JK JK JH", "JK JH QH JK"),
    ],
)
def test_how_a_discard_lies(given, laid):
    assert format_cards(lay(cards(given), Rules())) == laid


@pytest.mark.parametrize(
    ("options", "given", "laid"),
    [
        ({"min_run": 2}, "6H 5H", "6H 5H"),
        ({"ace_high": True}, "AH QH KH", "QH KH AH"),
        ({"ace_high": True}, "AH KH QH JH", "AH KH QH JH"),
        ({"ace_high": True}, "KH AH JK", "JK KH AH"),
        ({"ace_high": True}, "QH KH JK", "QH KH JK"),
        ({"ace_high": True}, "JK AH 2H", "AH 2H JK"),
        ({"mixed_runs": True}, "5S 4H 6H", "4H 5S 6H"),
        ({"min_run": 2, "ace_high": True, "mixed_runs": True}, "KS AH", "KS AH"),
    ],
)
def test_runs_that_a_table_may_allow(options, given, laid):
    assert format_cards(lay(cards(given), Rules(**options))) == laid


@pytest.mark.parametrize(
    ("options", "given", "message"),
    [
        ({"min_run": 2}, "5H JK", "neither a set nor a run of two real cards"),
        ({"min_run": 2}, "5H 6S", "nor a run in one suit"),
        ({"min_run": 2}, "5H 7H", "a gap"),
        ({"min_run": 2}, "KH AH", "the ace is low"),
        ({"ace_high": True}, "KH AH 2H", "cannot go on past the ace"),
        ({"mixed_runs": True}, "4H 4S 5H", "each rank once"),
    ],
)
def test_what_is_still_no_run(options, given, message):
    with pytest.raises(IllegalDiscard, match=message):
        lay(cards(given), Rules(**options))


def test_cards_that_are_both_a_set_and_a_run_lie_as_a_set():
    assert all(lay(order, WILD) == order for order in permutations(cards("JK AC JK")))
    assert lay(cards("JK AC JK"), Rules()) == cards("AC JK JK")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("QH KH AH", "Q K A is not a run: the ace is low."),
        ("KH AH 2H", "K A 2 is not a run: the ace is low."),
        ("JK JK", "a joker cannot be in one"),
        ("7H 7S JK", "a joker cannot be in one"),
        ("JK JK JK", "at least one real card"),
        ("JH QH", "the ranks differ"),
        ("4H 5S 6H", "neither a set of one rank nor a run in one suit"),
        ("4H 4H 5H", "each rank once"),
        ("4H JK 7H", "a gap that no joker fills"),
        ("", "at least one card"),
    ],
)
def test_a_refusal_names_the_rule(given, message):
    with pytest.raises(IllegalDiscard) as refusal:
        lay(cards(given), Rules())
    assert message in str(refusal.value.message)


def test_jokers_alone_are_a_set_where_they_may_stand_in_sets():
    assert legal_discards(hand("JK JK"), WILD) == (cards("JK"), cards("JK JK"))


@pytest.mark.parametrize(
    ("discard", "any_from_set", "offered"),
    [
        ("7H", False, "7H"),
        ("7H 7S 7D", False, "7H 7D"),
        ("7H 7S 7D", True, "7H 7S 7D"),
        ("3D 4D JK", True, "3D JK"),
        ("JK 9C JK", False, "JK"),
    ],
)
def test_which_cards_can_be_taken(discard, any_from_set, offered):
    assert takeable(cards(discard), Rules(take_any_from_set=any_from_set)) == cards(offered)
