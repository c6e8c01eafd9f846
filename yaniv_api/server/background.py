"""What each server process does besides answering requests."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from types import FrameType

from games.clock import Clock
from games.thinking import thinkers
from scoring.feed import MatchFeed
from yaniv_api.core.live.hub import hub
from yaniv_api.core.live.notifications import listen


@asynccontextmanager
async def background_work() -> AsyncIterator[None]:
    for stop in (signal.SIGINT, signal.SIGTERM):
        _end_streams_on(stop)
    tasks = [asyncio.create_task(job) for job in (hub.run(MatchFeed()), listen(), Clock().run())]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        thinkers.stop()


def _end_streams_on(stop: signal.Signals) -> None:
    """Uvicorn waits for open responses before it tells the application that it is stopping."""
    loop, stop_server = asyncio.get_running_loop(), signal.getsignal(stop)

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        if callable(stop_server):
            stop_server(number, frame)

    signal.signal(stop, handle)
