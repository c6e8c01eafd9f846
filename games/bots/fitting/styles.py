"""The rivals that the bot practises against: a family of habits, with `normal` as one member."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.bots.judgement.house import House
from games.bots.judgement.memory import FROM_STOCK
from games.bots.judgement.shapes import POINT, sheds, total_of, value_of
from games.engine.cards import JOKER, KING

# No hand holds more cards, so a player who is wary of this many is always wary.
ANY_HAND = 7


class Style(NamedTuple):
    # Played by the networks, whatever the other fields say.
    learner: bool = False
    takes_up_to: int = 3
    takes_partners: bool = True
    # Chooses the discard together with the draw, so keeps the partner of a card on offer.
    plans: bool = False
    # Holds on to sets and runs while there is a lone card worth this much or more to throw.
    hoards_from: int = KING + 1
    # Discards no more cards than this at once.
    largest_group: int = ANY_HAND
    # While a rival holds this many cards or fewer, calls only on `safe_hand` or less.
    wary_of: int = 0
    safe_hand: int = 2
    # The share of chances to call that it lets go by, and of turns that it plays at random.
    hesitates: float = 0.0
    slips: float = 0.0


def random_style(rng: Random) -> Style:
    return Style(
        takes_up_to=rng.choice((0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7)),
        takes_partners=rng.random() < 0.8,
        plans=rng.random() < 0.5,
        hoards_from=rng.randint(3, 8) if rng.random() < 0.2 else KING + 1,
        largest_group=rng.randint(1, 2) if rng.random() < 0.06 else ANY_HAND,
        wary_of=rng.choice((0, 0, 0, 0, 1, 2, 2, 3, ANY_HAND, ANY_HAND)),
        safe_hand=rng.randint(1, 4),
        hesitates=rng.choice((0.2, 0.5)) if rng.random() < 0.1 else 0.0,
        slips=rng.choice((0.03, 0.15, 0.4)) if rng.random() < 0.3 else 0.0,
    )


def list_discards(house: House, hand: list[int]) -> list[list[int]]:
    """The engine's legal discards in a form that compiles, with the same cards at the ends."""
    groups = [[card] for place, card in enumerate(hand) if hand.index(card) == place]
    for chosen in range(3, 1 << len(hand)):
        size = jokers = suits = ranks = low = high = 0
        repeats = False
        for place, card in enumerate(hand):
            if chosen >> place & 1:
                size += 1
                if card == JOKER:
                    jokers += 1
                else:
                    high = card >> 2
                    repeats = repeats or ranks >> high & 1 == 1
                    low, suits, ranks = low or high, suits | 1 << (card & 3), ranks | 1 << high
        is_set = size > 1 and low == high and (house.jokers_in_sets or not jokers)
        is_run = size > 2 and suits in (1, 2, 4, 8) and not repeats and high - low < size
        if is_set or is_run:
            cards = [card for place, card in enumerate(hand) if chosen >> place & 1]
            if not is_set:
                start, suit = min(low, KING + 1 - size), cards[-1] & 3
                cards = [(4 * r + suit) * (ranks >> r & 1) for r in range(start, start + size)]
            if cards not in groups:
                groups.append(cards)
    return groups


def calls(style: Style, total: int, fewest_cards: int) -> bool:
    feels_safe = fewest_cards > style.wary_of or total <= style.safe_hand
    return feels_safe and np.random.random() >= style.hesitates


def habitual_turn(
    house: House, style: Style, hand: list[int], discards: list[list[int]], takeable: list[int]
) -> tuple[int, int]:
    """The place of a discard in `discards`, and the card to take or `FROM_STOCK`."""
    if np.random.random() < style.slips:
        return np.random.randint(len(discards)), FROM_STOCK
    usual = _usual_discard(house, style, discards)
    taken = _take(house, style, _kept(hand, discards[usual]), takeable)
    if style.plans and taken == FROM_STOCK:
        return _plan(house, hand, discards, takeable, usual)
    return usual, taken


def _usual_discard(house: House, style: Style, discards: list[list[int]]) -> int:
    """The place of the one that sheds most, or of a hoarder's highest lone card."""
    grouped = [card for each in discards for card in each if len(each) > 1]
    best, best_place = (False, -1, 0, 0), 0
    for place, cards in enumerate(discards):
        points = total_of(house, cards)
        spares_hoard = cards[0] not in grouped and points >= style.hoards_from
        merit = (spares_hoard, points, -cards.count(JOKER), len(cards))
        if merit > best and len(cards) <= style.largest_group:
            best, best_place = merit, place
    return best_place


def _kept(hand: list[int], discard: list[int]) -> list[int]:
    kept = hand.copy()
    for card in discard:
        kept.remove(card)
    return kept


def _take(house: House, style: Style, kept: list[int], takeable: list[int]) -> int:
    with_card, jokers = sheds(house, kept)[1], kept.count(JOKER)
    for card in sorted(takeable):
        fits = with_card[card] > 0 or jokers >= (1 if house.jokers_in_sets else 2)
        if value_of(house, card) <= style.takes_up_to or (fits and style.takes_partners):
            return card
    return FROM_STOCK


def _plan(
    house: House, hand: list[int], discards: list[list[int]], takeable: list[int], usual: int
) -> tuple[int, int]:
    """Hold the best discard back for a turn, if a card on offer makes two turns shed more."""
    best, turn = 0, (usual, FROM_STOCK)
    for index, discard in enumerate(discards):
        next_shed, with_card = sheds(house, _kept(hand, discard))
        now = total_of(house, discard)
        if index == usual and now + next_shed // POINT - 3 >= best:
            best, turn = now + next_shed // POINT - 3, (index, FROM_STOCK)
        for card in takeable:
            points = now + with_card[card] // POINT - value_of(house, card)
            if with_card[card] and points > best:
                best, turn = points, (index, card)
    return turn
