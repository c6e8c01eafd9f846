"""Keeping matches in play between writes, so that the next write needs no lock and no read.

A remembered match is never trusted: the statement that stores a change to it checks that the
database still agrees. So a stale copy costs a second try, under the lock, and nothing more.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar
from uuid import UUID

from django.db import InterfaceError, OperationalError

from scoring.matches.loaded import LoadedMatch
from scoring.models import Status
from yaniv_api.core import store
from yaniv_api.core.recent import Recent

T = TypeVar("T")
MOST_MATCHES = 1500
MOST_ROUNDS = 100

remembered: Recent[UUID, LoadedMatch] = Recent(MOST_MATCHES)


class TryUnderLock(Exception):
    """Nothing was stored."""


def remember(loaded: LoadedMatch) -> None:
    match = loaded.match
    if match.pk and match.status == Status.PLAYING and match.round_count <= MOST_ROUNDS:
        loaded.forget_unversioned()
        remembered.put(loaded.id, loaded)


def change_unlocked(
    loaded: LoadedMatch, change: Callable[[], T], only_if: Iterable[store.Sql] = ()
) -> T:
    """Run `change` on a table that was remembered, or read with no lock, and store the result.

    It raises `TryUnderLock` if the table is stale, `only_if` fails, `change` raises or emits no
    event, or `change` makes a query of its own. The table is then spoilt, and must be dropped.
    """
    conditions = [*loaded.as_stored(), *only_if]
    try:
        with store.all_or_nothing():
            loaded.locked = False
            with store.only_reads():
                result = change()
            stored = loaded.has_events and loaded.save_if(conditions)
    except (OperationalError, InterfaceError):
        raise  # It may have been stored, so it must not be tried again.
    except Exception as error:
        raise TryUnderLock from error
    if not stored:
        raise TryUnderLock
    announce = loaded.announcement(same_audience=True)
    remember(loaded)  # First, since the next player may move as soon as they hear.
    announce()
    return result
