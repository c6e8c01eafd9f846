"""How much of a table may be luck. Nothing here runs a query.

A rating favours recent matches, so it stays noisy however many are played. Who is best is judged
on them all alike: each player's skill is fitted by least squares to their score in each match.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import erfc, exp, log, sqrt
from statistics import NormalDist

from scoring.history.rating import FIRST_DOUBT, Rating

# From the middle of a 90% range to its end, in standard deviations.
RANGE = NormalDist().inv_cdf(0.95)
# Everyone starts as if they had played this many matches of average luck.
PRIOR_MATCHES = 2.0
# How likely it may be that a clear leader is not the best, among two, three, and four or more.
# With these, luck makes a leader among equals in about 4% of leagues at the most.
DOUBT_ALLOWED = (0.02, 0.05, 0.08)
SWEEPS = 20
STEPS = 150


class Evidence:
    """`add` each match, and then ask."""

    def __init__(self) -> None:
        self._scores: dict[str, float] = defaultdict(float)
        # By pair, each way round: their matches together, a large table counting for less.
        self._met: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def add(self, players: Sequence[str], places: tuple[int, ...]) -> None:
        share = 1 / len(players)
        for player, score in zip(players, _scores(places), strict=True):
            self._scores[player] += score
            met = self._met[player]
            for other in players:
                if other != player:
                    met[other] += share

    def margin(self, player: str, rating: Rating, table_size: float) -> float:
        """How far a rating may be from the truth, where the league's average is 1000."""
        # The rating takes a table's duels to be independent. Once it has settled, that shows.
        settled, fresh = table_size / 4, (rating.variance / FIRST_DOUBT**2) ** 2
        own_share = self._weights[player] / (self._precision(player) or 1)
        return RANGE * sqrt(rating.variance * own_share * (fresh + (1 - fresh) * settled))

    def chances(self, players: Collection[str]) -> dict[str, float]:
        """Each one's chance of being the best of them."""
        if not players:
            return {}
        skills = self._skills()
        doubts = {each: (self._precision(each) + PRIOR_MATCHES) ** -0.5 for each in players}
        return _chances_of_highest({each: (skills[each], doubts[each]) for each in players})

    @cached_property
    def _weights(self) -> dict[str, float]:
        return {player: sum(met.values()) for player, met in self._met.items()}

    def _precision(self, player: str) -> float:
        """In a small league a match also counts as one against the few others."""
        own, met = self._weights[player], self._met[player].items()
        return own + sum(each**2 / max(own, self._weights[other]) for other, each in met)

    def _skills(self) -> dict[str, float]:
        """By Gauss-Seidel: each in turn is fitted to the others as they stand."""
        skills = dict.fromkeys(self._scores, 0.0)
        for _ in range(SWEEPS):
            for player, met in self._met.items():
                opposition = sum(each * skills[other] for other, each in met.items())
                weight = self._weights[player] + PRIOR_MATCHES
                skills[player] = (self._scores[player] + opposition) / weight
            average = sum(skills.values()) / len(skills)
            skills = {player: skill - average for player, skill in skills.items()}
        return skills


def contenders(chances: dict[str, float]) -> set[str]:
    """The fewest among whom the best is all but sure to be."""
    doubt = DOUBT_ALLOWED[min(len(chances), len(DOUBT_ALLOWED) + 1) - 2]
    left = 1.0
    for chance in sorted(chances.values(), reverse=True):
        if (left := left - chance) <= doubt:
            return {player for player, own in chances.items() if own >= chance}
    return set(chances)


@lru_cache(1024)
def _scores(places: tuple[int, ...]) -> list[float]:
    """By seat: the share of the table beaten, plus the win, spread alike at any table."""
    count, best = len(places), min(places)
    raw = [
        sum((other > place) - (other < place) for other in places) / (2 * count)
        + ((place == best) / places.count(best) - 1 / count)
        for place in places
    ]
    spread = sqrt(sum(each**2 for each in raw) / max(count - 1, 1))
    return [each / spread if spread else 0.0 for each in raw]


def _chances_of_highest(normals: dict[str, tuple[float, float]]) -> dict[str, float]:
    """Each is a mean and a deviation. A step's chance of holding the highest is shared out."""
    low = max(mean - 4 * deviation for mean, deviation in normals.values())
    high = max(mean + 4 * deviation for mean, deviation in normals.values())
    steps = (low + (high - low) * step / STEPS for step in range(STEPS + 1))
    # The logarithm of each one's chance of being below a step.
    below = ([log(erfc((m - x) / d / sqrt(2)) / 2) for m, d in normals.values()] for x in steps)
    chances = [0.0] * len(normals)
    for before, after in pairwise(below):
        if rise := sum(after) - sum(before):
            held = (exp(sum(after)) - exp(sum(before))) / rise
            chances = [c + held * (a - b) for c, b, a in zip(chances, before, after, strict=True)]
    return dict(zip(normals, chances, strict=True))
