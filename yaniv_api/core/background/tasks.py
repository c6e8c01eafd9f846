"""Keeping background tasks running, and knowing which are not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

logger = logging.getLogger(__name__)

RESTART_SECONDS = 1
# Longer than the pause, so that health does not flicker while a task fails again and again.
SETTLED_SECONDS = 3

failing: set[str] = set()


async def keep_running(name: str, task: Callable[[], Awaitable[None]]) -> None:
    """Start it again whenever it raises. A task that returns has nothing more to do."""
    loop = asyncio.get_running_loop()
    while True:
        settled = loop.call_later(SETTLED_SECONDS, failing.discard, name)
        try:
            return await task()
        except (Exception, asyncio.CancelledError):
            # Something that it awaited may have been cancelled, while the server runs on.
            if (current := asyncio.current_task()) and current.cancelling():
                raise
            settled.cancel()
            failing.add(name)
            logger.exception("The background task '%s' failed, and will be restarted", name)
        await asyncio.sleep(RESTART_SECONDS)
