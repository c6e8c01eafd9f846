"""Taking a match's lock, without which nothing of it may change."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from scoring.matches.loaded import LoadedMatch
from scoring.models import Match
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks


def lock(match_id: UUID) -> LoadedMatch | None:
    match = locks.load(Match, match_id)
    return LoadedMatch(match) if match and not match.hidden_by else None


@contextmanager
def changing(match_id: UUID, by: User | None = None) -> Iterator[LoadedMatch | None]:
    """Lock a match, and save it afterwards."""
    with locks.in_order():
        if loaded := lock(match_id):
            loaded.author = by
        yield loaded
        if loaded:
            loaded.save()
