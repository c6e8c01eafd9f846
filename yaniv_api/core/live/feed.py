"""What the core needs to know of a match in order to let people follow it."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple, Protocol
from uuid import UUID

from rest_framework.renderers import JSONRenderer

from yaniv_api.core.types import Json

render = JSONRenderer().render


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
    _rendered: dict[tuple[int, int | None], bytes] = field(default_factory=dict, init=False)

    def since(self, cursor: int) -> Sequence[StoredEvent]:
        return self.events[cursor - self.after :]

    def page(self, user_id: UUID, cursor: int) -> Json:
        events = [event.seen_from(self.audience[user_id]) for event in self.since(cursor)]
        return {"events": events, "version": self.version, "more": self.more}

    def json(self, event: StoredEvent, user_id: UUID) -> bytes:
        """Rendered once for everyone who sees the same."""
        seat = self.audience[user_id]
        key = event.seq, seat if str(seat) in event.by_seat else None
        if key not in self._rendered:
            self._rendered[key] = render(event.seen_from(seat))
        return self._rendered[key]


class Feed(Protocol):
    def read(self, match_id: UUID, after: int) -> Batch: ...

    def versions(self, match_ids: Collection[UUID]) -> Mapping[UUID, int]: ...

    def valid_tokens(self, token_ids: Collection[UUID]) -> Collection[UUID]: ...

    def admitted(self, match_ids: Collection[UUID]) -> Collection[tuple[UUID, UUID]]:
        """Each of these matches with each user who may see it, which can change with no event."""

    def listings(self, user_ids: Collection[UUID]) -> Mapping[UUID, Set[UUID]]:
        """The ids of all that a stream of everything of each user should know about."""
