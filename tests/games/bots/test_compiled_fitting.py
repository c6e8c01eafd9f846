"""The practice games as they are really run, with Numba, which accepts only a part of Python."""

import numpy as np
import pytest

from games.bots.judgement.endings import ZERO_ROW
from games.bots.judgement.network import load
from games.bots.released.judgement import released_networks
from games.training.fitting.compiler import compile_practice
from games.training.fitting.practice import Coach, Practice, play_match, seed_practice
from games.training.fitting.schedule import LEARNER, blank_lessons, venue_of
from games.training.fitting.styles import PAST, RELEASED, Style
from scoring.rules import Rules

pytestmark = pytest.mark.large


def lessons_of_a_match(practice):
    coach = Coach(load(), load(), released_networks(), blank_lessons(1000), 0.0)
    styles = [LEARNER, Style(plans=True), Style(PAST), Style(RELEASED)]
    practice.seed(1)
    practice.play_match(coach, venue_of(Rules(limit=30), 4), styles, np.full(4, ZERO_ROW))
    return coach.lessons


def test_from_one_seed_it_teaches_what_plain_python_does(monkeypatch):
    monkeypatch.setenv("NUMBA_OPT", "0")  # Optimising takes longer than this one match.

    plain = lessons_of_a_match(Practice(play_match, seed_practice))
    quick = lessons_of_a_match(compile_practice())

    assert plain.written.all()
    for ours, theirs in zip(plain, quick, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.01)
