"""Which cards make a run, and in which order."""

from games.engine.cards import ACE, JOKER, KING, Card, Cards, rank, suit
from scoring.rules import Rules

# Whatever `min_run` is.
SHORTEST_WITH_A_JOKER = 3
HIGH_ACE = KING + 1
STANDARD = Rules()


def is_run(cards: Cards, rules: Rules = STANDARD) -> bool:
    """Whether the cards can be put in sequence, in whatever order they come."""
    return bool(as_run(cards, rules))


def as_run(cards: Cards, rules: Rules) -> Cards:
    """The cards rising, with spare jokers on top while there is room. Empty if they are no run."""
    size, shortest = len(cards), SHORTEST_WITH_A_JOKER if JOKER in cards else rules.min_run
    if not shortest <= size <= KING:
        return ()
    real = [card for card in cards if card != JOKER]
    if not real or not suits_agree(real, rules):
        return ()
    for ace in _ace_ranks(rules):
        by_rank = {_rank(card, ace): card for card in real}
        if len(by_rank) == len(real) and max(by_rank) - min(by_rank) < size:
            start = min(*by_rank, _last_start(size, rules))
            return tuple(by_rank.get(each, JOKER) for each in range(start, start + size))
    return ()


def rises(run: Cards, rules: Rules) -> bool:
    for ace in _ace_ranks(rules):
        starts = {_rank(card, ace) - place for place, card in enumerate(run) if card != JOKER}
        if len(starts) == 1 and ACE <= min(starts) <= _last_start(len(run), rules):
            return True
    return False


def suits_agree(real: list[Card], rules: Rules) -> bool:
    return rules.mixed_runs or len(set(map(suit, real))) == 1


def _ace_ranks(rules: Rules) -> tuple[int, ...]:
    return (ACE, HIGH_ACE) if rules.ace_high else (ACE,)


def _rank(card: Card, ace: int) -> int:
    return ace if rank(card) == ACE else rank(card)


def _last_start(size: int, rules: Rules) -> int:
    return (HIGH_ACE if rules.ace_high else KING) + 1 - size
