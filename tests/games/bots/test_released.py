"""The figures are what the first release's `strong` scored in the same matches."""

import pytest

from games.bots.arena.match import Contest, play_sheet
from scoring.rules import Rules

SPARING = Rules(limit=50, zero_on_assaf="lowest", ending="first_out", third_yaniv_bonus=20)
SLAPPING = Rules(limit=40, slapdown=True, yaniv_max=7, jokers_in_sets=True)


@pytest.mark.parametrize(
    ("entries", "rules", "points"),
    [
        ("released released", Rules(), [61, 102]),
        ("released normal released", SPARING, [53, 66, 12]),
        ("released released released normal", SLAPPING, [47, 58, 95, 51]),
    ],
)
def test_it_plays_as_it_did(entries, rules, points):
    sheet = play_sheet(Contest(tuple(entries.split()), rules, seed=1))
    assert [standing.tally.points for standing in sheet.standings] == points
