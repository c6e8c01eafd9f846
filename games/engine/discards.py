"""Which cards may go down together, how they lie, and which of them can be taken."""

from functools import lru_cache
from itertools import combinations, groupby

from games.engine.cards import (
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
from games.engine.runs import SHORTEST_WITH_A_JOKER, as_run, rises, suits_agree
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
    if len(cards) < 2 or (JOKER in cards and not rules.jokers_in_sets):
        return False
    return len({rank(card) for card in cards if card != JOKER}) <= 1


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


def legal_discards(hand: Cards, rules: Rules) -> tuple[Cards, ...]:
    """Each group in a sorted hand once, as it would lie: the singles, then sets, then runs."""
    groups: list[Cards] = [(card,) for card in hand]
    # Most hands hold no group, and one pass shows it. `held` has a bit for each card, so the next
    # card of a suit is four bits up. A joker counts as `paired`, since it may stand in a set.
    held, previous, paired = 0, JOKER, False
    for card in hand:
        paired = paired or card >> 2 == previous >> 2
        held, previous = held | 1 << card, card
    if paired:
        groups += _sets(hand, rules)
    has_other_runs = rules.min_run == 2 or rules.ace_high or rules.mixed_runs
    if JOKER in hand or held & held >> 4 & held >> 8 or has_other_runs:
        groups += [run for run in _runs(hand, rules) if not is_set(run, rules)]
    return tuple(dict.fromkeys(groups) if paired else groups)


def _sets(hand: Cards, rules: Rules) -> list[Cards]:
    jokers = hand.count(JOKER)
    wild = hand[:jokers] if rules.jokers_in_sets else ()
    pools = [wild + tuple(cards) for _, cards in groupby(hand[jokers:], rank)] or [wild]
    return [cards for pool in pools if len(pool) > 1 for cards in _subsets(pool, 2)]


def _runs(hand: Cards, rules: Rules) -> list[Cards]:
    jokers = hand.count(JOKER)
    pools = [hand[:jokers]] * len(SUIT_LETTERS)
    for card in hand[jokers:]:
        pools[0 if rules.mixed_runs else suit(card)] += (card,)
    return [run for pool in pools if len(pool) >= rules.min_run for run in _runs_in(pool, rules)]


@lru_cache(maxsize=8192)
def _runs_in(pool: Cards, rules: Rules) -> tuple[Cards, ...]:
    """For the jokers and the cards of one suit, which repeat far more often than whole hands."""
    return tuple(run for cards in _subsets(pool, rules.min_run) if (run := as_run(cards, rules)))


@lru_cache(maxsize=1024)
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
