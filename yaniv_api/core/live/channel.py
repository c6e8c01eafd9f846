"""One match's watchers in one process, who share each batch of its new events."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from uuid import UUID

from yaniv_api.core.live.feed import Batch, StoredEvent
from yaniv_api.core.live.follower import Watcher

# A watcher who falls further behind reads from the database for itself.
BATCHES_KEPT = 8


class Channel:
    def __init__(self, read: Callable[[int], Awaitable[Batch]], version: int) -> None:
        self.watchers: set[Watcher] = set()
        self.version = version
        self._audience: Mapping[UUID, int | None] = {}
        self._recent: list[Batch] = []
        self._read = read
        self._stale = False
        self._reader: asyncio.Task[None] | None = None

    def add(self, watcher: Watcher, version: int) -> None:
        """`version` is the match's, as the watcher last read it."""
        self.watchers.add(watcher)
        # In a new channel too, since nobody was listening between the watcher's read and now.
        if watcher.follower.user_id not in self._audience or version > self.version:
            self.refresh()
        watcher.wake()

    def remove(self, watcher: Watcher) -> None:
        self.watchers.remove(watcher)
        if self._reader and not self.watchers:
            self._reader.cancel()

    def refresh(self) -> None:
        self._stale = True
        if not self._reader:
            self._reader = asyncio.create_task(self._read_while_stale())

    def publish(self, events: Sequence[StoredEvent]) -> None:
        """Take events that changed nobody's access or seat, if they are the very next ones."""
        after, version = events[0].seq - 1, events[-1].seq
        if after == self.version and self._audience and not self._reader:
            self._pass_on(Batch(after, version, events, self._audience))
        else:
            self.refresh()

    async def next_batch(self, watcher: Watcher) -> Batch:
        for batch in self._recent:
            in_range = batch.after <= watcher.cursor < batch.version
            if in_range and watcher.follower.user_id in batch.audience:
                return batch
        return await self._read(watcher.cursor)

    async def _read_while_stale(self) -> None:
        try:
            while self._stale:
                self._stale, self._audience = False, {}
                # Whoever joins during the read may have become a member after it, too.
                present = list(self.watchers)
                batch = await self._read(self.version)
                self._stale |= batch.more
                for watcher in present:
                    if watcher.follower.user_id not in batch.audience:
                        watcher.shut()
                self._pass_on(batch)
        finally:
            self._reader = None

    def _pass_on(self, batch: Batch) -> None:
        self.version, self._audience = batch.version, batch.audience
        if batch.events:
            slowest = min(watcher.cursor for watcher in self.watchers)
            awaited = [kept for kept in self._recent if kept.version > slowest]
            self._recent = [*awaited, batch][-BATCHES_KEPT:]
            for watcher in self.watchers:
                watcher.wake()
