"""The clock's queries."""

from datetime import datetime
from uuid import UUID

from games.models import Game
from yaniv_api.core import store

# More than the clock moves in at once.
MOST_DUE = 16

_game = store.Query(lambda id: Game.objects.filter(pk=id))
_due = Game.objects.filter(due_at__isnull=False).values_list("pk", "due_at")
_soonest = store.Query(lambda: _due.order_by("due_at")[:MOST_DUE])
_most_pressing = store.Query(
    lambda now: _due.filter(due_at__lte=now).order_by("-paced", "due_at")[:MOST_DUE]
)


def soonest(most: int) -> list[tuple[UUID, datetime]]:
    """The games whose moves fall due first, and when."""
    return [(pk, due_at) for pk, due_at in _soonest.rows()[:most]]


def most_pressing(now: datetime, most: int) -> list[tuple[UUID, datetime]]:
    """Of the games that are due, first those where people are waiting."""
    return [(pk, due_at) for pk, due_at in _most_pressing.rows(now)[:most]]


def postpone(match_id: UUID, due_at: datetime, until: datetime) -> bool:
    """Of several servers that try, only one finds the time as it was."""
    return store.run(store.update(Game(pk=match_id, due_at=until), ["due_at"], due_at=due_at))


def game(match_id: UUID) -> Game:
    return _game(match_id)[0]
