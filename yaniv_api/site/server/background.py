"""What each server process does besides answering requests."""

import asyncio
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType

from games.clock.loop import Clock
from games.following.listing import GameFeed
from games.notifications.sender import Sender
from yaniv_api.core.background.tasks import keep_running
from yaniv_api.core.background.workers import stop_idle_workers, when_parent_ends
from yaniv_api.core.live.hub import hub
from yaniv_api.core.live.notifications import listen
from yaniv_api.site.cleanup import keep_clean
from yaniv_api.site.daily_backups import keep_backed_up
from yaniv_api.site.server.answers import django


@asynccontextmanager
async def background_work() -> AsyncIterator[None]:
    for stop in (signal.SIGINT, signal.SIGTERM):
        _end_streams_on(stop)
    # Or after a kill of `yaniv serve --workers`, they would keep the port from its successor.
    when_parent_ends(partial(signal.raise_signal, signal.SIGTERM))
    django()
    jobs: dict[str, Callable[[], Awaitable[None]]] = {
        "streams": partial(hub.run, GameFeed()),
        "listener": listen,
        "clock": Clock().run,
        "sender": Sender().run,
        "clean-up": keep_clean,
        "backups": keep_backed_up,
        "workers": stop_idle_workers,
    }
    tasks = [asyncio.create_task(keep_running(name, job)) for name, job in jobs.items()]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def _end_streams_on(stop: signal.Signals) -> None:
    """Uvicorn waits for open responses before it tells the application that it is stopping."""
    loop, stop_server = asyncio.get_running_loop(), signal.getsignal(stop)

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(hub.close)
        if callable(stop_server):
            stop_server(number, frame)

    signal.signal(stop, handle)
