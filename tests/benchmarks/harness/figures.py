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


def medians(runs):
    """Each figure from the run in which it was the middle one, with the range of them all."""
    for figures in zip(*runs, strict=True):
        ranked = sorted(figures, key=lambda figure: figure.value)
        middle, low, high = ranked[len(ranked) // 2], ranked[0].value, ranked[-1].value
        spread = f" ({_amount(low, '')} to {_amount(high, '')})" if len(runs) > 1 else ""
        yield middle._replace(detail=f"{middle.detail}{spread}".strip())


def _amount(number, unit):
    digits = f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
    return f"{digits} {unit}".strip()
