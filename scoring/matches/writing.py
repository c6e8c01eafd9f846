"""The one way to write to a match: key, permission, version, service and events."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from scoring.matches import access, memory
from scoring.matches.loaded import LoadedMatch
from scoring.models import Kind, Match, Member
from yaniv_api.accounts.acting import write_as
from yaniv_api.accounts.models import User
from yaniv_api.core import store
from yaniv_api.core.api.idempotency import Key
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

NO_CONTENT = 204


@dataclass(frozen=True)
class Write:
    """Who asks, of which match, and on what conditions."""

    user: User
    kind: Kind
    # None when the write makes the match.
    match_id: UUID | None
    # None when the writer need not be a member yet.
    right: access.Right | None
    status: int = 200
    version: int | None = None
    key: Key | None = None


class Answer(NamedTuple):
    status: int
    view: Json | None
    replayed: bool = False


# Given the locked match, if any. It may return another to answer with, such as a rematch.
Action = Callable[[LoadedMatch | None], LoadedMatch | None]
Present = Callable[[LoadedMatch, UUID], Json]


def lock(match_id: UUID) -> LoadedMatch | None:
    match = locks.load(Match, match_id)
    memory.remembered.take(match_id)
    return LoadedMatch(match) if match else None


@contextmanager
def changing(match_id: UUID, by: User | None = None) -> Iterator[LoadedMatch | None]:
    """Lock a match, and store its events afterwards. The server's own writes use it directly."""
    with locks.in_order():
        if loaded := lock(match_id):
            loaded.author = by
        yield loaded
        if loaded:
            loaded.save()


def perform_from_memory(
    write: Write, action: Action, present: Present, only_if: list[store.Sql]
) -> Answer | None:
    """With one statement and no lock, if this process has the match. None if nothing was stored."""
    loaded = memory.remembered.take(write.match_id) if write.match_id else None
    if not loaded:
        return None

    def change() -> Answer:
        _admit(write, loaded)
        if action(loaded) not in (None, loaded):
            raise store.NeedsLock
        loaded.settle()
        if write.key:
            loaded.changes.insert(write.key.row(write.status, loaded.id))
        shown = write.status != NO_CONTENT
        return Answer(write.status, present(loaded, write.user.pk) if shown else None)

    conditions = [*only_if, write.key.is_unused()] if write.key else [*only_if]
    if role := loaded.own_role_of(write.user.pk):
        conditions.append(store.exists(Member, match=loaded.id, user=write.user.pk, role=role))
    with suppress(memory.TryUnderLock):
        return memory.change_unlocked(loaded, change, conditions)
    return None


def perform(write: Write, action: Action, present: Present) -> Answer:
    """In a transaction, under the match's lock."""
    return write_as(write.user.pk, lambda: _attempt(write, action, present))


def _attempt(write: Write, action: Action, present: Present) -> Answer:
    loaded = lock(write.match_id) if write.match_id else None
    if write.key and (earlier := write.key.earlier_use()):
        return _replay(write, earlier.status, earlier.match_id, present)
    if write.match_id:
        _admit(write, loaded)

    result = action(loaded) or loaded
    assert result, "a write that has no match must make one"
    for changed in dict.fromkeys([result, loaded or result]):
        changed.save()

    still_in = result.match.pk and access.role_of(result, write.user.pk)
    status = write.status if still_in else NO_CONTENT
    if write.key:
        write.key.remember(status, result.id)
    view = None if status == NO_CONTENT else present(result, write.user.pk)
    memory.remember(result)
    return Answer(status, view)


def _admit(write: Write, loaded: LoadedMatch | None) -> None:
    if not loaded or not loaded.is_live(write.kind):
        raise Problem.not_found()
    if write.right:
        access.require(loaded, write.user.pk, write.right)
    loaded.require_version(write.version)
    loaded.author = write.user


def _replay(write: Write, status: int, match_id: UUID, present: Present) -> Answer:
    if status == NO_CONTENT:
        return Answer(status, None, replayed=True)
    loaded = access.require(lock(match_id), write.user.pk, access.Right.SEE)
    return Answer(status, present(loaded, write.user.pk), replayed=True)
