"""What a card is good for."""

from games.bots.position import Position
from games.engine import (
    JOKER,
    Card,
    Cards,
    card_values,
    goes_with,
    hand_total,
    is_run,
    legal_discards,
    takeable,
)
from scoring.rules import Rules


def gifts(position: Position, discard: Cards) -> list[Card]:
    """The cards that it offers which go with those that the next player is known to hold."""
    rules, known = position.view.rules, position.view.known_cards[position.rivals[0]]
    return [card for card in takeable(discard, rules) if goes_with(card, known, rules)]


def best_group(card: Card, kept: Cards, rules: Rules) -> Cards:
    groups = [
        each for each in legal_discards((*kept, card), rules) if len(each) > 1 and card in each
    ]
    return max(groups, key=lambda cards: (hand_total(cards, rules), -len(cards)), default=())


def near_run(position: Position, card: Card, kept: Cards) -> Cards:
    """The card and a kept one, if a card that may still come would make them a run."""
    rules, coming = position.view.rules, set(position.unseen) - {JOKER}
    for partner in reversed(kept):
        is_short = partner != JOKER and not is_run((card, partner), rules)
        if is_short and any(is_run((card, partner, third), rules) for third in coming):
            return tuple(sorted((card, partner)))
    return ()


def is_low(position: Position, card: Card) -> bool:
    return card_values(position.view.rules)[card] < round(position.average_unseen)
