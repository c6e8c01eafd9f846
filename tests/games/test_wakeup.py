import asyncio
from datetime import timedelta

from django.utils import timezone

from games.services.wakeup import Wakeup
from tests.support.loop import run

AN_HOUR = 3600


async def wakes(sleep, seconds):
    done, _pending = await asyncio.wait([asyncio.ensure_future(sleep)], timeout=seconds)
    return bool(done)


async def wakes_for_a_move(due_in, seconds):
    wakeup = Wakeup()
    sleep = asyncio.create_task(wakeup.sleep(AN_HOUR))
    await asyncio.sleep(0)
    await asyncio.to_thread(wakeup.ring_by, timezone.now() + timedelta(seconds=due_in))
    return await wakes(sleep, seconds)


def test_a_move_that_is_due_sooner_cuts_the_sleep_short():
    assert run(wakes_for_a_move(due_in=0.05, seconds=60))


def test_a_move_does_not_wake_the_clock_before_it_is_due():
    assert not run(wakes_for_a_move(due_in=AN_HOUR / 2, seconds=0.3))


def test_a_ring_between_two_sleeps_ends_the_next_one_only():
    async def two_sleeps():
        wakeup = Wakeup()
        wakeup.ring_within(0)
        return await wakes(wakeup.sleep(AN_HOUR), 60), await wakes(wakeup.sleep(AN_HOUR), 0.3)

    assert run(two_sleeps()) == (True, False)
