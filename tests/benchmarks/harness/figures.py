"""A measurement, and the target that it is held to."""

import operator
from collections.abc import Callable
from typing import NamedTuple


class Target(NamedTuple):
    words: str
    holds: Callable[[float, float], bool]
    limit: float


def at_least(limit):
    return Target("at least", operator.ge, limit)


def at_most(limit):
    return Target("at most", operator.le, limit)


def under(limit):
    return Target("under", operator.lt, limit)


class Figure(NamedTuple):
    name: str
    value: float
    unit: str = ""
    target: Target | None = None
    # The measurements behind a ratio.
    detail: str = ""

    @property
    def missed(self):
        return bool(self.target) and not self.target.holds(self.value, self.target.limit)

    def __str__(self):
        goal = verdict = ""
        if self.target:
            goal = f"{self.target.words} {_amount(self.target.limit, self.unit)}"
            verdict = "MISSED" if self.missed else "met"
        value = _amount(self.value, self.unit)
        return f"{self.name:<52}{value:>11}  {goal:<18}{verdict:<8}{self.detail}".rstrip()


def _amount(number, unit):
    digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".strip()
