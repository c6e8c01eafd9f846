"""The rules as plain numbers, and how long a total can be expected to last under them."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.judgement.network import Floats, Ints
from games.engine import card_values
from scoring.rules import Rules

# A total is kept as a row number. Bonuses can take it below zero, so zero is not the first row.
ZERO_ROW = 60
# The points that one round can bring: the highest call with the largest penalty stays below this.
MOST_POINTS = 128
HAND_TOTALS = 64
STAGES = 24
# The share of matches left to sheer luck, so that no lead looks safe enough to stop trying.
UPSETS = 0.08


class Form(NamedTuple):
    """A rough model of a player's rounds. It only has to rank totals sensibly."""

    wins: float
    caught: float
    usual_hand: float
    # How much likelier than chance it is to land on a reduction.
    aim: float


# The bot does better than this. Counting on that made it win less.
OWN_FORM = Form(wins=0.33, caught=0.05, usual_hand=11.5, aim=3)
RIVAL_FORM = Form(wins=0.27, caught=0.055, usual_hand=12, aim=1.2)


class House(NamedTuple):
    top_value: int
    yaniv_max: int
    penalty: int
    adds_hand: bool
    spares_assafers: bool
    bonus: int
    hand_size: int
    decks: int
    jokers_in_sets: bool
    take_any_from_set: bool
    slapdown: bool
    # By row: the row after any reduction. The last row is for everyone who is out.
    reduced: Ints
    # By row and stage of the match: the chance that the bot goes out then,
    own_exit: Floats
    # and the chance that a rival has gone before.
    rival_gone: Floats
    # The chance of each number of points in a rival's round.
    rival_points: Floats


@lru_cache(maxsize=64)
def house_of(rules: Rules, decks: int) -> House:
    out = ZERO_ROW + rules.limit + 1
    reduced = np.minimum(np.arange(out + MOST_POINTS), out)
    for at, to in rules.reductions_in_force.items():
        reduced[ZERO_ROW + at] = ZERO_ROW + to
    own, rival = (_survival(rules, reduced, form) for form in (OWN_FORM, RIVAL_FORM))
    # Two who go out in the same stage are as likely to go in either order.
    rival_gone = 1 - (rival[:, :-1] + rival[:, 1:]) / 2
    return House(
        top_value=max(card_values(rules)),
        yaniv_max=rules.yaniv_max,
        penalty=rules.assaf_penalty,
        adds_hand=rules.assaf_adds_hand,
        spares_assafers=rules.zero_on_assaf != "nobody",
        bonus=rules.third_yaniv_bonus,
        hand_size=rules.hand_size,
        decks=decks,
        jokers_in_sets=rules.jokers_in_sets,
        take_any_from_set=rules.take_any_from_set,
        slapdown=rules.slapdown,
        reduced=reduced,
        own_exit=np.ascontiguousarray(own[:, :-1] - own[:, 1:]),
        rival_gone=np.ascontiguousarray(rival_gone),
        rival_points=_points(rules, RIVAL_FORM),
    )


def row_after(house: House, row: int, points: int) -> int:
    return int(house.reduced[row + min(points, MOST_POINTS - 1)]) if points else row


def rows_after(house: House, row: int) -> Ints:
    """`row_after` for every number of points."""
    rows = house.reduced[row : row + MOST_POINTS].copy()
    rows[0] = row
    return rows


def _points(rules: Rules, form: Form) -> Floats:
    points = np.arange(MOST_POINTS, dtype=np.float64)
    chances = np.exp(-2 * points / form.usual_hand) * points
    chances *= (1 - form.wins - form.caught) / chances.sum()
    chances[0] = form.wins
    caught = slice(
        rules.caught_points(rules.yaniv_max // 3), rules.caught_points(rules.yaniv_max) + 1
    )
    chances[caught] += form.caught / len(chances[caught])
    return chances.astype(np.float32)


def _survival(rules: Rules, reduced: Ints, form: Form) -> Floats:
    """By row: the chance of still being in as each stage begins. Later stages are longer."""
    chances = _points(rules, form).astype(float)
    stays, chances[0] = chances[0], 0
    out = reduced[-1]
    pull = np.where((reduced < np.arange(len(reduced))) & (reduced < out), form.aim, 1)
    spread = np.correlate(pull, chances) / (1 - stays)
    alive = (np.arange(out + 1) < out).astype(float)
    stretch = max(0, 0.4 * rules.limit - STAGES) / (STAGES * (STAGES - 1) / 2)
    lengths = [1 + round(stage * stretch) for stage in range(STAGES - 1)]
    stages = [alive]
    for length in lengths:
        for _ in range(length):
            alive = stays * alive + np.correlate(pull * alive[reduced], chances) / spread
        stages.append(alive)
    room = np.arange(out, -1, -1)[:, None]
    by_luck = (room / (room + form.usual_hand)) ** np.cumsum([0, *lengths]) * (room > 0)
    survival = (1 - UPSETS) * np.stack(stages, axis=1) + UPSETS * by_luck
    return np.pad(survival, ((0, 0), (0, 1))).astype(np.float32)
