"""Any league, however it was written down, is read right or asks, and is right once answered.

YANIV_TEST_LEAGUES sets how many random ones there are, with decoys and again without.
"""

import os

import pytest

from tests.scoring.sheet_import.leagues import League
from tests.scoring.sheet_import.sheets import preview, with_answer
from tests.support.seeds import SEED, dice_for

pytestmark = pytest.mark.any_database

LEAGUES = int(os.environ.get("YANIV_TEST_LEAGUES", 150))
MOST_QUESTIONS = 6


@pytest.fixture(autouse=True)
def _any_number_of_dry_runs(settings):
    settings.RATE_LIMITS = False


def answers_that_lead_to(league, client, query=(), asked=0):
    """How many it takes to reach the league with nothing left to ask. None if none do."""
    reading = preview(client, league.file, query)
    if not reading.get("questions"):
        return asked if "matches" in reading and league.is_in(reading) else None
    for choice in reading["questions"][0]["choices"] if asked < MOST_QUESTIONS else ():
        if found := answers_that_lead_to(league, client, with_answer(query, choice), asked + 1):
            return found
    return None


def questions_in(client, with_decoys):
    leagues = (League(dice_for(f"league {n} {with_decoys}"), with_decoys) for n in range(LEAGUES))
    asked = [answers_that_lead_to(league, client) for league in leagues]
    assert [number for number, count in enumerate(asked) if count is None] == []
    share = sum(map(bool, asked)) / LEAGUES
    print(f"{share:.1%} of {LEAGUES} ask something")
    return share


def test_with_no_decoy_nineteen_in_twenty_ask_nothing(ana):
    share = questions_in(ana, with_decoys=False)

    # A small sample from another seed may stray by chance.
    assert share <= (1 / 10 if SEED and LEAGUES < 1000 else 1 / 20)


def test_no_decoy_is_stored_as_a_player(ana):
    assert questions_in(ana, with_decoys=True) < 1 / 2
