import asyncio
import gc
import weakref
from types import SimpleNamespace

import pytest

from yaniv_api.site.server import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def process(monkeypatch):
    """The count of objects and the time, as the collector sees them."""
    state = SimpleNamespace(blocks=1000, seconds=0)
    monkeypatch.setattr(garbage, "CHECK_SECONDS", 0)
    monkeypatch.setattr(garbage, "sys", SimpleNamespace(getallocatedblocks=lambda: state.blocks))
    monkeypatch.setattr(garbage, "time", SimpleNamespace(monotonic=lambda: state.seconds))
    thresholds = gc.get_threshold()
    yield state
    gc.set_threshold(*thresholds)


@pytest.mark.parametrize(
    ("blocks", "seconds", "collected"), [(1999, 599, False), (2000, 0, True), (1000, 600, True)]
)
def test_old_garbage_waits_for_memory_to_double_or_for_ten_minutes(
    process, blocks, seconds, collected
):
    async def is_collected():
        collector = asyncio.create_task(garbage.collect_garbage())
        await asyncio.sleep(0)
        cycle = Cycle()
        gc.collect(1)  # It is now in the oldest generation.
        found = weakref.ref(cycle)
        del cycle
        process.blocks, process.seconds = blocks, seconds
        await asyncio.sleep(0)
        collector.cancel()
        return found() is None

    assert asyncio.run(is_collected()) is collected
