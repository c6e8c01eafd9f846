"""Telling every process to look again, once a transaction commits.

This process is told directly. On PostgreSQL the others get a `NOTIFY`, whose payload names its
sender and what to look at, and carries nothing that anyone is shown.
"""

import os
import secrets
from collections.abc import Callable
from functools import partial
from uuid import UUID

from django.db import connection, transaction

from yaniv_api.core.live.hub import hub
from yaniv_api.core.live.listener import Listener

CHANNEL = "yaniv"
_RUN = secrets.token_hex(6)


def announce_change(match_id: UUID) -> None:
    _announce(change_payload(match_id, None), partial(hub.look_again, match_id))


def announce_to(*user_ids: UUID) -> None:
    """These users have joined a game, or their invitations have changed."""
    for user_id in user_ids:
        _announce(f"{_sender()} user {user_id}", partial(hub.look_again_for, user_id))


def announce_sweep() -> None:
    """For a change to many matches at once, or to who may see them."""
    _announce(f"{_sender()} all", hub.look_again_at_everything)


def announce_revoked_tokens() -> None:
    announce_sweep()


def change_payload(match_id: UUID, version: int | None) -> str:
    """Whoever sends it themselves must also tell this process's hub, which ignores its own."""
    return f"{_sender()} match {match_id} {version or ''}"


async def listen() -> None:
    """Pass on what other processes announce. SQLite has one process, and needs none of it."""
    if connection.vendor == "postgresql":
        options = connection.get_connection_params()
        await Listener(options, CHANNEL, _receive, hub.look_again_at_everything).run()


def _receive(payload: str) -> None:
    match payload.split():
        case [sender, *_] if sender == _sender():
            pass
        case [_, "match", match_id, *version]:
            hub.look_again(UUID(match_id), *map(int, version))
        case [_, "user", user_id]:
            hub.look_again_for(UUID(user_id))
        case _:
            hub.look_again_at_everything()


def _sender() -> str:
    return f"{_RUN}.{os.getpid()}"  # Forked workers share the first part.


def _announce(payload: str, tell_this_process: Callable[[], None]) -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
    transaction.on_commit(tell_this_process)
