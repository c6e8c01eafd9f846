"""What someone who trains a bot waits for: the arena, and the environment. It needs no server."""

import json
import random
import subprocess
import sys
import time
from statistics import harmonic_mean
from tempfile import TemporaryDirectory

import numpy as np
from pettingzoo.classic.rlcard_envs import leduc_holdem

from games import rl
from tests.benchmarks.harness import Figure, at_least, at_most
from tests.support.server import ROOT

# Release 1.1.0.
EARLIER = "3cb4afd"
ARENA = "arena normal normal normal normal --matches 200 --jobs 1 --json"
STEPS = 5000


def run(bench):
    spells = 2 if bench.quick else 10
    with TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", EARLIER], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        pairs = [
            [_arena(each, seed) for each in (bench.checkout, earlier)] for seed in range(spells)
        ]
    now, then = (
        harmonic_mean(r["turns_per_second"] for r in side) for side in zip(*pairs, strict=True)
    )
    detail = f"{now:,.0f}/s against {then:,.0f}/s"
    yield Figure("The arena's turns a second, against 1.1.0", now / then, "", at_least(1.5), detail)
    differing = sum(_results(ours) != _results(theirs) for ours, theirs in pairs)
    yield Figure("Seeds whose results differ from its", differing, "", at_most(0))

    tables = (rl.env(), leduc_holdem.env())
    rates = [[_steps_a_second(table, seed) for table in tables] for seed in range(spells)]
    yaniv, leduc = map(harmonic_mean, zip(*rates, strict=True))
    detail = f"{yaniv:,.0f}/s against {leduc:,.0f}/s"
    yield Figure("The environment's steps a second, against Leduc", yaniv / leduc, detail=detail)


def _arena(checkout, seed):
    command = [sys.executable, "manage.py", *ARENA.split(), "--seed", str(seed)]
    return json.loads(subprocess.check_output(command, cwd=checkout))


def _results(report):
    return [(player["wins"], player["assaf_rate"]) for player in report["players"]]


def _steps_a_second(table, seed):
    """Two agents, who read each observation and act at random."""
    lots, steps, started = random.Random(seed), 0, time.process_time()
    table.reset(seed=seed)
    while steps < STEPS:
        if not table.agents:
            table.reset()
        seen, _reward, is_over, *_ = table.last()
        table.step(None if is_over else int(lots.choice(np.flatnonzero(seen["action_mask"]))))
        steps += not is_over
    return steps / (time.process_time() - started)
