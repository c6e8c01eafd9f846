"""The clock's queries, as SQL: the ORM takes longer to build than to run them."""

from datetime import datetime
from uuid import UUID

from django.db import connection

from games.models import Game


def soonest(most: int) -> list[tuple[UUID, datetime]]:
    """The games whose moves fall due first, and when."""
    return _due_times("due_at IS NOT NULL ORDER BY due_at LIMIT %s", most)


def most_pressing(now: datetime, most: int) -> list[tuple[UUID, datetime]]:
    """Of the games that are due, first those where people are waiting."""
    return _due_times("due_at <= %s ORDER BY paced DESC, due_at LIMIT %s", _stored(now), most)


def postpone(match_id: UUID, due_at: datetime, until: datetime) -> bool:
    """Of several servers that try, only one finds the time as it was."""
    sql = "UPDATE games_game SET due_at = %s WHERE match_id = %s AND due_at = %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, [_stored(until), match_id.hex, _stored(due_at)])
        return bool(cursor.rowcount)


def game(match_id: UUID) -> Game:
    return Game.objects.raw("SELECT * FROM games_game WHERE match_id = %s", [match_id.hex])[0]


def _due_times(condition: str, *parameters: object) -> list[tuple[UUID, datetime]]:
    games = Game.objects.raw(
        f"SELECT match_id, due_at FROM games_game WHERE {condition}", parameters
    )
    return [(each.pk, each.due_at) for each in games if each.due_at]


def _stored(moment: datetime) -> datetime | str | None:
    return connection.ops.adapt_datetimefield_value(moment)
