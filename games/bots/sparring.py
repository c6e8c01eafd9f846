"""Other styles of play, to measure a bot against more than the yardstick."""

from collections import Counter
from math import prod

from games.bots.plain import greedy_turn
from games.bots.position import Position
from games.engine import (
    STOCK,
    Cards,
    Move,
    Turn,
    View,
    Yaniv,
    card_values,
    full_deck,
    hand_total,
    legal_discards,
    without,
)
from scoring.rules import Rules

SAFE_HAND = 2
FEW_CARDS = 2
HIGHEST_RISK = 0.3
# How much less likely a hidden card is for each point on it, once its holder has had a few turns.
FADE_PER_POINT = 0.7


def cautious(position: Position) -> Move:
    """Plays like `normal`, but while anyone is down to two cards it calls only on 2 or less."""
    view = position.view
    threatened = any(view.card_counts[seat] <= FEW_CARDS for seat in _rivals(view))
    safe = view.hand_total <= SAFE_HAND or not threatened or position.runs_long
    return Yaniv() if position.legal.yaniv and safe else greedy_turn(position)


def lookahead(position: Position) -> Move:
    """Looks one turn ahead, remembers the cards it has seen, and estimates the risk of Assaf."""
    view, legal = position.view, position.legal
    seen = sum((view.known_cards[s] for s in _rivals(view)), view.hand + view.discard + view.buried)
    unseen = without(full_deck(view.rules, view.decks), seen)
    if legal.yaniv and (
        not view.hand or position.runs_long or _assaf_risk(view, unseen) < HIGHEST_RISK
    ):
        return Yaniv()
    values = card_values(view.rules)
    average = sum(values[card] for card in unseen) / len(unseen)

    def cost(turn: Turn) -> float:
        kept = without(view.hand, turn.discard)
        if turn.draw == STOCK:
            # The new card is the next to go, if it is worse than what would go anyway.
            left = hand_total(kept, view.rules) - _best_shed(kept, view.rules)
            gamble = 0.6 * min(average, _best_shed(kept, view.rules))
            return left + gamble + 0.3 * (hand_total(kept, view.rules) + average) + len(kept)
        hand = tuple(sorted((*kept, turn.draw)))
        total = hand_total(hand, view.rules)
        if total <= view.rules.yaniv_max:
            return total - 20
        return 1.3 * total - _best_shed(hand, view.rules) + len(kept)

    draws = (STOCK,) if position.runs_long else legal.draws
    return min((Turn(cards, draw) for cards in legal.discards for draw in draws), key=cost)


def _rivals(view: View) -> list[int]:
    return [seat for seat in view.seats_in if seat != view.seat]


def _best_shed(hand: Cards, rules: Rules) -> int:
    return max((hand_total(cards, rules) for cards in legal_discards(hand, rules)), default=0)


def _assaf_risk(view: View, unseen: Cards) -> float:
    values = card_values(view.rules)
    fade = FADE_PER_POINT ** min(1, len(view.turns) / len(view.seats_in) / 6)
    weights = {v: n * fade**v for v, n in Counter(values[card] for card in unseen).items()}
    whole = sum(weights.values())

    def at_most(points: int, cards: int) -> float:
        if points < 0 or not cards:
            return points >= 0
        sums = [1.0] + [0.0] * points
        for _ in range(cards):
            sums = [
                sum(sums[total - v] * weight for v, weight in weights.items() if v <= total) / whole
                for total in range(points + 1)
            ]
        return sum(sums)

    return 1 - prod(
        1
        - at_most(
            view.hand_total - hand_total(view.known_cards[seat], view.rules),
            view.card_counts[seat] - len(view.known_cards[seat]),
        )
        for seat in _rivals(view)
    )
