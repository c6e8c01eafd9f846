"""The rivals that the bot practises against: a family of habits, with `normal` as one member."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.bots.judgement.house import House
from games.bots.judgement.memory import FROM_STOCK
from games.bots.judgement.shapes import POINT, sheds, total_of, value_of
from games.engine.cards import JOKER, KING

# What decides a player's moves: the habits of their style, or one version of the networks.
HABITS, LEARNING, PAST, RELEASED = range(4)


class Style(NamedTuple):
    mind: int = HABITS
    takes_up_to: int = 3
    takes_partners: bool = True
    # Chooses the discard together with the draw, so keeps the partner of a card on offer.
    plans: bool = False
    # While a rival holds this many cards or fewer, calls only on `safe_hand` or less.
    wary_of: int = 0
    safe_hand: int = 2
    slips: float = 0.0


def random_style(rng: Random) -> Style:
    return Style(
        takes_up_to=rng.choice((1, 2, 2, 3, 3, 4, 5, 6)),
        takes_partners=rng.random() < 0.8,
        plans=rng.random() < 0.5,
        wary_of=rng.choice((0, 0, 0, 1, 2, 2, 3)),
        safe_hand=rng.randint(1, 4),
        slips=rng.choice((0.0, 0.0, 0.0, 0.03, 0.15)),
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
    return fewest_cards > style.wary_of or total <= style.safe_hand


def habitual_turn(
    house: House, style: Style, hand: list[int], discards: list[list[int]], takeable: list[int]
) -> tuple[int, int]:
    """The place of a discard in `discards`, and the card to take or `FROM_STOCK`."""
    if np.random.random() < style.slips:
        return np.random.randint(len(discards)), FROM_STOCK
    orders = [(total_of(house, each) * 8 - each.count(JOKER)) * 8 + len(each) for each in discards]
    richest = orders.index(max(orders))
    taken = _take(house, style, _kept(hand, discards[richest]), takeable)
    if style.plans and taken == FROM_STOCK:
        return _plan(house, hand, discards, takeable, richest)
    return richest, taken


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
    house: House, hand: list[int], discards: list[list[int]], takeable: list[int], richest: int
) -> tuple[int, int]:
    """Hold the best discard back for a turn, if a card on offer makes two turns shed more."""
    best, turn = 0, (richest, FROM_STOCK)
    for index, discard in enumerate(discards):
        next_shed, with_card = sheds(house, _kept(hand, discard))
        now = total_of(house, discard)
        if index == richest and now + next_shed // POINT - 3 >= best:
            best, turn = now + next_shed // POINT - 3, (index, FROM_STOCK)
        for card in takeable:
            points = now + with_card[card] // POINT - value_of(house, card)
            if with_card[card] and points > best:
                best, turn = points, (index, card)
    return turn
