"""The fast path: a plain turn is played on a kept copy of its game, and stored in one statement.

Turns are the only frequent write, and the ORM takes three times as long over one. A copy is never
trusted. Whatever changes a game under way also moves its match's `updated_at`, and the statement
stores nothing if that has moved. The turn, like any refusal, then goes the usual way, under a lock.
"""

from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from threading import Lock
from typing import Any
from uuid import UUID

import psycopg
from django.db import IntegrityError, connection, connections, transaction
from django.db.models import Model

from games.engine import IllegalMove, Move, Turn
from games.engine.play import may_end_round
from games.notifications import outbox
from games.services import playing, schedule
from games.services.wakeup import wakeup
from games.view import present_game
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.models import Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.api.idempotency import Key
from yaniv_api.core.live.feed import StoredEvent
from yaniv_api.core.live.hub import hub
from yaniv_api.core.live.notifications import CHANNEL, change_payload
from yaniv_api.core.types import Json

MOST_GAMES_KEPT = 1500
# All that a plain turn changes.
GAME_COLUMNS = (
    *("state", "turn_seat", "waiting_since", "due_at", "paced"),
    *("autoplay", "late_turns", "stand_ins", "turns_since_a_person_moved"),
)
GUARD = "UPDATE scoring_match SET version = %s, updated_at = %s WHERE id = %s AND updated_at = %s"
TOKEN_HOLDS = """ AND EXISTS (
    SELECT 1 FROM accounts_token t JOIN accounts_user u ON u.id = t.user_id
    WHERE t.id = %s AND u.is_active)"""
KEY_IS_NEW = " AND NOT EXISTS (SELECT 1 FROM core_idempotencykey WHERE user_id = %s AND key = %s)"
SET_GAME = f"UPDATE games_game SET {' = %s, '.join(GAME_COLUMNS)} = %s WHERE match_id = %s"

Statement = tuple[str, list[Any]]

_kept: OrderedDict[UUID, LoadedMatch] = OrderedDict()
_lock = Lock()


def keep(loaded: LoadedMatch) -> None:
    """A game that has just been committed, until its next move."""
    if loaded.match.status != Status.PLAYING:
        return
    # Without its rounds, which are large, or roles in its group, which change with no sign.
    copy, due_at = LoadedMatch(loaded.match, loaded.seats), loaded.match.game.due_at
    copy.memberships = loaded.memberships
    with _lock:
        _kept[loaded.id] = copy
        if len(_kept) > MOST_GAMES_KEPT:
            _kept.popitem(last=False)
    if due_at:
        wakeup.ring_by(due_at)


def take(match_id: UUID) -> LoadedMatch | None:
    """No other thread has it until it is kept again."""
    with _lock:
        return _kept.pop(match_id, None)


def play_as(
    token: Token, loaded: LoadedMatch, turn: Turn, version: int | None, key: Key | None
) -> Json | None:
    """A person's turn. It returns their view, or None if nothing was stored."""
    if loaded.match.status != Status.PLAYING or version not in (None, loaded.match.version):
        return None
    seat = loaded.seat_of(token.user_id)
    if not seat or seat.absent or not access.may(loaded, token.user_id, access.Right.PLAY):
        return None
    read_at = loaded.match.updated_at
    playing.end_autoplay(loaded, seat.number)
    if not _play(loaded, seat.number, turn, "player") or not _store(loaded, read_at, token, key):
        return None
    view = present_game(loaded, token.user_id)
    _pass_on(loaded)
    return view


def play_for(loaded: LoadedMatch, seat: int, move: Move, played_by: schedule.PlayedBy) -> bool:
    """The clock's move, and whether it was stored."""
    read_at = loaded.match.updated_at
    if stored := _play(loaded, seat, move, played_by) and _store(loaded, read_at):
        _pass_on(loaded)
    return stored


def _play(loaded: LoadedMatch, seat: int, move: Move, played_by: schedule.PlayedBy) -> bool:
    """Not a move that may end the round, or that someone is to be told of: those take the lock."""
    if isinstance(move, Turn) and not may_end_round(loaded.match.game.round):
        with suppress(IllegalMove):
            playing.apply(loaded, seat, move, played_by)
            schedule.set_due_time(loaded)
            return not outbox.may_owe(loaded)
    return False


def _store(
    loaded: LoadedMatch, read_at: datetime, token: Token | None = None, key: Key | None = None
) -> bool:
    match, database = loaded.match, connections["default"]
    guard, values = GUARD, _values(match, ["version", "updated_at", "id"])
    values.append(database.ops.adapt_datetimefield_value(read_at))
    writes = [(SET_GAME, _values(match.game, [*GAME_COLUMNS, "match_id"]))]
    writes += map(_insert, loaded.new_events)
    if token:
        guard, values = guard + TOKEN_HOLDS, [*values, token.pk.hex]
    if key:
        guard, values = guard + KEY_IS_NEW, [*values, key.user_id.hex, key.value]
        writes.append(_insert(key.row(200, match.id)))
    try:
        if database.vendor == "postgresql":
            return _in_one_statement(
                (guard, values), writes, change_payload(match.id, match.version)
            )
        return _in_a_transaction((guard, values), writes)
    except IntegrityError:  # The key was used a moment ago, for something else.
        return False


def _in_one_statement(guard: Statement, writes: list[Statement], notice: str) -> bool:
    sql, values = f"WITH guard AS ({guard[0]} RETURNING 1)", guard[1]
    for number, (write, its_values) in enumerate(writes):
        sql += f", write{number} AS ({write} AND EXISTS (SELECT 1 FROM guard))"
        values += its_values
    # Django's own cursor would first test the connection, and have the statement planned afresh.
    connection.ensure_connection()
    with connection.wrap_database_errors:
        prepared: Any = psycopg.Cursor(connection.connection)
    wrap = connection.make_debug_cursor if connection.queries_logged else connection.make_cursor
    with wrap(prepared) as cursor:
        cursor.execute(f"{sql} SELECT pg_notify(%s, %s) FROM guard", [*values, CHANNEL, notice])
        return bool(cursor.rowcount)


def _in_a_transaction(guard: Statement, writes: list[Statement]) -> bool:
    """SQLite has no round trips to save, and no other server to tell."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(*guard)
        if not cursor.rowcount:
            return False
        for write in writes:
            cursor.execute(*write)
    return True


def _insert(row: Model) -> Statement:
    columns = [field.attname for field in row._meta.concrete_fields if not field.primary_key]
    names, places = ", ".join(columns), ", ".join(["%s"] * len(columns))
    sql = f"INSERT INTO {row._meta.db_table} ({names}) SELECT {places} WHERE true"
    return sql, _values(row, columns)


def _values(row: Model, columns: Sequence[str]) -> list[Any]:
    database, field = connections["default"], row._meta.get_field
    return [field(name).get_db_prep_save(getattr(row, name), database) for name in columns]  # type: ignore[union-attr]


def _pass_on(loaded: LoadedMatch) -> None:
    match, events = loaded.match, loaded.new_events
    version, in_group = match.version, match.group_id
    keep(loaded)  # First, since the next player may move as soon as they hear.
    if in_group:  # Its members come and go with no event, so who they are is read each time.
        hub.look_again(match.id, version)
    else:
        hub.publish(
            match.id, [StoredEvent(e.seq, e.type, e.at, e.public, e.by_seat) for e in events]
        )
