from random import Random
from statistics import mean

import pytest
from openskill.models import BradleyTerryFull

from scoring.history.rating import DRIFT, FIRST_DOUBT, FIRST_RATING, LUCK, Rating, rate


def test_it_is_openskills_bradley_terry_model():
    model, rng = BradleyTerryFull(FIRST_RATING, FIRST_DOUBT, LUCK, tau=DRIFT), Random(1)
    ours, theirs = [Rating() for _ in range(16)], [model.rating() for _ in range(16)]

    for _ in range(200):
        table = rng.sample(range(16), rng.randint(2, 16))
        places = [rng.randint(1, len(table)) for _ in table]
        rate([ours[each] for each in table], places)
        for each, [new] in zip(
            table, model.rate([[theirs[p]] for p in table], places), strict=True
        ):
            theirs[each] = new

    assert [each.mean for each in ours] == pytest.approx([each.mu for each in theirs])
    assert [each.variance for each in ours] == pytest.approx([each.sigma**2 for each in theirs])


def rating_after(matches, skill, seats, rng):
    """Against average players who already have their ratings."""
    own = Rating()
    for _ in range(matches):
        shown = [rng.gauss(skill, 1), *(rng.gauss(0, 1) for _ in range(seats - 1))]
        places = [sum(other > each for other in shown) for each in shown]
        rate([own, *(Rating(variance=40**2) for _ in shown[1:])], places)
    return own.mean


def test_equal_skill_earns_the_same_at_any_size_of_table():
    rng = Random(1)

    ratings = {
        (skill, seats): mean(rating_after(300, skill, seats, rng) for _ in range(20))
        for skill in (0, 0.5)
        for seats in (2, 6)
    }

    gap = ratings[0.5, 2] - ratings[0, 2]
    assert gap > 100
    for skill in (0, 0.5):
        assert abs(ratings[skill, 2] - ratings[skill, 6]) < gap / 5


def test_a_level_gains_nothing_by_beating_itself():
    level = Rating()

    rate([level, level], [1, 2])

    assert level.mean == FIRST_RATING
