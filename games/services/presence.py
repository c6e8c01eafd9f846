"""Who has a game open, on any server. Each process keeps all of it, so asking costs no query.

It is no part of a game's record: an event for each coming and going would make moves stale.
"""

import time
from collections.abc import Iterable
from uuid import UUID

# Long enough for a reload, or for the next long poll.
LINGER_SECONDS = 3
# A client that polls with no wait has the game open for this long after each request.
POLL_SECONDS = 15

# A game's id and then a user's. There can be thousands, and servers pass them on as they are.
Visit = bytes
VISIT_LENGTH = 32


class Presence:
    def __init__(self) -> None:
        self.elsewhere: frozenset[Visit] = frozenset()
        self._here_until: dict[Visit, float] = {}

    def is_connected(self, game_id: UUID, user_id: UUID | None) -> bool:
        if not user_id:
            return False
        visit = game_id.bytes + user_id.bytes
        return visit in self._here_until or visit in self.elsewhere

    def open_games(self) -> list[UUID]:
        visits = [*self._here_until.copy(), *self.elsewhere]
        return [UUID(bytes=each) for each in {visit[:16] for visit in visits}]

    def note(self, game_id: UUID, user_id: UUID, seconds: float) -> None:
        self._here_until[game_id.bytes + user_id.bytes] = time.monotonic() + seconds

    def count_here(self, following: Iterable[tuple[UUID, UUID]]) -> frozenset[Visit]:
        """Take in those who are on a stream or a long poll now, and forget those who have gone."""
        for game_id, user_id in following:
            self.note(game_id, user_id, LINGER_SECONDS)
        now = time.monotonic()
        for visit, until in self._here_until.copy().items():
            if until < now:
                del self._here_until[visit]
        return frozenset(self._here_until.copy())


presence = Presence()
