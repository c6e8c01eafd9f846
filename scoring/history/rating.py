"""Ratings: Weng and Lin's Bayesian update of the Bradley-Terry model, over every pair at a table.

A match counts as a duel with each opponent, so equal skill earns an equal rating at any size of
table. A test holds this equal to openskill's `BradleyTerryFull`, which is too slow to replay a
whole history in each request: it copies every rating for every match.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import exp, sqrt

FIRST_RATING = 1000
FIRST_DOUBT = 100
# How far one match strays from a player's skill. It exceeds the doubt, so one win proves little.
LUCK = 150
# Doubt added before each match, since people improve.
DRIFT = 1
LEAST_VARIANCE_KEPT = 0.0001


@dataclass(slots=True)
class Rating:
    mean: float = FIRST_RATING
    variance: float = FIRST_DOUBT**2


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> None:
    """Update the ratings of one match, given by seat. Two bots of one level share a rating."""
    seats = range(len(ratings))
    variances = [rating.variance + DRIFT**2 for rating in ratings]
    surprises, lessons = [0.0] * len(seats), [0.0] * len(seats)
    for a, b in combinations(seats, 2):
        if ratings[a] is ratings[b]:
            continue
        spread = sqrt(variances[a] + variances[b] + 2 * LUCK**2)
        expected = 1 / (1 + exp((ratings[b].mean - ratings[a].mean) / spread))
        outcome = 0.5 if places[a] == places[b] else places[a] < places[b]
        surprise, lesson = (outcome - expected) / spread, expected * (1 - expected) / spread**3
        surprises[a] += surprise
        surprises[b] -= surprise
        lessons[a] += lesson
        lessons[b] += lesson
    for rating, variance, surprise, lesson in zip(
        ratings, variances, surprises, lessons, strict=True
    ):
        rating.mean += variance * surprise
        rating.variance = variance * max(1 - variance**1.5 * lesson, LEAST_VARIANCE_KEPT)
