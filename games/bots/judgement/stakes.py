"""What each way of ending this round does to the chance of winning the match."""

from typing import NamedTuple

import numpy as np

from games.bots.judgement.endings import MOST_POINTS
from games.bots.judgement.house import (
    ASSAFERS,
    EVERYONE,
    HAND_TOTALS,
    LOWEST,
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
    rival_targets: Ints


def stakes_of(house: House, own_row: int, bonus_due: bool, rival_rows: Ints) -> Stakes:
    usual = np.empty((len(rival_rows), house.rival_cases.shape[1]), np.float32)
    for rival, row in enumerate(rival_rows):
        usual[rival] = house.rival_points @ house.rival_cases[rows_after(house, row)]
    all_rivals = _product(usual, -1)
    own_rows = rows_after(house, own_row)
    own = house.own_cases[own_rows] @ all_rivals
    usual_own = house.own_cases[own_row] / 2 + house.rival_points @ house.own_cases[own_rows] / 2
    par = float((usual_own * all_rivals).sum())

    rivals = np.empty((len(rival_rows), MOST_POINTS), np.float32)
    scale = float(own[:USUAL_POINTS].max() - own[:USUAL_POINTS].min()) + 1e-30
    for rival, row in enumerate(rival_rows):
        others = (usual_own * _product(usual, rival)).astype(np.float32)
        rivals[rival] = house.rival_cases[rows_after(house, row)] @ others
        scale += float(rivals[rival, :USUAL_POINTS].max() - rivals[rival, :USUAL_POINTS].min()) / 2

    winning_row = max(0, own_row - house.bonus) if bonus_due else own_row
    winning = (float(house.own_cases[winning_row] @ all_rivals) - par) / scale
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
        np.array([_target(house, row) for row in rival_rows]),
    )


def worth(house: House, stakes: Stakes, own_row: int, rival_rows: Ints) -> float:
    """Of a round that leaves these rows."""
    chance = float(house.own_cases[own_row] @ _product(house.rival_cases[rival_rows], -1))
    return (chance - stakes.par) / stakes.scale


def call_worth(house: House, stakes: Stakes, total: int, beliefs: Floats) -> float:
    """The worth of calling now, over every hand that each rival may hold."""
    rivals, cases = len(beliefs), house.rival_cases.shape[1]
    # By hand total, rival and case: a rival's factor over that hand and all higher ones.
    at_least = np.empty((total + 2, rivals, cases), np.float32)
    # By rival and case: their factor over the hands that let the call succeed.
    beaten = np.empty((rivals, cases), np.float32)
    for rival, row in enumerate(stakes.rival_rows):
        factors = house.rival_cases[rows_after(house, row)[:HAND_TOTALS]]
        at_least[total + 1, rival] = beliefs[rival, total + 1 :] @ factors[total + 1 :]
        for hand in range(total, -1, -1):
            factor = factors[0 if house.spared == ASSAFERS else hand]
            at_least[hand, rival] = at_least[hand + 1, rival] + beliefs[rival, hand] * factor
        beaten[rival] = at_least[total + 1, rival]
        if house.tie_is_safe:
            beaten[rival] += beliefs[rival, total] * factors[0 if house.tie_is_shared else total]
    safe_from = total if house.tie_is_safe else total + 1
    caught = _caught(house, house.rival_cases[stakes.rival_rows], beliefs, at_least, safe_from)
    caught_row = row_after(house, stakes.own_row, house.penalty + total * house.adds_hand)
    chance = house.own_cases[stakes.winning_row] @ _product(beaten, -1)
    chance += house.own_cases[caught_row] @ caught
    return (float(chance) - stakes.par) / stakes.scale


def _caught(
    house: House, unmoved: Floats, beliefs: Floats, at_least: Floats, safe_from: int
) -> Floats:
    """The rivals' factor, over the deals in which one of them holds less than `safe_from`."""
    if house.spared < LOWEST:
        return _product(at_least[0], -1) - _product(at_least[safe_from], -1)
    if house.spared == EVERYONE:
        escapes = np.float32(beliefs[:, safe_from:].sum(axis=1).prod())
        return _product(unmoved, -1) * (np.float32(1) - escapes)
    # Summed over each lowest hand, and the first of them to hold it.
    caught = np.zeros(unmoved.shape[1], np.float32)
    for hand in range(safe_from):
        factors = at_least[hand].copy()
        if house.spared == LOWEST:
            for rival in range(len(beliefs)):
                factors[rival] = at_least[hand + 1, rival] + beliefs[rival, hand] * unmoved[rival]
        for first in range(len(beliefs)):
            caught += beliefs[first, hand] * unmoved[first] * _product(factors, first)
            factors[first] = at_least[hand + 1, first]
    return caught


def showdown_worths(house: House, stakes: Stakes, beliefs: Floats) -> Floats:
    """By own hand total: the worth of a round that ends now, with no caller."""
    factors = np.empty((len(beliefs), house.rival_cases.shape[1]), np.float32)
    for rival, row in enumerate(stakes.rival_rows):
        factors[rival] = beliefs[rival] @ house.rival_cases[rows_after(house, row)[:HAND_TOTALS]]
    chances = house.own_cases[rows_after(house, stakes.own_row)] @ _product(factors, -1)
    return ((chances - stakes.par) / stakes.scale).astype(np.float32)


def _product(rows: Floats, skipped: int) -> Floats:
    product = np.ones(rows.shape[1], np.float32)
    for index in range(len(rows)):
        if index != skipped:
            product *= rows[index]
    return product


def _target(house: House, row: int) -> int:
    for points in range(1, USUAL_POINTS + 1):
        if house.reduced[row + points] < min(row + points, house.reduced[-1]):
            return points
    return 0
