"""Everyone who is following a match through this process."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from uuid import UUID

from django.db import Error as DatabaseError

from yaniv_api.core.live.channel import Channel, Watcher
from yaniv_api.core.live.feed import Batch, Feed
from yaniv_api.core.threads import Threads

logger = logging.getLogger(__name__)
SWEEP_SECONDS = 10


class Hub:
    def __init__(self) -> None:
        self.open_by_user: Counter[UUID] = Counter()
        self._channels: dict[UUID, Channel] = {}
        self._threads = Threads("events", 2, background=True)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._closed = False

    async def run(self, feed: Feed) -> None:
        """Serve watchers, and sweep for whatever a lost notification would have told."""
        self._feed = feed
        self._sweep_wanted = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sweep_wanted.wait(), SWEEP_SECONDS)
            self._sweep_wanted.clear()
            try:
                await self._sweep()
            except DatabaseError as error:
                logger.warning("Could not check on open streams: %s", error)

    def look_again(self, match_id: UUID | None) -> None:
        """Reread one match, or with None check every match and token. Any thread may call it."""
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self._look_again, match_id)

    def close(self) -> None:
        self._closed = True
        for watcher in self._watchers():
            watcher.close()

    async def follow(
        self, watcher: Watcher, version: int, patience: float
    ) -> AsyncGenerator[Batch | None, None]:
        """Yield batches past the watcher's cursor, or None after `patience` seconds of quiet.

        `version` is the match's, as the watcher last read it. It ends when they lose access.
        """
        with self._joined(watcher, version) as channel:
            while not watcher.closed:
                watcher.woken.clear()
                if watcher.cursor >= max(version, channel.version):
                    if not await _woken(watcher, patience):
                        yield None
                    continue
                batch = channel.latest
                if not batch or not _serves(batch, watcher):
                    batch = await channel.read(watcher.cursor)
                if watcher.user_id not in batch.audience or batch.version <= watcher.cursor:
                    return
                yield batch
                watcher.cursor = batch.version

    @contextmanager
    def _joined(self, watcher: Watcher, version: int) -> Iterator[Channel]:
        match_id = watcher.match_id
        if match_id not in self._channels:
            self._channels[match_id] = Channel(partial(self._read, match_id), version)
        channel = self._channels[match_id]
        channel.watchers.add(watcher)
        if len(channel.watchers) == 1:
            channel.refresh()  # Nobody was listening between the watcher's read and now.
        watcher.closed = self._closed
        self.open_by_user[watcher.user_id] += 1
        try:
            yield channel
        finally:
            self.open_by_user[watcher.user_id] -= 1
            if not self.open_by_user[watcher.user_id]:
                del self.open_by_user[watcher.user_id]
            channel.watchers.remove(watcher)
            if not channel.watchers:
                del self._channels[match_id]

    async def _read(self, match_id: UUID, after: int) -> Batch:
        return await self._threads.run(self._feed.read, match_id, after)

    def _look_again(self, match_id: UUID | None) -> None:
        if match_id is None:
            self._sweep_wanted.set()
        elif match_id in self._channels:
            self._channels[match_id].refresh()

    def _watchers(self) -> list[Watcher]:
        return [watcher for channel in self._channels.values() for watcher in channel.watchers]

    async def _sweep(self) -> None:
        watchers, channels = self._watchers(), dict(self._channels)
        if not watchers:
            return
        valid = await self._threads.run(self._feed.valid_tokens, {w.token_id for w in watchers})
        admitted = await self._threads.run(self._feed.admitted, list(channels))
        for watcher in watchers:
            if watcher.token_id not in valid or (watcher.match_id, watcher.user_id) not in admitted:
                watcher.close()
        versions = await self._threads.run(self._feed.versions, list(channels))
        for match_id, channel in channels.items():
            if versions.get(match_id) != channel.version:
                channel.refresh()


def _serves(batch: Batch, watcher: Watcher) -> bool:
    return batch.after <= watcher.cursor < batch.version and watcher.user_id in batch.audience


async def _woken(watcher: Watcher, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await watcher.woken.wait()
    return False


hub = Hub()
