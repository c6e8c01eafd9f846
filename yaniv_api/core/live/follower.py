"""One open stream or long poll, and its place in each match that it follows."""

import asyncio
from collections.abc import Set
from dataclasses import dataclass, field
from uuid import UUID


@dataclass(eq=False, slots=True)
class Follower:
    """Holds places, never a queue of events, so one that is not being read costs nothing more."""

    user_id: UUID
    token_id: UUID
    # Whether it shows that its user has these matches open, and is not just listening for news.
    attends: bool = False
    watchers: dict[UUID, "Watcher"] = field(default_factory=dict)
    # Those that may have something new, longest waiting first.
    due: dict["Watcher", None] = field(default_factory=dict)
    # If it follows everything of its user's: the ids last listed, and whether to list them again.
    listing: Set[UUID] | None = None
    stale: bool = False
    # Whether it is time for a heartbeat, or for a long poll to give up.
    ticked: bool = False
    closed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def look_again(self) -> None:
        self.stale = self.listing is not None
        self.woken.set()

    def tick(self) -> None:
        self.ticked = True
        self.woken.set()

    def close(self) -> None:
        self.closed = True
        self.woken.set()


@dataclass(eq=False, slots=True)
class Watcher:
    """A follower's place in one match."""

    follower: Follower
    match_id: UUID
    cursor: int
    shut_out: bool = False

    def wake(self) -> None:
        self.follower.due[self] = None
        self.follower.woken.set()

    def shut(self) -> None:
        self.shut_out = True
        self.wake()
