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
from scoring.matches import memory
from scoring.matches import queries as match_queries
from scoring.matches.loaded import LoadedMatch
from scoring.matches.reading import with_seats
from scoring.matches.writing import changing

logger = logging.getLogger(__name__)

# If the server that claimed a move dies, the move falls due again after this long.
LEASE = timedelta(seconds=5)


class DueTurn(NamedTuple):
    # Read without its lock, and used up by `play_turn`.
    loaded: LoadedMatch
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
        memory.change_unlocked(turn.loaded, lambda: _apply(turn.loaded, turn, move))
        return
    with changing(turn.loaded.id) as loaded:
        if loaded and (loaded.match.version, loaded.match.updated_at) == turn.read_at:
            _apply(loaded, turn, move)
        elif loaded:
            # Gives the lease back, in case the move is still due.
            loaded.match.game.due_at = schedule.due_time(loaded)


def _read(match_id: UUID) -> LoadedMatch:
    loaded = LoadedMatch(match_queries.match(match_id))
    loaded.match.game = queries.game(match_id)
    return loaded


def _due_turn(loaded: LoadedMatch) -> DueTurn | None:
    match, played_by, due_at = loaded.match, schedule.stand_in(loaded), schedule.due_time(loaded)
    seat = match.game.turn_seat
    if seat is None or not played_by or not due_at or due_at > timezone.now():
        return None
    level, position = loaded.seats[seat].bot or "normal", playing.position(loaded, seat)
    return DueTurn(loaded, played_by, level, position, (match.version, match.updated_at))


def _apply(loaded: LoadedMatch, turn: DueTurn, move: Move) -> None:
    try:
        playing.apply(loaded, turn.position.seat, move, turn.played_by)
    except IllegalMove as error:
        logger.error("The %s bot broke a rule (%s), so normal moves", turn.level, error.code)
        playing.apply(loaded, turn.position.seat, normal(turn.position), turn.played_by)
