"""Whether a turn holds on to points in order to land on a reduction."""

from typing import NamedTuple

from games.bots.position import Position
from games.bots.strong import strong
from games.engine import (
    JOKER,
    STOCK,
    Cards,
    Move,
    Turn,
    can_slap,
    card_values,
    hand_total,
    legal_discards,
    without,
)


class Reduction(NamedTuple):
    # The hand that would land on it.
    points: int
    at: int
    to: int


def reductions_ahead(position: Position) -> list[Reduction]:
    total, drops = position.totals[position.seat], position.view.rules.reductions_in_force
    return [Reduction(at - total, at, to) for at, to in drops.items() if at > total]


def aim_of(position: Position, turn: Turn) -> Reduction | None:
    """A reduction within reach, if at a table with none the bot would have kept fewer points."""
    kept = _points_after(position, turn)
    near = [each for each in reductions_ahead(position) if _leads_to(position, turn, each.points)]
    if not near:
        return None
    rules = position.view.rules.changed({"halving": False, "reductions": []})
    otherwise = strong(position._replace(view=position.view._replace(rules=rules)))
    if _points_after(position, otherwise) >= kept:
        return None
    return min(near, key=lambda each: abs(each.points - kept))


def _leads_to(position: Position, turn: Turn, points: int) -> bool:
    view = position.view
    kept = without(view.hand, turn.discard)
    if turn.draw == STOCK:
        return points - hand_total(kept, view.rules) in drawable_values(position, turn.discard)
    hand = (*kept, turn.draw)
    return hand_total(hand, view.rules) == points or bool(swap_for(position, hand, points))


def drawable_values(position: Position, discard: Cards) -> set[int]:
    """What the stock may bring, and no slapdown take away. A joker is too long a shot."""
    rules, unseen = position.view.rules, set(position.unseen) - {JOKER}
    values = card_values(rules)
    slapped = {values[card] for card in unseen if can_slap(discard, card, rules)}
    return {values[card] for card in unseen} - slapped


def swap_for(position: Position, hand: Cards, points: int) -> tuple[Cards, int] | None:
    """A discard from this hand, and the value of a draw, that would make it worth `points`."""
    if not position.has_next_turn:
        return None
    rules = position.view.rules
    for discard in reversed(legal_discards(hand, rules)):
        value = points - hand_total(without(hand, discard), rules)
        if value in drawable_values(position, discard):
            return discard, value
    return None


def _points_after(position: Position, move: Move) -> float:
    """A card from the stock counts as the average. A call counts as no points."""
    if not isinstance(move, Turn):
        return 0
    view = position.view
    drawn = position.average_unseen if move.draw == STOCK else hand_total([move.draw], view.rules)
    return view.hand_total - hand_total(move.discard, view.rules) + drawn
