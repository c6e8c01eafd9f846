"""Which cards may go down together, how they lie, and which of them can be taken."""

from functools import cache, lru_cache
from itertools import combinations, groupby
from operator import index

from games.engine.cards import (
    CARDS,
    JOKER,
    KING,
    RANK_NAMES,
    SUIT_LETTERS,
    Card,
    Cards,
    format_cards,
    rank,
    suit,
)
from games.engine.errors import IllegalDiscard
from games.engine.runs import SHORTEST_WITH_A_JOKER, as_run, is_run, rises, suits_agree
from scoring.rules import Message, Rules, gettext_noop

FAULTS = {
    "empty": gettext_noop("A turn must discard at least one card."),
    "joker_in_set": gettext_noop("%(cards)s is not a set: at this table a joker cannot be in one."),
    "only_jokers": gettext_noop("%(cards)s is not a run: a run needs at least one real card."),
    "two_ranks": gettext_noop(
        "%(cards)s is not a set, as the ranks differ, and a run needs at least three cards."
    ),
    "joker_in_two": gettext_noop("%(cards)s is neither a set nor a run of two real cards."),
    "mixed": gettext_noop("%(cards)s is neither a set of one rank nor a run in one suit."),
    "repeat": gettext_noop("%(cards)s is not a run: a run holds each rank once."),
    "ace_high": gettext_noop("%(ranks)s is not a run: the ace is low."),
    "wraps": gettext_noop("%(ranks)s is not a run: a run cannot go on past the ace."),
    "gap": gettext_noop("%(cards)s is not a run: it has a gap that no joker fills."),
}


def is_set(cards: Cards, rules: Rules) -> bool:
    if JOKER not in cards:
        return len(cards) > 1 and min(cards) >> 2 == max(cards) >> 2
    ranks = {rank(card) for card in cards if card != JOKER}
    return rules.jokers_in_sets and len(ranks) <= 1 < len(cards)


def lay(cards: Cards, rules: Rules) -> Cards:
    """The discard as it lies on the table, or `IllegalDiscard`."""
    if len(cards) == 1 or is_set(cards, rules):
        return cards
    if not (run := as_run(cards, rules)):
        ranks = " ".join(RANK_NAMES[rank(card)] for card in cards)
        template = FAULTS[_fault(cards, rules)]
        raise IllegalDiscard(Message(template, cards=format_cards(cards), ranks=ranks))
    return cards if rises(cards, rules) or rises(cards[::-1], rules) else run


def takeable(discard: Cards, rules: Rules) -> Cards:
    """The cards that the next player may take, each named once."""
    if rules.take_any_from_set and is_set(discard, rules):
        return tuple(dict.fromkeys(discard))
    first, last = discard[0], discard[-1]
    return (first,) if first == last else (first, last)


def can_slap(discard: Cards, drawn: Card, rules: Rules) -> bool:
    """Whether a card drawn from the stock may follow this discard."""
    return (
        rules.slapdown
        and drawn != JOKER
        and rank(drawn) == rank(max(discard))
        and (len(discard) == 1 or is_set(discard, rules))
    )


def invites_slap(discard: Cards, rules: Rules) -> bool:
    """Whether any card could."""
    return can_slap(discard, max(discard), rules)


def goes_with(card: Card, cards: Cards, rules: Rules) -> bool:
    """Whether it makes any set or run with these. If it does, it makes one of two or three."""
    reach, near = _within_reach(card, rules.mixed_runs), []
    for other in cards:
        if other in reach:
            if is_set((card, other), rules):
                return True
            near.append(other)
    return len(near) + 1 >= rules.min_run and any(
        is_run((card, *others), rules)
        for size in range(rules.min_run - 1, 3)
        for others in combinations(near, size)
    )


@cache
def _within_reach(card: Card, mixed_runs: bool) -> frozenset[Card]:
    """The cards that could share a group of three with it, wherever an ace may go."""
    rules = Rules(jokers_in_sets=True, ace_high=True, mixed_runs=mixed_runs)
    trios = {other: (card, other, JOKER) for other in CARDS.values()}
    return frozenset(
        other for other, trio in trios.items() if is_set(trio, rules) or is_run(trio, rules)
    )


def legal_discards(hand: Cards, rules: Rules) -> tuple[Cards, ...]:
    """Each group in a hand once, as it would lie: the singles, then sets, then runs."""
    # NumPy's integers are cards too, but would overflow.
    return discards_in(tuple(sorted(map(index, hand))), rules)


def discards_in(hand: Cards, rules: Rules) -> tuple[Cards, ...]:
    """The same, for a hand as the engine keeps it."""
    groups: list[Cards] = []
    # Most hands hold no group, and one pass shows it.
    held, previous = 0, -1
    alike: Cards = ()
    for card in hand:
        groups.append((card,))
        if card >> 2 == previous >> 2:
            alike += (card,) if previous in alike else (previous, card)
        held, previous = held | 1 << card, card
    jokers = hand.count(JOKER)
    if jokers and rules.jokers_in_sets:
        groups += _sets(hand, True)
    elif alike:
        groups += _sets(alike, False)
    if _may_hold_a_run(held, jokers, rules):
        groups += _runs(hand, rules)
    has_twins = held.bit_count() < len(hand)
    return tuple(dict.fromkeys(groups) if has_twins else groups)


@lru_cache(maxsize=8192)
def _sets(cards: Cards, jokers_in_sets: bool) -> tuple[Cards, ...]:
    jokers = cards.count(JOKER)
    wild = cards[:jokers] if jokers_in_sets else ()
    pools = [wild + tuple(alike) for _, alike in groupby(cards[jokers:], rank)] or [wild]
    return tuple(each for pool in pools for each in _subsets(pool, 2))


def _may_hold_a_run(held: int, jokers: int, rules: Rules) -> bool:
    """`held` has a bit for each card, so the next card of a suit is four bits up."""
    if jokers > 1 or rules.min_run == 2 or rules.ace_high or rules.mixed_runs:
        return True
    next_up, two_up = held & held >> 4, held & held >> 8
    return bool(next_up | two_up if jokers else next_up & two_up)


def _runs(hand: Cards, rules: Rules) -> list[Cards]:
    jokers = hand.count(JOKER)
    pools = [hand[:jokers]] * len(SUIT_LETTERS)
    for card in hand[jokers:]:
        pools[0 if rules.mixed_runs else suit(card)] += (card,)
    return [run for pool in pools if len(pool) >= rules.min_run for run in _runs_in(pool, rules)]


@lru_cache(maxsize=8192)
def _runs_in(pool: Cards, rules: Rules) -> tuple[Cards, ...]:
    """For the jokers and the cards of one suit, which repeat far more often than whole hands."""
    runs = (as_run(cards, rules) for cards in _subsets(pool, rules.min_run))
    return tuple(run for run in runs if run and not is_set(run, rules))


def _subsets(pool: Cards, fewest: int) -> list[Cards]:
    return [cards for size in range(fewest, len(pool) + 1) for cards in combinations(pool, size)]


def _fault(cards: Cards, rules: Rules) -> str:
    """The rule that these cards come nearest to keeping."""
    real = [card for card in cards if card != JOKER]
    ranks = {rank(card) for card in real}
    if not cards:
        return "empty"
    if not real and len(cards) >= SHORTEST_WITH_A_JOKER:
        return "only_jokers"
    if len(ranks) <= 1:
        return "joker_in_two" if len(cards) == rules.min_run == 2 else "joker_in_set"
    if len(cards) < rules.min_run:
        return "two_ranks"
    if not suits_agree(real, rules):
        return "mixed"
    if len(ranks) < len(real):
        return "repeat"
    if any(all((each - start) % KING < len(cards) for each in ranks) for start in ranks):
        return "wraps" if rules.ace_high else "ace_high"
    return "gap"
