"""What each way of ending this round does to the chance of winning the match.

To win is to outlast every rival. Each player's exit is taken as independent of the others', so
the chance is a sum, over the stages of the match, of a product over the players.
"""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.house import (
    HAND_TOTALS,
    MOST_POINTS,
    STAGES,
    House,
    row_after,
    rows_after,
)
from games.bots.judgement.network import Floats, Ints

USUAL_POINTS = 40


class Stakes(NamedTuple):
    """A worth is the chance of winning, less `par`, over `scale`: all matches then look alike."""

    own_row: int
    # After a successful call, with any bonus that is due.
    winning_row: int
    rival_rows: Ints
    par: float
    scale: float
    # The worth of each number of points for the bot, and of a successful call.
    own: Floats
    winning: float
    # By rival and their points.
    rivals: Floats
    # The points that would land the bot on the next reduction, or 0 if none is near.
    target: int


def stakes_of(house: House, own_row: int, bonus_due: bool, rival_rows: Ints) -> Stakes:
    gone = np.empty((len(rival_rows), STAGES), np.float32)
    for rival, row in enumerate(rival_rows):
        gone[rival] = house.rival_points @ house.rival_gone[rows_after(house, row)]
    all_gone = _product(gone, -1)
    own_rows = rows_after(house, own_row)
    own = house.own_exit[own_rows] @ all_gone
    own_exit = house.own_exit[own_row] / 2 + house.rival_points @ house.own_exit[own_rows] / 2
    par = float((own_exit * all_gone).sum())

    rivals = np.empty((len(rival_rows), MOST_POINTS), np.float32)
    scale = float(own[:USUAL_POINTS].max() - own[:USUAL_POINTS].min()) + 1e-30
    for rival, row in enumerate(rival_rows):
        others = (own_exit * _product(gone, rival)).astype(np.float32)
        rivals[rival] = house.rival_gone[rows_after(house, row)] @ others
        scale += float(rivals[rival, :USUAL_POINTS].max() - rivals[rival, :USUAL_POINTS].min()) / 2

    winning_row = max(0, own_row - house.bonus) if bonus_due else own_row
    winning = (float(house.own_exit[winning_row] @ all_gone) - par) / scale
    own, rivals = (own - par) / scale, (rivals - par) / scale
    return Stakes(
        own_row,
        winning_row,
        rival_rows,
        par,
        scale,
        own.astype(np.float32),
        winning,
        rivals.astype(np.float32),
        _target(house, own_row),
    )


def worth(house: House, stakes: Stakes, own_row: int, rivals_gone: Floats) -> float:
    return (float(house.own_exit[own_row] @ rivals_gone) - stakes.par) / stakes.scale


def call_worth(house: House, stakes: Stakes, total: int, beliefs: Floats) -> float:
    """The worth of calling now, over every hand that each rival may hold."""
    beaten = np.ones(STAGES, np.float32)
    caught_or_not = np.ones(STAGES, np.float32)
    for rival, row in enumerate(stakes.rival_rows):
        gone = house.rival_gone[rows_after(house, row)[:HAND_TOTALS]]
        higher = beliefs[rival, total + 1 :] @ gone[total + 1 :]
        if house.spares_assafers:
            gone[: total + 1] = house.rival_gone[row]
        beaten *= higher
        caught_or_not *= beliefs[rival] @ gone
    caught_row = row_after(house, stakes.own_row, house.penalty + total * house.adds_hand)
    if_caught = float(house.own_exit[caught_row] @ (caught_or_not - beaten))
    return worth(house, stakes, stakes.winning_row, beaten) + if_caught / stakes.scale


def _product(rows: Floats, skipped: int) -> Floats:
    product = np.ones(STAGES, np.float32)
    for index in range(len(rows)):
        if index != skipped:
            product *= rows[index]
    return product


def _target(house: House, row: int) -> int:
    for points in range(1, USUAL_POINTS + 1):
        if house.reduced[row + points] < min(row + points, house.reduced[-1]):
            return points
    return 0
