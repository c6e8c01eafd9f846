"""The fitting script as it is really run, with Numba, which accepts only a part of Python."""

import re
import sys

import numpy as np
import pytest

from games.bots.fitting import __main__ as script
from games.bots.fitting.compiler import compile_practice
from games.bots.fitting.practice import Coach, play_match, seed_practice
from games.bots.fitting.schedule import LEARNER, School, blank_lessons
from games.bots.fitting.styles import Style
from games.bots.judgement.network import load
from scoring.rules import Rules

pytestmark = pytest.mark.slow
SEED = 1


@pytest.fixture(scope="module")
def compiled():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NUMBA_OPT", "0")  # Optimising takes longer than these few matches.
        yield compile_practice(SEED)


def lessons_of_a_match(play):
    coach = Coach(load(), blank_lessons(1000), 0.0)
    School(load(), play, SEED).play(coach, Rules(limit=30), [LEARNER, Style(), Style(plans=True)])
    return coach.lessons


def test_from_one_seed_it_teaches_what_plain_python_does(compiled):
    seed_practice(SEED)

    plain, quick = lessons_of_a_match(play_match), lessons_of_a_match(compiled)

    assert plain.written.all()
    for ours, theirs in zip(plain, quick, strict=True):
        np.testing.assert_allclose(ours, theirs, atol=0.01)


def test_the_script_practises_examines_and_saves(compiled, tmp_path, monkeypatch, capsys):
    examine, output = School.examine, tmp_path / "trial.npz"
    monkeypatch.setattr(School, "examine", lambda school, rivals, _: examine(school, rivals, 1))
    monkeypatch.setattr(script, "compile_practice", lambda seed: compiled)
    monkeypatch.setattr(script, "TURNS_PER_TERM", 400)
    monkeypatch.setattr(script, "LAST_RATE", 1)  # So that one step shows in the saved weights.
    monkeypatch.setattr(sys, "argv", ["fitting", "--turns", "400", "--output", str(output)])

    script.main()

    assert re.match(r"400 turns, .* wins \d+% against three", capsys.readouterr().out)
    assert all(network.last_bias.any() for network in load(output))
