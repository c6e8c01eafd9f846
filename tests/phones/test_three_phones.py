"""Three phones run the pages' own queue against a real server, and a model says what is owed.

YANIV_TEST_EVENINGS sets how many random evenings are played.
"""

import os

import pytest

from tests.phones.jobs import run_job
from tests.support.node import needs_node
from tests.support.seeds import SEED
from tests.support.server import Server

pytestmark = [needs_node, pytest.mark.large, pytest.mark.any_database]

EVENINGS = int(os.environ.get("YANIV_TEST_EVENINGS", 24))
EVENINGS_BETWEEN_KILLS = min(50, EVENINGS // 2)
# Few seeds bring these about: one round entered twice and then written over another, say.
RARE_EVENINGS = [603, 1166, 1198, 1323, 1486]
A, B = 0, 1


def evenings(server, **job):
    """Yields each evening's name and faults as it ends."""
    return run_job("run.mjs", server, **job)


@pytest.mark.timeout(600 + 5 * EVENINGS)
def test_no_round_is_lost_or_doubled_whatever_happens(tmp_path):
    seeds, ended = sorted({*range(SEED * EVENINGS, (SEED + 1) * EVENINGS), *RARE_EVENINGS}), []
    with Server(tmp_path) as server:
        for evening in evenings(server, seeds=seeds):
            ended.append(evening)
            if len(ended) % EVENINGS_BETWEEN_KILLS == 0 and len(ended) < EVENINGS:
                server.kill()
                server.start()

    assert len(ended) == len(seeds)
    assert [each for each in ended if each["faults"]] == []


def test_a_round_missed_in_a_restart_is_not_blamed_on_putting_another_back(server):
    steps = [["enter", A], ["restart", B], ["undoAndPutBack", B]]

    [evening] = evenings(server, scripts={"restart": steps})

    assert evening["faults"] == []


@pytest.mark.parametrize(
    ("step", "fault"),
    [("undoUnasked", "lost"), ("enterTwiceUnasked", "doubled"), ("forgetToPutBack", "put back")],
)
def test_control_the_model_notices_a_phone_that_goes_wrong(server, step, fault):
    [evening] = evenings(server, scripts={step: [[step, A]]})

    assert [each[: len(fault)] for each in evening["faults"]] == [fault]
