import os
import time

import psutil
import pytest

from tests.support.server import eventually
from yaniv_api.core.background.workers import Worker, WorkerLost

pytestmark = pytest.mark.medium


@pytest.fixture
def worker():
    yield (worker := Worker(int, idle_seconds=0))
    worker.stop()


def test_an_error_comes_back_and_costs_no_process(worker):
    first = worker.call(60, os.getpid)

    with pytest.raises(ValueError, match="not a number"):
        worker.call(60, int, "not a number")

    assert worker.call(60, os.getpid) == first


@pytest.mark.parametrize("call", [(60, os._exit, 1), (0.05, time.sleep, 600)])
def test_one_that_dies_or_stalls_in_a_call_is_replaced(worker, call):
    first = worker.call(60, os.getpid)

    with pytest.raises(WorkerLost):
        worker.call(*call)

    assert not psutil.pid_exists(first)
    assert worker.call(60, os.getpid) != first


def test_one_that_is_killed_or_idle_between_calls_is_replaced(worker):
    psutil.Process(first := worker.call(60, os.getpid)).kill()
    eventually(lambda: not worker.is_running)
    second = worker.call(60, os.getpid)

    worker.stop_if_idle()

    assert first != second
    assert not psutil.pid_exists(second)
