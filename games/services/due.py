"""The clock's three steps: claim a due move, read its position, and commit it."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.bots import Position, normal
from games.engine import IllegalMove, Move
from games.models import Game
from games.services import playing, schedule
from scoring.models import Match
from scoring.reading import with_seats
from scoring.table import Table
from scoring.writing import changing

logger = logging.getLogger(__name__)

# If the server that claimed a move dies, the move falls due again after this long.
LEASE = timedelta(seconds=5)


class DueTurn(NamedTuple):
    match_id: UUID
    version: int
    played_by: schedule.PlayedBy
    level: str
    position: Position


def claim(most: int) -> tuple[list[UUID], float]:
    """The games that this process should move in now, and the seconds until more fall due."""
    now = timezone.now()
    scheduled = Game.objects.filter(due_at__isnull=False)
    soonest = _due_times(scheduled.order_by("due_at"), most + 1)
    due = [(pk, due_at) for pk, due_at in soonest if due_at <= now]
    next_at = next((due_at for _pk, due_at in soonest if due_at > now), now + LEASE)
    if len(due) > most:
        # Not all can go at once, so those go first where people are waiting.
        due = _due_times(scheduled.filter(due_at__lte=now).order_by("-paced", "due_at"), most)
        next_at = now
    # Of several servers, only one finds the time as it was.
    claimed = [
        pk
        for pk, due_at in due
        if Game.objects.filter(pk=pk, due_at=due_at).update(due_at=now + LEASE)
    ]
    return claimed, (next_at - timezone.now()).total_seconds()


def _due_times(games: QuerySet[Game], most: int) -> list[tuple[UUID, datetime]]:
    return [(pk, due_at) for pk, due_at in games.values_list("pk", "due_at")[:most] if due_at]


def read_turn(match_id: UUID) -> DueTurn | None:
    """None if a player moved first."""
    table = with_seats(lambda: Table(Match.objects.select_related("game").get(pk=match_id)))
    seat, played_by, due_at = (
        table.match.game.turn_seat,
        schedule.stand_in(table),
        schedule.due_time(table),
    )
    if seat is None or not played_by or not due_at or due_at > timezone.now():
        return None
    level = table.seats[seat].bot or "normal"
    return DueTurn(match_id, table.match.version, played_by, level, playing.position(table, seat))


def play_turn(turn: DueTurn, move: Move) -> None:
    with changing(turn.match_id) as table:
        if not table:
            return
        if table.match.version != turn.version:
            schedule.save_game(table)  # Gives the lease back, in case the move is still due.
            return
        try:
            playing.apply(table, turn.position.seat, move, turn.played_by)
        except IllegalMove as error:
            logger.error("The %s bot broke a rule (%s), so normal moves", turn.level, error.code)
            playing.apply(table, turn.position.seat, normal(turn.position), turn.played_by)
