"""Simulated leagues, in which everyone's true skill is known."""

from math import log, sqrt
from random import Random
from statistics import mean

from scoring.history.rating import FIRST_DOUBT, FIRST_RATING, LUCK_OF_TWO
from scoring.history.standings import Standings, clear_leader

LARGEST_TABLE = 6
# Among four who all play, the first wins half.
HALF_THE_WINS = [sqrt(LUCK_OF_TWO) * log(3), 0, 0, 0]


def by_skill(skills, dice, size=None):
    """A table's finishing order. Each beats each other as often as their ratings would say."""
    table = dice.sample(
        range(len(skills)), size or dice.randint(2, min(len(skills), LARGEST_TABLE))
    )
    return sorted(table, key=lambda p: log(dice.expovariate(1)) - skills[p] / sqrt(LUCK_OF_TWO))


def by_wins_alone(dice):
    """The first of four wins half, and otherwise does no better than the other losers."""
    winner = 0 if dice.random() < 0.5 else dice.randint(1, 3)
    return [winner, *dice.sample([each for each in range(4) if each != winner], 3)]


def rows_after(orders):
    standings = Standings()
    for order in orders:
        standings.add(list(map(str, order)), tuple(range(1, len(order) + 1)), winners=1)
    return standings.rows()


def among_equals(people, matches, leagues):
    """The share of leagues that name a clear leader, and of ranges that hold the truth."""
    dice, skills = Random(f"equal {people} {matches}"), [0] * people
    tables = [rows_after(by_skill(skills, dice) for _ in range(matches)) for _ in range(leagues)]
    named = mean(clear_leader(rows) is not None for rows in tables)
    return named, mean(_covered(rows, skills) for rows in tables)


def covered_among_unequals(people, matches, leagues):
    dice, shares = Random(f"unequal {people} {matches}"), []
    for _ in range(leagues):
        skills = [dice.gauss(0, FIRST_DOUBT) for _ in range(people)]
        shares.append(_covered(rows_after(by_skill(skills, dice) for _ in range(matches)), skills))
    return mean(shares)


def named_for_winning_half(leagues):
    """Of four regulars over 60 matches, by how the tables and the other places come about."""
    dice = Random("half")
    ways = {
        "tables of four": lambda: by_skill(HALF_THE_WINS, dice, 4),
        "tables of two to four": lambda: by_skill(HALF_THE_WINS, dice),
        "no better when not winning": lambda: by_wins_alone(dice),
    }
    return {
        name: mean(
            clear_leader(rows_after(play() for _ in range(60))) == "0" for _ in range(leagues)
        )
        for name, play in ways.items()
    }


def _covered(rows, skills):
    """Ratings say only how players differ, so the truth is taken from their average."""
    level = FIRST_RATING - mean(skills[int(player)] for player in rows)
    return mean(
        row["rating_low"] <= level + skills[int(player)] <= row["rating_high"]
        for player, row in rows.items()
    )
