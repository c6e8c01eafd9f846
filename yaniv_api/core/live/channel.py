"""One match's watchers in one process, who share each read of its new events."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from uuid import UUID

from django.db import Error as DatabaseError

from yaniv_api.core.live.feed import Batch

logger = logging.getLogger(__name__)
RETRY_SECONDS = 1


@dataclass(eq=False, slots=True)
class Watcher:
    """Holds a place, never a queue, so one that is not being read costs nothing more."""

    match_id: UUID
    user_id: UUID
    token_id: UUID
    cursor: int
    closed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class Channel:
    def __init__(self, read: Callable[[int], Awaitable[Batch]], version: int) -> None:
        self.watchers: set[Watcher] = set()
        self.version = version
        self.latest: Batch | None = None
        self._read = read
        self._stale = False
        self._reader: asyncio.Task[None] | None = None

    def refresh(self) -> None:
        self._stale = True
        if not self._reader or self._reader.done():
            self._reader = asyncio.create_task(self._read_while_stale())

    async def read(self, after: int) -> Batch:
        """Read, waiting out a database that is away: watchers stay open and miss nothing."""
        while True:
            try:
                return await self._read(after)
            except DatabaseError as error:
                if not self.watchers:
                    return Batch(after, after, (), {})
                logger.warning("Could not read new events: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _read_while_stale(self) -> None:
        while self._stale and self.watchers:
            self._stale = False
            # Whoever joins during the read may have become a member after it, too.
            present = list(self.watchers)
            self.latest = batch = await self.read(self.version)
            self.version = batch.version
            self._stale |= batch.more
            for watcher in present:
                if watcher.user_id not in batch.audience:
                    watcher.close()
            for watcher in self.watchers:
                watcher.woken.set()
