"""`python -m tests.benchmarks luck` runs the whole simulation."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.scoring.history import leagues
from tests.scoring.history.arrange import finished, leaderboard
from tests.support.play import new_scorecard


@pytest.mark.parametrize(("people", "matches"), [(2, 60), (4, 28), (12, 10)])
def test_luck_seldom_makes_a_leader_and_the_ranges_mostly_hold(people, matches):
    named, _covered = leagues.among_equals(people, matches, 300)

    assert named <= 0.05
    assert 0.85 <= leagues.covered_among_unequals(people, matches, 150) <= 0.96


def test_one_who_wins_half_among_four_is_named():
    assert min(leagues.named_for_winning_half(100).values()) >= 0.8


def test_a_lead_is_clear_only_once_luck_cannot_explain_it(ana):
    def verdict():
        table = ana.get("/stats/players")
        return table["clear_leader"], [row["contender"] for row in table["results"]]

    for order in ("Ana Ben Cy", "Ben Ana Cy") * 3:
        finished(ana, *order.split())
    assert verdict() == (None, [True, True, False])

    for _ in range(9):
        finished(ana, "Ana", "Ben", "Cy")

    assert verdict() == ("name:ana", [True, False, False])
    rows = leaderboard(ana).values()
    assert sum(row["chance_best"] for row in rows) == pytest.approx(1, abs=0.001)
    assert all(row["rating_low"] < row["rating"] < row["rating_high"] for row in rows)


def test_beating_weak_players_counts_for_less():
    strong, weak = [[0, 1]] * 30 + [[1, 0]] * 15, [[1, 2]] * 36 + [[2, 1]] * 4

    rows = leagues.rows_after(weak + strong)

    assert rows["0"]["chance_best"] > 0.9 > rows["1"]["chance_best"]


def test_expected_wins_allow_for_the_size_of_each_table_and_for_shared_wins(ana):
    finished(ana, "Ben", "Ana")
    finished(ana, "Ben", "Cy", "Di", "Ana")
    new_scorecard(ana, ("Ana", "Ben", "Cy", "Di"), [(None, [3, 3, 9, 9])], stopped=True)

    rows = leaderboard(ana)

    assert rows["name:ana"]["expected_wins"] == 1 / 2 + 1 / 4 + 2 / 4
    assert sum(row["expected_wins"] - row["wins"] for row in rows.values()) == 0


def test_someone_is_inactive_a_year_after_their_last_match(ana):
    def inactive(**filters):
        return {row["name"] for row in leaderboard(ana, **filters).values() if row["inactive"]}

    long_ago, lately = (datetime.now(UTC) - timedelta(days) for days in (370, 360))
    finished(ana, "Ana", "Gone", played_at=long_ago.isoformat())
    finished(ana, "Ana", "Ben", played_at=lately.isoformat())

    assert (inactive(), inactive(until=str(lately.date()))) == ({"Gone"}, set())
