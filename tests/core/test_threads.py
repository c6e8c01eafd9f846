import asyncio
import threading

from tests.support.loop import run
from yaniv_api.core import threads
from yaniv_api.core.threads import Threads


async def finishes_beside_a_request(other, seconds):
    """Whether a call on `other` threads finishes while a request is still under way."""
    answered = threading.Event()
    request = asyncio.create_task(Threads("request", 1).run(answered.wait))
    call = asyncio.create_task(other.run(lambda: None))
    done, _pending = await asyncio.wait([call], timeout=seconds)
    answered.set()
    await asyncio.gather(request, call)
    return bool(done)


def test_background_work_waits_for_a_request_under_way(monkeypatch):
    monkeypatch.setattr(threads, "GIVE_WAY_SECONDS", 3600)
    assert not run(finishes_beside_a_request(Threads("clock", 1, background=True), 0.3))


def test_requests_do_not_wait_for_each_other(monkeypatch):
    monkeypatch.setattr(threads, "GIVE_WAY_SECONDS", 3600)
    assert run(finishes_beside_a_request(Threads("request", 1), 60))


def test_a_long_request_does_not_stop_background_work():
    assert run(finishes_beside_a_request(Threads("clock", 1, background=True), 60))
