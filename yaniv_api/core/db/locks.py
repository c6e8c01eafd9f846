"""The transaction of every write, and the one order of its locks: users, matches, groups.

A write says what it needs before it starts. If it then finds that it needs a lock which comes
before one that it holds, it does not wait: it lets go of everything, and takes them all in order.
So no two writes can wait for each other. SQLite's one write lock stands for them all.
"""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import IntEnum
from itertools import groupby
from typing import Any, NamedTuple, TypeVar
from uuid import UUID

from django.apps import apps
from django.db import IntegrityError, OperationalError, connection, transaction
from django.db.models import Model, QuerySet
from psycopg.errors import DeadlockDetected

T = TypeVar("T")
M = TypeVar("M", bound=Model)
RETRIES = 2


class Rank(IntEnum):
    USER = 1
    # No row: a name for work that must be done one at a time.
    QUEUE = 2
    MATCH = 3
    GROUP = 4


MODELS = {Rank.USER: "accounts.User", Rank.MATCH: "scoring.Match", Rank.GROUP: "groups.Group"}
RANKS = {label: rank for rank, label in MODELS.items()}


class Lock(NamedTuple):
    rank: Rank
    id: UUID
    shared: bool = False


class OutOfOrder(Exception):
    def __init__(self, needed: set[Lock]) -> None:
        self.needed = needed


_held: ContextVar[set[Lock]] = ContextVar("held_locks")


def run(work: Callable[[], T]) -> T:
    """Do `work` in a transaction. It may be called again, after what it stored is rolled back."""
    if _held.get(None) is not None:
        return work()
    needed: set[Lock] = set()
    retries = RETRIES
    while True:
        try:
            with in_order():
                _take(needed)
                return work()
        except OutOfOrder as error:
            needed |= error.needed
        except (IntegrityError, OperationalError) as error:
            if not retries or not _is_bad_luck(error):
                raise
            retries -= 1


def run_and_give_way(work: Callable[[], T]) -> T:
    """For one batch of many. SQLite's other writers only poll, and would never find it free."""
    started, result = time.monotonic(), run(work)
    if connection.vendor == "sqlite":
        time.sleep(time.monotonic() - started)
    return result


@contextmanager
def in_order() -> Iterator[None]:
    """As `run`, for work that is sure to ask for its locks in order, and so runs only once."""
    if _held.get(None) is not None:
        yield
        return
    with transaction.atomic():  # Outermost, so that what runs on commit may take locks afresh.
        outside = _held.set(set())
        try:
            yield
        finally:
            _held.reset(outside)


def users(*, keep: Iterable[UUID] = (), change: Iterable[UUID] = ()) -> set[UUID]:
    """Returns those who still exist. Any number of writes may keep a user from being deleted."""
    kept = (Lock(Rank.USER, each, shared=True) for each in keep)
    wanted = {*kept, *(Lock(Rank.USER, each) for each in change)}
    if connection.vendor == "postgresql":
        return _take(wanted)
    found = apps.get_model(MODELS[Rank.USER]).objects.filter(pk__in=[each.id for each in wanted])
    return set(found.values_list("pk", flat=True))


def queue(name: UUID) -> None:
    _take({Lock(Rank.QUEUE, name)})


def hold(*wanted: QuerySet[Any]) -> None:
    """Lock the matches and groups that these find, and any that came while it waited for them."""
    if connection.vendor != "postgresql":
        return
    while new := {lock for rows in wanted for lock in _locks_on(rows)} - _held.get():
        _take(new)


def load(model: type[M], id: UUID) -> M | None:
    """Lock a match or a group, and read it."""
    _enter({Lock(RANKS[model._meta.label], id)})
    # Alone: rows joined to it would be as they were before the wait for the lock.
    return next(iter(model._default_manager.filter(pk=id).select_for_update(no_key=True)), None)


def _is_bad_luck(error: Exception) -> bool:
    """A twin request stored its key first, or a new code was taken. A deadlock is a fault."""
    return isinstance(error, IntegrityError) or isinstance(error.__cause__, DeadlockDetected)


def _locks_on(rows: QuerySet[Any]) -> list[Lock]:
    rank = RANKS[rows.model._meta.label]
    return [Lock(rank, id) for id in rows.values_list("pk", flat=True)]


def _enter(wanted: set[Lock]) -> None:
    held = _held.get()
    new = {lock for lock in wanted - held if lock._replace(shared=False) not in held}
    if connection.vendor == "postgresql" and new and held and min(new)[:2] <= max(held)[:2]:
        raise OutOfOrder(held | new)
    held |= new


def _take(wanted: set[Lock]) -> set[UUID]:
    """Returns the rows that PostgreSQL found.

    Neither kind of row lock holds up the check of a foreign key, which would follow no order.
    """
    _enter(wanted)
    found: set[UUID] = set()
    if connection.vendor != "postgresql":
        return found
    with connection.cursor() as cursor:
        for (rank, shared), alike in groupby(sorted(wanted), lambda lock: (lock.rank, lock.shared)):
            ids = [lock.id for lock in alike]
            if rank == Rank.QUEUE:
                for name in ids:
                    cursor.execute("SELECT pg_advisory_xact_lock(%s)", [name.int % 2**63])
                continue
            table = apps.get_model(MODELS[rank])._meta.db_table
            mode = "SHARE" if shared else "NO KEY UPDATE"
            cursor.execute(
                f"SELECT id FROM {table} WHERE id = ANY(%s) ORDER BY id FOR {mode}", [ids]
            )
            found.update(id for (id,) in cursor.fetchall())
    return found
