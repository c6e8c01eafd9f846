"""The reasons for a turn, in the order in which they are told."""

from collections.abc import Iterator, Sequence

from games.bots.hints.aiming import Reduction
from games.bots.hints.drawing import hopes, prospects, stock_reason, take_reason
from games.bots.hints.reasons import Reason, reason
from games.bots.hints.shedding import kept_points, shed_reason
from games.bots.position import Position
from games.engine import (
    STOCK,
    Turn,
    without,
)


def turn_reasons(
    position: Position, turn: Turn, names: Sequence[str], aim: Reduction | None
) -> Iterator[Reason]:
    kept = without(position.view.hand, turn.discard)
    stock_left = position.view.stock_count - (turn.draw == STOCK)
    if aim:
        yield reason("aim", **aim._asdict())
    yield shed_reason(position, turn.discard)
    yield from kept_points(position, turn, names, aim)
    if turn.draw == STOCK:
        yield stock_reason(position, turn)
        yield from hopes(position, turn, aim)
    else:
        yield take_reason(position, turn.draw, kept, aim)
        yield from prospects(position, (*kept, turn.draw), aim)
    if position.stock_may_run_out and 0 < stock_left <= len(position.rivals):
        yield reason("stock_runs_out")
