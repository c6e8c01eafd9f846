"""The players that follow a few fixed habits."""

from games.bots.position import Position
from games.engine import (
    JOKER,
    STOCK,
    Card,
    Cards,
    Move,
    Turn,
    Yaniv,
    card_values,
    hand_total,
    legal_discards,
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
    offered = sorted(position.takeable_with(discard))
    takes = offered and values[offered[0]] <= 1 and not position.runs_long
    return Turn(discard or (highest,), offered[0] if takes else STOCK, slapdown=False)


def normal(position: Position) -> Move:
    """The yardstick that every other bot is measured against, so its play must not change."""
    return Yaniv() if position.legal.yaniv else greedy_turn(position)


def greedy_turn(position: Position) -> Turn:
    """Shed the most points."""
    rules = position.view.rules
    discard = max(
        position.legal.discards,
        key=lambda cards: (hand_total(cards, rules), -cards.count(JOKER), len(cards)),
    )
    return turn_with(position, discard)


def turn_with(position: Position, discard: Cards) -> Turn:
    """Take the lowest card that is low or that fits the cards kept, or else the stock."""
    view, rules = position.view, position.view.rules
    if not position.runs_long:
        kept, values = without(view.hand, discard), card_values(rules)
        for card in sorted(position.takeable_with(discard)):
            if values[card] <= LOW_CARD or groups_with(card, kept, rules):
                return Turn(discard, card)
    return Turn(discard, STOCK)


def groups_with(card: Card, kept: Cards, rules: Rules) -> list[Cards]:
    """The sets and runs that a card would make with these."""
    groups = legal_discards(tuple(sorted((*kept, card))), rules)
    return [group for group in groups if len(group) > 1 and card in group]
