"""Telling every process to look again. A notification carries nothing else."""

import asyncio
import logging
from functools import partial
from uuid import UUID

import psycopg
from django.db import connection, transaction

from yaniv_api.core.live.hub import hub

logger = logging.getLogger(__name__)
CHANNEL = "yaniv"
RETRY_SECONDS = 1


def announce_change(match_id: UUID) -> None:
    _announce(match_id)


def announce_sweep() -> None:
    """For a change to many matches at once, or to who may see them."""
    _announce(None)


def announce_revoked_tokens() -> None:
    announce_sweep()


def _announce(match_id: UUID | None) -> None:
    """Either way, it is delivered when the transaction commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(match_id or "")])
    else:
        transaction.on_commit(partial(hub.look_again, match_id))


async def listen() -> None:
    """Pass PostgreSQL's notifications to the hub. SQLite has one process, and needs none."""
    while connection.vendor == "postgresql":
        options = connection.get_connection_params()
        options.update(cursor_factory=None, autocommit=True)
        try:
            async with await psycopg.AsyncConnection.connect(**options) as listener:
                await listener.execute(f"LISTEN {CHANNEL}")
                hub.look_again(None)
                async for note in listener.notifies():
                    hub.look_again(UUID(note.payload) if note.payload else None)
        except psycopg.Error as error:
            logger.warning("Not listening for changes: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
