"""The best discard in a hand, and the best that each card from outside would make with it."""

from games.bots.judgement.house import House
from games.engine.cards import ACE, JOKER, KING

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
        best = max(best, _runs_from(hand, place, top, jokers, with_card))
    return best, with_card


def _runs_from(hand: list[int], place: int, top: int, jokers: int, with_card: list[int]) -> int:
    """Note the runs whose lowest card in the sorted hand is at `place`, and return the best."""
    low, suit = hand[place] >> 2, hand[place] & 3
    best = points = size = held = 0
    for card in hand[place:]:
        high = card >> 2
        if card & 3 != suit or held >> high & 1:
            continue
        points, size, held = points + min(high, top), size + 1, held | 1 << high
        length = max(high - low + 1, 3)
        if length - size > jokers + 1:
            continue
        if length - size <= jokers:
            best = max(best, points * POINT + length)
        else:
            with_card[JOKER] = max(with_card[JOKER], points * POINT + length)
        for rank in range(max(ACE, low - jokers - 1), min(KING, high + jokers + 1) + 1):
            length = max(max(high, rank) - min(low, rank) + 1, 3)
            if length - size - 1 <= jokers and not held >> rank & 1:
                shed = (points + min(rank, top)) * POINT + length
                with_card[4 * rank + suit] = max(with_card[4 * rank + suit], shed)
    return best
