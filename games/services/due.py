"""The clock's three steps: claim a due move, read its position, and commit it."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games import queries
from games.bots import Position, normal
from games.engine import IllegalMove, Move
from games.services import playing, schedule
from scoring import memory
from scoring import queries as match_queries
from scoring.reading import with_seats
from scoring.table import Table
from scoring.writing import changing

logger = logging.getLogger(__name__)

# If the server that claimed a move dies, the move falls due again after this long.
LEASE = timedelta(seconds=5)


class DueTurn(NamedTuple):
    # Read without its lock, and used up by `play_turn`.
    table: Table
    played_by: schedule.PlayedBy
    level: str
    position: Position
    # The match's version and time of change.
    read_at: tuple[int, datetime]


def claim(most: int) -> tuple[list[UUID], float]:
    """The games that this process should move in now, and the seconds until more fall due."""
    now = timezone.now()
    soonest = queries.soonest(most + 1)
    due = [(pk, due_at) for pk, due_at in soonest if due_at <= now]
    next_at = next((due_at for _pk, due_at in soonest if due_at > now), now + LEASE)
    if len(due) > most:
        due, next_at = queries.most_pressing(now, most), now
    claimed = [pk for pk, due_at in due if queries.postpone(pk, due_at, now + LEASE)]
    return claimed, (next_at - timezone.now()).total_seconds()


def read_turn(match_id: UUID) -> DueTurn | None:
    """None if a player moved first."""
    remembered = memory.remembered.take(match_id)
    return (remembered and _due_turn(remembered)) or _due_turn(with_seats(lambda: _read(match_id)))


def play_turn(turn: DueTurn, move: Move) -> None:
    """Nothing is played if the game has changed since the turn was read."""
    with suppress(memory.TryUnderLock):
        memory.change_unlocked(turn.table, lambda: _apply(turn.table, turn, move))
        return
    with changing(turn.table.id) as table:
        if table and (table.match.version, table.match.updated_at) == turn.read_at:
            _apply(table, turn, move)
        elif table:
            # Gives the lease back, in case the move is still due.
            table.match.game.due_at = schedule.due_time(table)


def _read(match_id: UUID) -> Table:
    table = Table(match_queries.match(match_id))
    table.match.game = queries.game(match_id)
    return table


def _due_turn(table: Table) -> DueTurn | None:
    match, played_by, due_at = table.match, schedule.stand_in(table), schedule.due_time(table)
    seat = match.game.turn_seat
    if seat is None or not played_by or not due_at or due_at > timezone.now():
        return None
    level, position = table.seats[seat].bot or "normal", playing.position(table, seat)
    return DueTurn(table, played_by, level, position, (match.version, match.updated_at))


def _apply(table: Table, turn: DueTurn, move: Move) -> None:
    try:
        playing.apply(table, turn.position.seat, move, turn.played_by)
    except IllegalMove as error:
        logger.error("The %s bot broke a rule (%s), so normal moves", turn.level, error.code)
        playing.apply(table, turn.position.seat, normal(turn.position), turn.played_by)
