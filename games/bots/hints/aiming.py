"""Whether a turn holds on to points in order to land on a reduction."""

from typing import NamedTuple

from games.bots.position import Position
from games.bots.strong import strong
from games.engine import STOCK, Move, Turn, hand_total

# A hand this near to a reduction can get there in a turn or two.
WITHIN_REACH = 10


class Reduction(NamedTuple):
    # The hand that would land on it.
    points: int
    at: int
    to: int


def reductions_ahead(position: Position) -> list[Reduction]:
    total, drops = position.totals[position.seat], position.view.rules.reductions_in_force
    return [Reduction(at - total, at, to) for at, to in drops.items() if at > total]


def aim_of(position: Position, turn: Turn) -> Reduction | None:
    """The nearest reduction, if at a table with none the bot would have kept fewer points."""
    kept = _points_after(position, turn)
    near = [each for each in reductions_ahead(position) if abs(each.points - kept) <= WITHIN_REACH]
    if not near:
        return None
    rules = position.view.rules.changed({"halving": False, "reductions": []})
    otherwise = strong(position._replace(view=position.view._replace(rules=rules)))
    if _points_after(position, otherwise) >= kept:
        return None
    return min(near, key=lambda each: abs(each.points - kept))


def _points_after(position: Position, move: Move) -> float:
    """A card from the stock counts as the average. A call counts as no points."""
    if not isinstance(move, Turn):
        return 0
    view = position.view
    drawn = position.average_unseen if move.draw == STOCK else hand_total([move.draw], view.rules)
    return view.hand_total - hand_total(move.discard, view.rules) + drawn
