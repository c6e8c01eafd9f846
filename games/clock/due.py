"""The clock's three steps: claim a due move, read its position, and commit it."""

import logging
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games import fast_path
from games.bots import Position, normal
from games.clock.outages import TOLERANCE
from games.engine import IllegalMove, Move
from games.models import Game
from games.services import playing, schedule
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.matches.reading import with_seats
from scoring.models import Match

logger = logging.getLogger(__name__)

# If the server that claimed a move dies, the move falls due again after this long.
LEASE = timedelta(seconds=5)


class DueTurn(NamedTuple):
    # Read without its lock, and used up by `play_turn`.
    loaded: LoadedMatch
    played_by: schedule.PlayedBy
    level: str
    position: Position
    read_at: datetime


def claim(most: int) -> tuple[list[UUID], float]:
    """The games that this process should move in now, and the seconds until more fall due."""
    now = timezone.now()
    timed = Game.objects.filter(due_at__isnull=False).values_list("pk", "due_at")
    soonest = list(timed.order_by("due_at")[: most + 1])
    due = [(pk, due_at) for pk, due_at in soonest if due_at and due_at <= now]
    next_at = next((due_at for _pk, due_at in soonest if due_at and due_at > now), now + LEASE)
    if len(due) > most:
        pressing = timed.filter(due_at__lte=now).order_by("-paced", "due_at")[:most]
        due, next_at = [(pk, due_at) for pk, due_at in pressing if due_at], now
    # Of several servers that try, only one finds the time as it was.
    claimed = [
        pk for pk, at in due if Game.objects.filter(pk=pk, due_at=at).update(due_at=now + LEASE)
    ]
    return claimed, (next_at - timezone.now()).total_seconds()


def read_turn(match_id: UUID) -> DueTurn | None:
    """None if a player moved first."""
    if (kept := fast_path.take(match_id)) and (turn := _due_turn(kept)):
        return turn
    games = Match.objects.select_related("game")
    return _due_turn(with_seats(lambda: LoadedMatch(games.get(pk=match_id))))


def play_turn(turn: DueTurn, move: Move) -> None:
    """Nothing is played if the game has changed since the turn was read."""
    deadline = schedule.deadline(turn.loaded)
    was_away = deadline and deadline < timezone.now() - TOLERANCE
    if not was_away and fast_path.play_for(turn.loaded, turn.position.seat, move, turn.played_by):
        return
    with changing(turn.loaded.id) as loaded:
        if not loaded:
            return
        game = loaded.match.game  # Saving it gives the lease back, in case a move is still due.
        if loaded.match.updated_at != turn.read_at:
            return
        if was_away:  # The player could not have moved either, so they get fresh time.
            playing.begin_turn(loaded, game.round)
        else:
            _apply(loaded, turn, move)


def _due_turn(loaded: LoadedMatch) -> DueTurn | None:
    match, played_by, due_at = loaded.match, schedule.stand_in(loaded), schedule.due_time(loaded)
    seat = match.game.turn_seat
    if seat is None or not played_by or not due_at or due_at > timezone.now():
        return None
    level, position = loaded.seats[seat].bot or "normal", playing.position(loaded, seat)
    return DueTurn(loaded, played_by, level, position, match.updated_at)


def _apply(loaded: LoadedMatch, turn: DueTurn, move: Move) -> None:
    try:
        playing.apply(loaded, turn.position.seat, move, turn.played_by)
    except IllegalMove as error:
        logger.error("The %s bot broke a rule (%s), so normal moves", turn.level, error.code)
        playing.apply(loaded, turn.position.seat, normal(turn.position), turn.played_by)
