"""Everyone who is following a match through this process."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar, TypeVarTuple
from uuid import UUID

from django.db import Error as DatabaseError

from yaniv_api.core.background.threads import Threads
from yaniv_api.core.live.channel import Channel
from yaniv_api.core.live.feed import Batch, Feed, StoredEvent
from yaniv_api.core.live.follower import Follower, Watcher

logger = logging.getLogger(__name__)
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
SWEEP_SECONDS = 10
RETRY_SECONDS = 1


class Events(NamedTuple):
    """A match has events past a follower's cursor."""

    match_id: UUID
    batch: Batch
    cursor: int

    @property
    def events(self) -> Sequence[StoredEvent]:
        return self.batch.since(self.cursor)


class Lost(NamedTuple):
    """The follower may no longer see a match."""

    match_id: UUID


class Stale:
    """The follower's listing may have changed."""


class Tick:
    """The follower's interval has passed."""


class Hub:
    """`publish` and the `look_again` methods are for any thread, and the rest for the loop."""

    def __init__(self) -> None:
        self._followers: dict[UUID, set[Follower]] = {}
        self._channels: dict[UUID, Channel] = {}
        self._threads = Threads("events", 2)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._sweep_wanted = asyncio.Event()
        self._closed = False

    async def run(self, feed: Feed) -> None:
        """Serve followers, and sweep for whatever a lost notification would have told."""
        self._feed = feed
        self._loop = asyncio.get_running_loop()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sweep_wanted.wait(), SWEEP_SECONDS)
            self._sweep_wanted.clear()
            await self._sweep()

    def publish(self, match_id: UUID, events: Sequence[StoredEvent]) -> None:
        """Hand over events just committed that changed nobody's access or seat, saving a read."""
        self._tell_channel(match_id, lambda channel: channel.publish(events))

    def look_again(self, match_id: UUID, version: int | None = None) -> None:
        """Reread a match, unless this process already has that version of it."""

        def look(channel: Channel) -> None:
            if version is None or version > channel.version:
                channel.refresh()

        self._tell_channel(match_id, look)

    def look_again_for(self, user_id: UUID) -> None:
        """This user's matches or invitations have changed."""

        def look() -> None:
            for follower in self._followers.get(user_id, ()):
                follower.look_again()

        self._on_loop(look)

    def look_again_at_everything(self) -> None:
        self._on_loop(self._sweep_wanted.set)

    def count_open(self, user_id: UUID) -> int:
        return len(self._followers.get(user_id, ()))

    def attending(self) -> list[tuple[UUID, UUID]]:
        """Pairs of a match's id and a user's."""
        return [(id, f.user_id) for f in self._everyone() if f.attends for id in f.watchers]

    def close(self) -> None:
        self._closed = True
        for follower in self._everyone():
            follower.close()

    @contextmanager
    def opened(self, follower: Follower) -> Iterator[None]:
        own = self._followers.setdefault(follower.user_id, set())
        own.add(follower)
        follower.closed = self._closed
        try:
            yield
        finally:
            for watcher in list(follower.watchers.values()):
                self._unwatch(watcher)
            own.remove(follower)
            if not own:
                del self._followers[follower.user_id]

    def watch(self, follower: Follower, match_id: UUID, cursor: int, version: int) -> None:
        """Follow a match from `cursor`. `version` is the match's, as the follower last read it."""
        if match_id not in self._channels:
            self._channels[match_id] = Channel(
                lambda after: self.read(self._feed.read, match_id, after), version
            )
        watcher = follower.watchers[match_id] = Watcher(follower, match_id, cursor)
        self._channels[match_id].add(watcher, version)

    async def follow(
        self, follower: Follower, interval: float
    ) -> AsyncGenerator[Events | Lost | Stale | Tick, None]:
        """Yield what an opened follower should know, until its token or the server stops.

        A match is dropped once it is lost or has ended.
        """
        set_timer = partial(asyncio.get_running_loop().call_later, interval, follower.tick)
        timer = set_timer()
        try:
            while not follower.closed:
                if follower.ticked:
                    follower.ticked, timer = False, set_timer()
                    yield Tick()
                elif follower.stale:
                    follower.stale = False
                    yield Stale()
                elif not follower.due:
                    follower.woken.clear()
                    await follower.woken.wait()
                elif (news := await self._advance(follower)) and not follower.closed:
                    yield news
        finally:
            timer.cancel()

    async def read(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Read, waiting out a database that is away: followers stay open and miss nothing."""
        while True:
            try:
                return await self._threads.run(function, *arguments)
            except DatabaseError as error:
                logger.warning("Could not read for open streams: %s", error)
                await asyncio.sleep(RETRY_SECONDS)

    async def _advance(self, follower: Follower) -> Events | Lost | None:
        watcher = next(iter(follower.due))
        del follower.due[watcher]
        match_id, cursor = watcher.match_id, watcher.cursor
        if follower.watchers.get(match_id) is not watcher:
            return None
        channel = self._channels[match_id]
        if not watcher.shut_out:
            if cursor >= channel.version:
                return None
            batch = await channel.next_batch(watcher)
            if follower.user_id in batch.audience and batch.version > cursor:
                watcher.cursor = batch.version
                if batch.ended:
                    self._unwatch(watcher)
                elif batch.version < channel.version:
                    watcher.wake()
                return Events(match_id, batch, cursor)
        self._unwatch(watcher)
        return Lost(match_id)

    def _unwatch(self, watcher: Watcher) -> None:
        del watcher.follower.watchers[watcher.match_id]
        channel = self._channels[watcher.match_id]
        channel.remove(watcher)
        if not channel.watchers:
            del self._channels[watcher.match_id]

    def _tell_channel(self, match_id: UUID, tell: Callable[[Channel], None]) -> None:
        def on_loop() -> None:
            if channel := self._channels.get(match_id):
                tell(channel)

        # A channel that opens later begins with a read, so the loop need not be woken for it.
        if match_id in self._channels:
            self._on_loop(on_loop)

    def _on_loop(self, call: Callable[[], None]) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(call)

    def _everyone(self) -> list[Follower]:
        return [follower for own in self._followers.values() for follower in own]

    async def _sweep(self) -> None:
        followers, channels = self._everyone(), dict(self._channels)
        if not followers:
            return
        watchers = [watcher for channel in channels.values() for watcher in channel.watchers]
        listing = [follower for follower in followers if follower.listing is not None]
        tokens = await self.read(self._feed.valid_tokens, {f.token_id for f in followers})
        for follower in followers:
            if follower.token_id not in tokens:
                follower.close()
        admitted = await self.read(self._feed.admitted, list(channels))
        for watcher in watchers:
            if (watcher.match_id, watcher.follower.user_id) not in admitted:
                watcher.shut()
        versions = await self.read(self._feed.versions, list(channels))
        for match_id, channel in channels.items():
            if channel.watchers and versions.get(match_id) != channel.version:
                channel.refresh()
        listings = await self.read(self._feed.listings, {f.user_id for f in listing})
        for follower in listing:
            if follower.listing != listings.get(follower.user_id, set()):
                follower.look_again()


hub = Hub()
