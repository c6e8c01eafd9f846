"""How a match may end from any totals, under its own rules.

Each player's rounds are taken as independent of the others'. The chance of winning is then a sum,
over a list of cases, of a product over the players. A case is, say, "I go out in the ninth round
from now, and you have gone before", or "I finish near 60, and you finish higher".
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.bots.judgement.network import Floats, Ints
from scoring.rules import Rules

# A total is kept as a row number. Bonuses can take it below zero, so zero is not the first row.
ZERO_ROW = 60
# The points that one round can bring: the highest call with the largest penalty stays below this.
MOST_POINTS = 128
# With an open ending: the rows above the limit, and the rounds that are followed one by one.
OPEN_ROOM = 400
OPEN_ROUNDS = 16
# The share of matches left to sheer luck, so that no lead looks safe enough to stop trying.
UPSETS = 0.02
# Later rounds are taken 2 at a time, then 4, and so on, in this many strides of each length.
STRIDES = 8
# Gauss's two points. Averaged over them, a tie among up to four is shared equally.
TIE_SHARES = (0.2113, 0.7887)


class Form(NamedTuple):
    """A rough model of a player's rounds."""

    wins: float
    caught: float
    usual_hand: float
    # How much likelier than chance it is to land on a reduction.
    aim: float


# Everyone is taken to be equally good, so that the players' chances add up to about 1.
TABLE_FORM = Form(wins=0.27, caught=0.04, usual_hand=12, aim=2.7)
DUEL_FORM = Form(wins=0.45, caught=0.04, usual_hand=12, aim=2.7)


class Cases(NamedTuple):
    """By row and case: the factor for the player who is to win, and for each of their rivals."""

    own: Floats
    rival: Floats


def reduced_rows(rules: Rules, highest: int) -> Ints:
    """By row: the row after any reduction. The one after `highest` is for everyone who is out."""
    out = ZERO_ROW + highest + 1
    reduced = np.minimum(np.arange(out + MOST_POINTS), out)
    for at, to in rules.reductions_in_force.items():
        if ZERO_ROW + at <= out:
            reduced[ZERO_ROW + at] = ZERO_ROW + to
    return reduced


def highest_total(rules: Rules) -> int:
    return last_landmark(rules) + OPEN_ROOM if rules.ending == "open" else rules.highest_total


def last_landmark(rules: Rules) -> int:
    """With an open ending, one total above this is much like another."""
    return max([rules.limit, *rules.reductions_in_force])


def round_points(rules: Rules, form: Form) -> Floats:
    """The chance of each number of points in a round."""
    points = np.arange(MOST_POINTS, dtype=np.float64)
    chances = np.exp(-2 * points / form.usual_hand) * points
    chances *= (1 - form.wins - form.caught) / chances.sum()
    chances[0] = form.wins
    caught = slice(
        rules.caught_points(rules.yaniv_max // 3), rules.caught_points(rules.yaniv_max) + 1
    )
    chances[caught] += form.caught / len(chances[caught])
    return chances.astype(np.float32)


def winning_cases(rules: Rules, is_duel: bool, rounds_left: int) -> Cases:
    """For the totals that this round leaves, with at most `rounds_left` more to come."""
    rows = ZERO_ROW + highest_total(rules) + 2
    horizon = OPEN_ROUNDS if rules.ending == "open" else OPEN_ROUNDS + rules.limit // 3
    spacing = max(10, rows / 24)
    if rules.ending == "open":
        # The rounds beyond the horizon only blur the totals.
        spacing = max(spacing, 22 * max(0, rounds_left - horizon) ** 0.5)

    cases, bands = [], _bands(rows, spacing)
    now = _bands(rows, max(1, rows / 300) if rules.ending == "first_out" else 1)
    if rules.ending == "first_out":
        cases += _someone_goes_out(now, np.zeros_like(now[:, -1:]))
    for stride in _strides(min(rounds_left, horizon)):
        gone, bands = bands[:, -1:], _after_rounds(rules, is_duel, stride) @ bands
        now = bands
        if rules.ending == "first_out":
            cases += _someone_goes_out(now, gone)
        elif rules.ending == "last_standing":
            # Two who go out in the same stride are as likely to go in either order.
            cases.append(Cases(now[:, -1:] - gone, (now[:, -1:] + gone) / 2))
    gone = now[:, -1:] * (rules.ending == "first_out")
    cases += [Cases(own, higher - gone) for own, higher in _lowest_at_the_end(now)]

    luck = _lowest_at_the_end(_bands(rows, rows))
    own = np.hstack([(1 - UPSETS) * c.own for c in cases] + [UPSETS * c.own for c in luck])
    rival = np.hstack([each.rival for each in cases + luck])
    return Cases(own.astype(np.float32), rival.astype(np.float32))


def _bands(rows: int, spacing: float) -> Floats:
    """By row: its share in each band of totals. The last band is for being out."""
    places = np.arange(rows)[:, None] / spacing
    bands = np.maximum(1 - abs(places - np.arange(int((rows - 2) / spacing) + 3)), 0)
    bands[-1], bands[:, -1] = 0, np.arange(rows) == rows - 1
    shares: Floats = bands.astype(np.float32)
    return shares


def _lowest_total(bands: Floats, tie_share: float) -> Cases:
    """I am in a band, and you are higher or out."""
    higher = np.cumsum(bands[:, ::-1], axis=1)[:, ::-1] - bands * (1 - tie_share)
    return Cases(bands[:, :-1], higher[:, :-1])


def _lowest_at_the_end(bands: Floats) -> list[Cases]:
    cases = (_lowest_total(bands, share) for share in TIE_SHARES)
    return [Cases(own / np.float32(len(TIE_SHARES)), higher) for own, higher in cases]


def _someone_goes_out(bands: Floats, gone_before: Floats) -> list[Cases]:
    """I am lowest and nobody had gone before, less the cases in which nobody has gone yet.

    Or all of us go out together.
    """
    own, higher = _lowest_total(bands, 0.5)
    gone = bands[:, -1:]
    return [
        Cases(own, higher - gone_before),
        Cases(-own, higher - gone),
        Cases(gone - gone_before, (gone - gone_before) / 2),
    ]


def _strides(rounds: int) -> Iterator[int]:
    taken = 0
    while rounds:
        stride = 1 << min(taken // STRIDES, rounds.bit_length() - 1)
        yield stride
        rounds, taken = rounds - stride, taken + 1


@lru_cache(maxsize=16)
def _after_rounds(rules: Rules, is_duel: bool, rounds: int) -> Floats:
    """By row: the chance of each row after this many rounds, which is a power of two."""
    if rounds > 1:
        half = _after_rounds(rules, is_duel, rounds // 2)
        return _without_specks(half @ half)
    form = DUEL_FORM if is_duel else TABLE_FORM
    points, reduced = round_points(rules, form), reduced_rows(rules, highest_total(rules))
    out = reduced[-1]
    rows = np.arange(out + 1)[:, None]
    reached = rows + np.arange(1, MOST_POINTS)
    chances = points[1:] * np.where(reduced[reached] < np.minimum(reached, out), form.aim, 1)
    chances *= (1 - points[0]) / chances.sum(axis=1, keepdims=True)
    step = np.eye(out + 1) * points[0]
    np.add.at(step, (rows, np.minimum(reduced[reached], out - (rules.ending == "open"))), chances)
    if is_duel:
        # When one of two scores, the other does not. Two half chances give the same swings.
        step = np.linalg.matrix_power((step + np.eye(out + 1)) / 2, 2)
    return _without_specks(step.astype(np.float32))


def _without_specks(chances: Floats) -> Floats:
    """Products of tiny chances would be subnormal numbers, which are slow."""
    return np.where(chances < 1e-9, np.float32(0), chances)
