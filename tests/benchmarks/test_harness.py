"""The arithmetic behind the figures, and that the benchmarks' matches still suit the API."""

import pytest

from tests.benchmarks.harness import Caller, Figure, at_least, at_most, percentile, under
from tests.benchmarks.harness.figures import medians
from tests.benchmarks.harness.matches import Game, Scorecard, guests, record
from tests.benchmarks.harness.watching import Watchers
from tests.support.server import eventually


@pytest.mark.parametrize(
    ("target", "missed"),
    [
        (None, False),
        (at_least(2), False),
        (at_least(3), True),
        (at_most(1), True),
        (under(2), True),
    ],
)
def test_a_figure_says_when_it_misses_its_target(target, missed):
    figure = Figure("Two", 2, "ms", target)

    assert figure.missed == missed
    assert ("MISSED" in str(figure)) == missed


def test_each_figure_is_the_median_of_its_own_runs():
    runs = [[Figure("A", a, detail=f"a{a}"), Figure("B", b)] for a, b in [(1, 8), (9, 7), (2, 9)]]

    assert list(medians(runs)) == [
        Figure("A", 2, detail="a2 (1 to 9)"),
        Figure("B", 8, detail="(7 to 9)"),
    ]


def test_a_percentile_is_the_value_that_so_many_are_at_or_below():
    values = range(200, 0, -1)

    assert [percentile(values, rank) for rank in (50, 95, 100)] == [100, 190, 200]


def test_the_benchmarks_matches_can_be_played_and_watched(server):
    people, seen = guests(Caller(server.port)), []
    game, scorecard = Game(people).look_at_hands(), Scorecard(people[0], rounds=20)

    with Watchers(server.port, lambda path, event, when: seen.append(event["type"])) as watchers:
        for path in (game.path, scorecard.path):
            watchers.watch(path, people[0].token)
        game.play_turn()
        scorecard.add_round()
        eventually(lambda: len(seen) == 3)

    assert sorted(seen) == ["round_scored", "turn_played", "turn_started"]
    assert people[0].post("/score", record(1000))["status"] == "playing"
