"""Telling every process to look again, once a transaction commits.

This process is told directly. On PostgreSQL the others get a `NOTIFY`, whose payload names its
sender and what to look at, and carries nothing that anyone is shown.
"""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from uuid import UUID

import psycopg
from django.db import connection, transaction

from yaniv_api.core.live.hub import hub

logger = logging.getLogger(__name__)

CHANNEL = "yaniv"
RETRY_SECONDS = 1
_SENDER = secrets.token_hex(6)


def announce_change(match_id: UUID, version: int | None = None) -> None:
    _announce(change_payload(match_id, version))


def announce_to(*user_ids: UUID) -> None:
    """These users have joined a game, or their invitations have changed."""
    for user_id in user_ids:
        _announce(f"{_SENDER} user {user_id}")


def announce_sweep() -> None:
    """For a change to many matches at once, or to who may see them."""
    _announce(f"{_SENDER} all")


def change_payload(match_id: UUID, version: int | None) -> str:
    """Whoever sends it themselves must also tell this process's hub, which ignores its own."""
    return f"{_SENDER} match {match_id} {version or ''}"


async def listen() -> None:
    """Pass on what other processes announce. SQLite has one server, and needs none of it."""
    if connection.vendor != "postgresql":
        return
    stop = threading.Event()
    try:
        # On a thread, since psycopg's async mode refuses the event loop that Windows has.
        while True:
            await asyncio.to_thread(_listen_until, stop)
            await asyncio.sleep(RETRY_SECONDS)
    finally:
        stop.set()


def _listen_until(stop: threading.Event) -> None:
    try:
        with psycopg.connect(**connection.get_connection_params(), autocommit=True) as session:
            session.execute(f"LISTEN {CHANNEL}")
            hub.look_again_at_everything()  # What was sent until now is lost.
            while not stop.is_set():
                for notification in session.notifies(timeout=RETRY_SECONDS):
                    _receive(notification.payload)
    except psycopg.Error as error:
        logger.warning("Not listening for changes: %s", error)


@contextmanager
def held_back() -> Iterator[list[str]]:
    """In a worker, which has no followers: what it commits, for its server to `act_on`."""
    payloads: list[str] = []
    outside = _tell.set(payloads.append)
    try:
        yield payloads
    finally:
        _tell.reset(outside)


def act_on(payload: str) -> None:
    match payload.split():
        case [_, "match", match_id, *version]:
            hub.look_again(UUID(match_id), *map(int, version))
        case [_, "user", user_id]:
            hub.look_again_for(UUID(user_id))
        case _:
            hub.look_again_at_everything()


_tell: ContextVar[Callable[[str], None]] = ContextVar("tell", default=act_on)


def _receive(payload: str) -> None:
    if not payload.startswith(f"{_SENDER} "):
        act_on(payload)


def _announce(payload: str) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
    transaction.on_commit(partial(_tell.get(), payload))
