"""Waking one of this process's loops early. Other processes find the same work within a second."""

import asyncio
import math
from contextlib import suppress
from datetime import datetime

from django.utils import timezone

# The loop's timers count whole milliseconds, and one that fired early would find nothing due.
MARGIN_SECONDS = 0.002


class Wakeup:
    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._rings_at = math.inf
        self._moved = asyncio.Event()

    def ring_by(self, moment: datetime) -> None:
        """Any thread may call it."""
        if self._loop and not self._loop.is_closed():
            seconds = (moment - timezone.now()).total_seconds()
            self._loop.call_soon_threadsafe(self.ring_within, seconds)

    def ring_within(self, seconds: float) -> None:
        delay = seconds + MARGIN_SECONDS if seconds > 0 else 0
        wanted = asyncio.get_running_loop().time() + delay
        if wanted < self._rings_at:
            self._rings_at = wanted
            self._moved.set()

    async def sleep(self, seconds: float) -> None:
        self._loop = asyncio.get_running_loop()
        self.ring_within(seconds)
        with suppress(TimeoutError):
            while True:
                self._moved.clear()
                async with asyncio.timeout_at(self._rings_at):
                    await self._moved.wait()
        self._rings_at = math.inf


wakeup = Wakeup()
