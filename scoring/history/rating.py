"""Ratings: Weng and Lin's Bayesian update of the Bradley-Terry model, over every pair at a table.

A match counts as a duel with each opponent, so equal skill earns an equal rating at any size of
table. A test holds this equal to openskill's `BradleyTerryFull`, which is too slow to replay a
whole history in each request: it copies every rating for every match.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import exp, sqrt

FIRST_RATING = 1000
FIRST_DOUBT = 100
# How far one match strays from a player's skill. It exceeds the doubt, so one win proves little.
LUCK = 150
LUCK_OF_TWO = 2.0 * LUCK**2
# Doubt added before each match, since people improve.
DRIFT = 1
LEAST_VARIANCE_KEPT = 0.0001


@dataclass(slots=True)
class Rating:
    mean: float = FIRST_RATING
    variance: float = FIRST_DOUBT**2


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> None:
    """Update the ratings of one match, given by seat. Two bots of one level share a rating."""
    count = len(ratings)
    variances = [rating.variance + DRIFT**2 for rating in ratings]
    surprises, lessons = [0.0] * count, [0.0] * count
    for a, b in _pairs(count):
        one, other = ratings[a], ratings[b]
        if one is other:
            continue
        doubt = variances[a] + variances[b] + LUCK_OF_TWO
        spread = sqrt(doubt)
        expected = 1.0 / (1.0 + exp((other.mean - one.mean) / spread))
        outcome = 1.0 if places[a] < places[b] else 0.5 if places[a] == places[b] else 0.0
        surprise = (outcome - expected) / spread
        lesson = expected * (1.0 - expected) / (doubt * spread)
        surprises[a] += surprise
        surprises[b] -= surprise
        lessons[a] += lesson
        lessons[b] += lesson
    for seat, rating in enumerate(ratings):
        variance = variances[seat]
        kept = 1.0 - variance * sqrt(variance) * lessons[seat]
        rating.mean += variance * surprises[seat]
        rating.variance = variance * (kept if kept > LEAST_VARIANCE_KEPT else LEAST_VARIANCE_KEPT)


@cache
def _pairs(count: int) -> list[tuple[int, int]]:
    return list(combinations(range(count), 2))
