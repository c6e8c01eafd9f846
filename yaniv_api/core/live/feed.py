"""What the core needs to know of a match in order to let people follow it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol
from uuid import UUID

from yaniv_api.core.types import Json


class StoredEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    public: Json
    by_seat: Mapping[str, Json]

    def seen_from(self, seat: int | None) -> Json:
        data = self.public | self.by_seat.get(str(seat), {})
        return {"seq": self.seq, "type": self.type, "at": self.at, "data": data}


@dataclass(frozen=True)
class Batch:
    """The events after one number, up to `version`, and who may see them."""

    after: int
    version: int
    events: Sequence[StoredEvent]
    # Each member's seat, if they have one. A deleted match has no members.
    audience: Mapping[UUID, int | None]
    more: bool = False
    ended: bool = False

    def since(self, cursor: int) -> Sequence[StoredEvent]:
        return self.events[cursor - self.after :]

    def page(self, user_id: UUID, cursor: int) -> Json:
        events = [event.seen_from(self.audience[user_id]) for event in self.since(cursor)]
        return {"events": events, "version": self.version, "more": self.more}


class Feed(Protocol):
    def read(self, match_id: UUID, after: int) -> Batch: ...

    def versions(self, match_ids: Collection[UUID]) -> Mapping[UUID, int]: ...

    def valid_tokens(self, token_ids: Collection[UUID]) -> Collection[UUID]: ...

    def admitted(self, match_ids: Collection[UUID]) -> Collection[tuple[UUID, UUID]]:
        """Each of these matches with each user who may see it, which can change with no event."""
