"""The best discard in a hand, and the best that each card from outside would make with it."""

from games.bots.judgement.house import House
from games.engine.cards import ACE, JOKER, KING
from games.engine.runs import SHORTEST_WITH_A_JOKER

CARD_SLOTS = 4 * KING + 4
# A shed is a discard as one number, which orders by points and then by size.
POINT = 16


def value_of(house: House, card: int) -> int:
    return min(card >> 2, house.top_value)


def total_of(house: House, cards: list[int]) -> int:
    top, total = house.top_value, 0
    for card in cards:
        total += min(card >> 2, top)
    return total


def sheds(house: House, hand: list[int]) -> tuple[int, list[int]]:
    """The hand's best shed; and by card, the best set or run with it in, or 0 for none."""
    top, jokers = house.top_value, hand.count(JOKER)
    best, with_card = min(jokers, 1), [0] * CARD_SLOTS
    for place in range(jokers, len(hand)):
        rank = hand[place] >> 2
        one, size = min(rank, top) * POINT + 1, 0
        for card in hand:
            size += card >> 2 == rank
        best = max(best, size * one)
        for card in range(4 * rank, 4 * rank + 4):
            with_card[card] = max(with_card[card], (size + 1) * one)
    rising = hand[jokers:]
    if house.ace_high:
        rising = rising + [card + 4 * KING for card in rising if card >> 2 == ACE]
    for place in range(len(rising)):
        best = max(best, _runs_from(house, rising[place:], jokers, with_card))
    return best, with_card


def _runs_from(house: House, rising: list[int], jokers: int, with_card: list[int]) -> int:
    """Note the runs whose lowest card is the first of these, and return the best."""
    low, suit, last_rank = rising[0] >> 2, rising[0] & 3, KING + house.ace_high
    suits = range(4) if house.mixed_runs else range(suit, suit + 1)
    best = points = size = held = 0
    for card in rising:
        high = card >> 2
        if (card & 3 != suit and not house.mixed_runs) or held >> high & 1:
            continue
        points, size, held = points + value_of(house, _as_dealt(card)), size + 1, held | 1 << high
        if max(high - low + 1, house.min_run) - size > jokers + 1:
            continue
        length = _length(house, high - low + 1, size)
        if length - size <= jokers:
            best = max(best, points * POINT + length)
        elif length - size == jokers + 1:
            with_card[JOKER] = max(with_card[JOKER], points * POINT + length)
        for rank in range(max(ACE, low - jokers - 1), min(last_rank, high + jokers + 1) + 1):
            length = _length(house, max(high, rank) - min(low, rank) + 1, size + 1)
            if length - size - 1 <= jokers and not held >> rank & 1:
                clubs = _as_dealt(4 * rank)
                shed = (points + value_of(house, clubs)) * POINT + length
                for each in suits:
                    with_card[clubs + each] = max(with_card[clubs + each], shed)
    return best


def _as_dealt(card: int) -> int:
    """An ace above the king is numbered as the next rank would be."""
    return card if card < CARD_SLOTS else card - 4 * KING


def _length(house: House, span: int, real_cards: int) -> int:
    """Of the shortest run that holds these cards, with jokers for the rest."""
    return span if real_cards >= house.min_run else max(span, SHORTEST_WITH_A_JOKER)
