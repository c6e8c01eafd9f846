"""Other styles of play, to measure a bot against more than the yardstick."""

from collections import Counter

from games.bots.plain import LOW_CARD, greedy_turn, turn_with
from games.bots.position import Position
from games.engine import (
    STOCK,
    Cards,
    Move,
    Turn,
    View,
    Yaniv,
    card_values,
    hand_total,
    legal_discards,
    without,
)
from scoring.rules import Rules

SAFE_HAND = 2
FEW_CARDS = 2
HIGHEST_RISK = 0.3
HELD_SHARE = 0.3
LESSER_OF_TWO = 0.6
CALLABLE_BONUS = 20
# How much less likely a hidden card is for each point on it, once its holder has had a few turns.
FADE_PER_POINT = 0.7


def cautious(position: Position) -> Move:
    """Plays like `normal`, but while anyone is down to two cards it calls only on 2 or less."""
    view = position.view
    threatened = any(view.card_counts[seat] <= FEW_CARDS for seat in position.rivals)
    safe = view.hand_total <= SAFE_HAND or not threatened or position.runs_long
    return Yaniv() if position.legal.yaniv and safe else greedy_turn(position)


def late(position: Position) -> Move:
    """Plays like `normal`, but calls only on 2 or less, and so lies in wait for other callers."""
    ready = position.view.hand_total <= SAFE_HAND or position.runs_long
    return Yaniv() if position.legal.yaniv and ready else greedy_turn(position)


def hoarder(position: Position) -> Move:
    """Plays like `normal`, but holds on to its sets and runs while it has a lone card to throw."""
    view, legal = position.view, position.legal
    if legal.yaniv:
        return Yaniv()
    grouped = {card for cards in legal.discards if len(cards) > 1 for card in cards}
    values = card_values(view.rules)
    lone = [card for card in view.hand if card not in grouped and values[card] > LOW_CARD]
    return turn_with(position, (lone[-1],)) if lone else greedy_turn(position)


def lookahead(position: Position) -> Move:
    """Looks one turn ahead, remembers the cards it has seen, and estimates the risk of Assaf."""
    view, legal = position.view, position.legal
    if legal.yaniv and (
        not view.hand or position.runs_long or _assaf_risk(position) < HIGHEST_RISK
    ):
        return Yaniv()
    average = position.average_unseen
    turns = [turn for turn in legal.turns() if turn.draw == STOCK or not position.runs_long]
    return min(turns, key=lambda turn: _cost(view, turn, average))


def _cost(view: View, turn: Turn, average_card: float) -> float:
    """The points left after the next turn's best discard, plus a share of those held until then."""
    rules, kept = view.rules, without(view.hand, turn.discard)
    if turn.draw == STOCK:
        total, shed = hand_total(kept, rules), _best_shed(kept, rules)
        # Of the new card and the best discard, the lesser stays in the hand.
        left = total - shed + LESSER_OF_TWO * min(average_card, shed)
        return left + HELD_SHARE * (total + average_card) + len(kept)
    hand = tuple(sorted((*kept, turn.draw)))
    total = hand_total(hand, rules)
    if total <= rules.yaniv_max:
        return total - CALLABLE_BONUS
    return total - _best_shed(hand, rules) + HELD_SHARE * total + len(kept)


def _best_shed(hand: Cards, rules: Rules) -> int:
    return max((hand_total(cards, rules) for cards in legal_discards(hand, rules)), default=0)


def _assaf_risk(position: Position) -> float:
    view, unseen = position.view, position.unseen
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

    safety = 1.0
    for seat in position.rivals:
        known = view.known_cards[seat]
        room = position.highest_catch - hand_total(known, view.rules)
        safety *= 1 - at_most(room, view.card_counts[seat] - len(known))
    return 1 - safety
