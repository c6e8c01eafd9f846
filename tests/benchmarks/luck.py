"""How often simulated standings crown luck, miss skill, or have the truth in their ranges."""

from itertools import product

from tests.benchmarks.harness import Figure, at_least, at_most
from tests.scoring.history import leagues

PEOPLE, MATCHES = (2, 3, 4, 6, 12), (10, 60, 500)


def run(bench):
    count = 200 if bench.quick else 2000
    for people, matches in product(PEOPLE, MATCHES):
        league = f"{people} people, {matches} matches"
        named, covered = leagues.among_equals(people, matches, count)
        unequal = leagues.covered_among_unequals(people, matches, count)
        yield Figure(f"{league}: a leader among equals", 100 * named, "%", at_most(5))
        detail = f"{100 * covered:.0f}% among equals"
        yield Figure(f"{league}: ranges that hold", 100 * unequal, "%", at_least(85), detail)
    for way, named in leagues.named_for_winning_half(count).items():
        yield Figure(f"Named for winning half, {way}", 100 * named, "%", at_least(80))
