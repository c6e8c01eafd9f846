"""The features of each discard with each draw: the hand it leaves, and what it gives away.

A draw from the stock is described by the average over the cards that it may bring.
"""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.beliefs import Beliefs, stock_chances
from games.bots.judgement.house import House
from games.bots.judgement.memory import Sight, known_cards
from games.bots.judgement.network import Columns, Floats, cells, clip, put
from games.bots.judgement.shapes import CARD_SLOTS, POINT, sheds, total_of, value_of
from games.bots.judgement.stakes import Stakes
from games.engine.cards import JOKER, KING

_option = Columns()
# The hand after the draw.
TOTAL = _option.take(13)
OVER_CALLING = _option.take(20)
RANKS = _option.take(KING + 1)
SIZE = _option.take(8)
POINTS = _option.take()
WORTH = _option.take()
CALL = _option.take(4)
FROM_TARGET = _option.take(21)
TARGET_CHANCE = _option.take()
# The same hand after its best discard.
LEFT_OVER_CALLING = _option.take(22)
LEFT_SIZE = _option.take(5)
LEFT_POINTS = _option.take()
CALL_CHANCE = _option.take()
# The cards that are sure to be in it.
PROSPECTS = _option.take(9)
TAKEN = _option.take(3)
# The discard.
LOWEST_END = _option.take(11)
GIFT = _option.take(6)
# What the discard, and the highest card kept, would do for the next rival's hidden cards.
HIDDEN_PARTNERS = _option.take(4)
# What the last rival's hidden cards would do for the hand.
HIDDEN_COMING = _option.take(4)
OPTION_WIDTH = _option.width


class Outlook(NamedTuple):
    """What is worked out once for all the options of a turn."""

    house: House
    target: int
    winning: float
    worths: Floats
    safety: Floats
    # The chance that the stock's top card is each card; has each value; has at most each value.
    by_card: list[float]
    by_value: list[float]
    up_to_value: list[float]
    # The known cards of the rival who plays just before the bot.
    coming: list[int]
    # By rank: the hidden cards to expect of that rival, and of the next.
    coming_ranks: Floats
    next_ranks: Floats


def describe_options(
    house: House,
    sight: Sight,
    stakes: Stakes,
    beliefs: Beliefs,
    safety: Floats,
    discards: list[list[int]],
    slaps: bool,
) -> Floats:
    """A row for each discard and draw. The draws run stock first, then each takeable card."""
    outlook = _outlook(house, sight, stakes, beliefs, safety)
    draws = 1 + len(sight.takeable)
    wanted = sheds(house, known_cards(sight.memory, sight.rivals[0]))[1]
    rows = np.zeros((len(discards) * draws, OPTION_WIDTH), np.float32)
    for index, discard in enumerate(discards):
        kept = sight.hand.copy()
        first = index * draws
        for card in discard:
            kept.remove(card)
        for card in kept:
            rows[first, RANKS + (card >> 2)] += 1
        _describe_gift(outlook, sight, wanted, discard, cells(rows[first]))
        for draw in range(1, draws):
            rows[first + draw] = rows[first]
            _describe_taking(outlook, kept, sight.takeable[draw - 1], cells(rows[first + draw]))
        _describe_drawing(outlook, kept, slap_rank(house, discard) * slaps, cells(rows[first]))
    return rows


def lies_as_set(house: House, cards: list[int]) -> bool:
    """For a legal discard. A single card counts."""
    rank = max(cards) >> 2
    alike = len([c for c in cards if c >> 2 == rank or (c == JOKER and house.jokers_in_sets)])
    return alike == len(cards)


def slap_rank(house: House, discard: list[int]) -> int:
    """The rank that may be slapped onto a discard, or 0."""
    return max(discard) >> 2 if house.slapdown and lies_as_set(house, discard) else 0


def ends_of(house: House, discard: list[int]) -> list[int]:
    if house.take_any_from_set and lies_as_set(house, discard):
        return [card for place, card in enumerate(discard) if discard.index(card) == place]
    return [discard[0]] if discard[0] == discard[-1] else [discard[0], discard[-1]]


def _outlook(
    house: House, sight: Sight, stakes: Stakes, beliefs: Beliefs, safety: Floats
) -> Outlook:
    by_card = [float(chance) for chance in cells(stock_chances(sight, beliefs))]
    by_value = [0.0] * (KING + 1)
    for card in range(CARD_SLOTS):
        by_value[min(card >> 2, house.top_value)] += by_card[card]
    up_to_value = by_value.copy()
    for value in range(1, KING + 1):
        up_to_value[value] += up_to_value[value - 1]
    coming = known_cards(sight.memory, sight.rivals[-1])
    worths = cells(stakes.own)
    return Outlook(
        house,
        stakes.target,
        stakes.winning,
        worths,
        cells(safety),
        by_card,
        by_value,
        up_to_value,
        coming,
        cells(beliefs.ranks[-1]),
        cells(beliefs.ranks[0]),
    )


def _describe_gift(
    outlook: Outlook, sight: Sight, wanted: list[int], discard: list[int], row: Floats
) -> None:
    house = outlook.house
    ends, memory, seat = ends_of(house, discard), sight.memory, sight.rivals[0]
    fit, unseen, plausible, under_ceiling = 0, 0.0, 0.0, 0.0
    for card in ends:
        partners = outlook.next_ranks[card >> 2]
        row[HIDDEN_PARTNERS] = max(row[HIDDEN_PARTNERS], partners * 2)
        row[HIDDEN_PARTNERS + 1] += partners * value_of(house, card) / 3
        alike = float(sight.unseen[card & ~3 : (card | 3) + 1].sum()) / (3 * house.decks)
        fit, unseen = max(fit, wanted[card]), max(unseen, alike)
        alike *= 1 - float(memory.shunned[seat, card >> 2])
        plausible = max(plausible, alike)
        if value_of(house, card) <= memory.ceiling[seat]:
            under_ceiling = max(under_ceiling, alike)
    row[LOWEST_END + clip(value_of(house, min(ends)), 0, 10)] = 1
    for rank in range((min(ends) >> 2) + 1, KING + 1):
        drop = min(rank, house.top_value) - value_of(house, min(ends))
        row[HIDDEN_PARTNERS + 2] += outlook.next_ranks[rank] * drop / 10
    spread = ends[0] >> 2 != ends[-1] >> 2
    put(row, GIFT, [fit > 0, fit // POINT / 20, unseen, plausible, under_ceiling, spread])


def _describe_taking(outlook: Outlook, kept: list[int], card: int, row: Floats) -> None:
    house = outlook.house
    hand = kept.copy()
    hand.append(card)
    hand.sort()
    best, with_card = sheds(house, hand)
    row[RANKS + (card >> 2)] += 1
    put(row, TAKEN, [1.0, value_of(house, card) / 10, card == JOKER])
    _add_hand(outlook, kept, total_of(house, hand), len(hand), best, 1.0, row)
    _describe_prospects(outlook, hand, best, with_card, row)


def _describe_drawing(outlook: Outlook, kept: list[int], slaps: int, row: Floats) -> None:
    house, by_card = outlook.house, outlook.by_card
    total, size = total_of(house, kept), len(kept)
    best, with_card = sheds(house, kept)
    for rank in range(KING + 1):
        value = min(rank, house.top_value)
        plain, chance = max(best, value * POINT + 1), 0.0
        slapped = rank == slaps and rank > 0
        for card in range(4 * rank, 4 * rank + 4):
            if with_card[card] <= plain or slapped:
                chance += by_card[card]
            elif by_card[card]:
                row[RANKS + rank] += by_card[card]
                _add_hand(
                    outlook, kept, total + value, size + 1, with_card[card], by_card[card], row
                )
        if slapped:
            _add_hand(outlook, kept, total, size, best, chance, row)
        elif chance:
            row[RANKS + rank] += chance
            _add_hand(outlook, kept, total + value, size + 1, plain, chance, row)
    _describe_prospects(outlook, kept, best, with_card, row)


def _add_hand(
    outlook: Outlook, kept: list[int], total: int, size: int, shed: int, chance: float, row: Floats
) -> None:
    """Add one hand that the turn may leave: `kept` and the drawn card, with its best `shed`."""
    house, target = outlook.house, outlook.target
    left, calling = total - shed // POINT, house.yaniv_max
    row[TOTAL + clip(total, 0, 12)] += chance
    row[OVER_CALLING + clip(total - calling, 0, 19)] += chance
    row[SIZE + size] += chance
    row[POINTS] += chance * total / 20
    row[WORTH] += chance * outlook.worths[total] * 2
    row[LEFT_OVER_CALLING + clip(left - calling, -6, 15)] += chance
    row[LEFT_SIZE + clip(size - shed % POINT, 0, 4)] += chance
    row[LEFT_POINTS] += chance * left / 10
    if left <= calling:
        row[CALL_CHANCE] += chance * outlook.up_to_value[min(calling - left, KING)] * 2
    if total <= calling:
        cost = house.penalty + total * house.adds_hand
        catch = total - house.tie_is_safe
        safe, caught = outlook.safety[catch] if catch >= 0 else 1.0, outlook.worths[cost]
        row[CALL] += chance * safe
        row[CALL + 1] += chance * caught
        row[CALL + 2] += chance * (safe * outlook.winning + (1 - safe) * caught) * 2
        row[CALL + 3] += chance * (cost == target)
    if target:
        row[FROM_TARGET + clip(total - target, -10, 10)] += chance
        row[TARGET_CHANCE] += chance * _target_chance(outlook, kept, total, shed // POINT) * 4


def _target_chance(outlook: Outlook, kept: list[int], total: int, shed_points: int) -> float:
    """The best chance that one more turn lands the hand on the target."""
    short, top = outlook.target - total, outlook.house.top_value
    best = outlook.by_value[short + shed_points] if 0 <= short + shed_points <= top else 0.0
    for card in kept:
        needed = short + (card >> 2 if card >> 2 < top else top)
        if 0 <= needed <= top and outlook.by_value[needed] > best:
            best = outlook.by_value[needed]
    return best


def _describe_highest(outlook: Outlook, rank: int, row: Floats) -> None:
    """Players throw their highest cards first, so a partner comes sooner with few above it."""
    above = 0.0
    for higher in range(rank + 1, KING + 1):
        above += outlook.coming_ranks[higher]
    row[HIDDEN_PARTNERS + 3] = outlook.next_ranks[rank] * 2
    row[HIDDEN_COMING + 1] = outlook.coming_ranks[rank] * 2
    row[HIDDEN_COMING + 2] = outlook.coming_ranks[rank] * 4 / (1 + 2 * above)
    row[HIDDEN_COMING + 3] = above / 2


def _describe_prospects(
    outlook: Outlook, hand: list[int], best: int, with_card: list[int], row: Floats
) -> None:
    """How likely the cards are to find partners, and what they would shed together."""
    top = outlook.house.top_value
    outs = partners = gain = 0.0
    for card in range(CARD_SLOTS):
        if with_card[card]:
            chance = outlook.by_card[card]
            own_points = with_card[card] // POINT - min(card >> 2, top)
            outs += chance
            partners += chance * own_points
            gain += chance * max(0, own_points - best // POINT)
    coming = coming_next = 0
    for card in outlook.coming:
        coming_next = max(0, with_card[card] // POINT - min(card >> 2, top))
        coming = max(coming, coming_next)
    paired = ranks = 0
    for place, card in enumerate(hand):
        repeats = place > 0 and hand[place - 1] >> 2 == card >> 2
        paired += min(card >> 2, top) * repeats
        ranks += not repeats and card != JOKER
        row[HIDDEN_COMING] += outlook.coming_ranks[card >> 2] * min(card >> 2, top) / 3
    if len(hand):
        _describe_highest(outlook, hand[-1] >> 2, row)
    prospects = [outs * 3, partners / 2, gain, coming / 10, coming_next / 10, paired / 10]
    put(row, PROSPECTS, prospects)
    put(row, PROSPECTS + len(prospects), [ranks / 3, best // POINT / 10, best % POINT / 2])
