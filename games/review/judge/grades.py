"""From losses to grades, and to accuracy."""

import math

# Each grade, and the least chance of winning that a move of that grade gives up.
GRADES = {"best": 0.0, "good": 0.001, "inaccuracy": 0.02, "mistake": 0.04, "blunder": 0.08}
FLAGGED = ("inaccuracy", "mistake", "blunder")
# The error rate that halves accuracy.
HALVING_ERROR_RATE = 0.05


def grade_of(loss: float) -> str:
    return [grade for grade, least in GRADES.items() if loss >= least][-1]


def accuracy_of(error_rate: float | None) -> float | None:
    return None if error_rate is None else round(math.pow(0.5, error_rate / HALVING_ERROR_RATE), 4)
