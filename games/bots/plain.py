"""The players that follow a few fixed habits."""

from bisect import bisect_left

from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Cards,
    Move,
    Turn,
    Yaniv,
    card_values,
    goes_with,
    hand_total,
    rank,
    without,
)
from scoring.rules import Rules

LOW_CARD = 3


def weak(position: Position) -> Move:
    """A beginner: sees pairs but no runs, and takes only a card that is nearly free."""
    view, legal = position.view, position.legal
    if legal.yaniv:
        return Yaniv()
    values, highest = card_values(view.rules), view.hand[-1]
    discard = tuple(card for card in view.hand if rank(card) == rank(highest) and card != JOKER)
    offered = sorted(position.legal.takeable_with(discard))
    takes = offered and values[offered[0]] <= 1 and not position.runs_long
    return Turn(discard or (highest,), offered[0] if takes else STOCK, slapdown=False)


def normal(position: Position) -> Move:
    """The yardstick that every other bot is measured against, so its play must not change."""
    return Yaniv() if position.legal.yaniv else greedy_turn(position)


def greedy_turn(position: Position) -> Turn:
    """Shed the most points."""
    hand, rules = position.view.hand, position.view.rules
    # Of the single cards, only the first that is worth the most can be the one.
    highest = card_values(rules)[hand[-1]]
    discard: Cards = (hand[bisect_left(hand, 4 * highest)],)
    for cards in position.legal.discards:
        if len(cards) > 1 and _greed(cards, rules) > _greed(discard, rules):
            discard = cards
    return turn_with(position, discard)


def _greed(cards: Cards, rules: Rules) -> tuple[int, int, int]:
    return hand_total(cards, rules), -cards.count(JOKER), len(cards)


def turn_with(position: Position, discard: Cards) -> Turn:
    """Take the lowest card that is low or that fits the cards kept, or else the stock."""
    view = position.view
    for card in sorted(position.legal.takeable_with(discard)):
        is_low = rank(card) <= LOW_CARD
        if is_low or goes_with(card, without(view.hand, discard), view.rules):
            return Turn(discard, STOCK if position.runs_long else card)
    return Turn(discard, STOCK)
