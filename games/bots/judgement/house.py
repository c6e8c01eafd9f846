"""The rules as plain numbers, with the ways to win a match under them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.judgement.endings import (
    DUEL_FORM,
    MOST_POINTS,
    TABLE_FORM,
    Cases,
    Form,
    highest_total,
    reduced_rows,
    round_points,
    winning_cases,
)
from games.bots.judgement.network import Floats, Ints
from games.engine import card_values
from scoring.rules import MAX_ROUNDS, Rules

HAND_TOTALS = 64
# Whom an Assaf spares.
NONE_SPARED, ASSAFERS, LOWEST, FIRST_LOWEST, EVERYONE = range(5)
SPARED = {
    "nobody": NONE_SPARED,
    "assafers": ASSAFERS,
    "lowest": LOWEST,
    "first_lowest": FIRST_LOWEST,
    "everyone": EVERYONE,
}


class House(NamedTuple):
    top_value: int
    yaniv_max: int
    penalty: int
    adds_hand: bool
    spared: int
    # Whether a call survives an equal hand, and whether that hand then scores 0.
    tie_is_safe: bool
    tie_is_shared: bool
    bonus: int
    hand_size: int
    decks: int
    jokers_in_sets: bool
    take_any_from_set: bool
    slapdown: bool
    min_run: int
    ace_high: bool
    mixed_runs: bool
    # By row: the row after any reduction. The last row is for everyone who is out.
    reduced: Ints
    # By row and case, as in `Cases`.
    own_cases: Floats
    rival_cases: Floats
    # The chance of each number of points in a rival's round.
    rival_points: Floats


@lru_cache(maxsize=16)
def house_of(
    rules: Rules, decks: int, is_duel: bool = False, rounds_left: int = MAX_ROUNDS
) -> House:
    """`rounds_left` is the most that can follow this one."""
    reduced, form = reduced_rows(rules, highest_total(rules)), DUEL_FORM if is_duel else TABLE_FORM
    return house_with(rules, decks, reduced, winning_cases(rules, is_duel, rounds_left), form)


def house_with(rules: Rules, decks: int, reduced: Ints, cases: Cases, rival_form: Form) -> House:
    return House(
        top_value=max(card_values(rules)),
        yaniv_max=rules.yaniv_max,
        penalty=rules.assaf_penalty,
        adds_hand=rules.assaf_adds_hand,
        spared=SPARED[rules.zero_on_assaf],
        tie_is_safe=rules.tie != "assaf",
        tie_is_shared=rules.tie == "shared",
        bonus=rules.third_yaniv_bonus,
        hand_size=rules.hand_size,
        decks=decks,
        jokers_in_sets=rules.jokers_in_sets,
        take_any_from_set=rules.take_any_from_set,
        slapdown=rules.slapdown,
        min_run=rules.min_run,
        ace_high=rules.ace_high,
        mixed_runs=rules.mixed_runs,
        reduced=reduced,
        own_cases=np.ascontiguousarray(cases.own),
        rival_cases=np.ascontiguousarray(cases.rival),
        rival_points=round_points(rules, rival_form),
    )


def row_after(house: House, row: int, points: int) -> int:
    return int(house.reduced[row + min(points, MOST_POINTS - 1)]) if points else row


def rows_after(house: House, row: int) -> Ints:
    """`row_after` for every number of points."""
    rows = house.reduced[row : row + MOST_POINTS].copy()
    rows[0] = row
    return rows
