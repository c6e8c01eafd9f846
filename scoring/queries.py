"""The reads that follow nearly every write, as SQL: the ORM takes longer to build than to run them.

An id goes in as hex, which both databases read.
"""

from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from scoring.models import Event, Seat


class Audience(NamedTuple):
    """Each member's seat, if they have one, and where the match stands."""

    seats: dict[UUID, int | None]
    version: int
    kind: str
    status: str


def seats_and_version(match_id: UUID) -> tuple[list[Seat], int | None]:
    sql = """
        SELECT s.*, m.version
        FROM scoring_seat s JOIN scoring_match m ON m.id = s.match_id
        WHERE s.match_id = %s ORDER BY s.number
    """
    seats: list[Any] = list(Seat.objects.raw(sql, [match_id.hex]))
    return seats, seats[0].version if seats else None


def events(match_id: UUID, after: int, most: int) -> list[Event]:
    sql = "SELECT * FROM scoring_event WHERE match_id = %s AND seq > %s ORDER BY seq LIMIT %s"
    return list(Event.objects.raw(sql, [match_id.hex, after, most]))


def audience(match_id: UUID) -> Audience | None:
    sql = """
        SELECT a.user_id, s.number, m.version, m.kind, m.status
        FROM scoring_member a JOIN scoring_match m ON m.id = a.match_id
        LEFT JOIN scoring_seat s ON s.match_id = a.match_id AND s.user_id = a.user_id
        WHERE a.match_id = %s
    """
    with connection.cursor() as cursor:
        cursor.execute(sql, [match_id.hex])
        rows = cursor.fetchall()
    seats = {UUID(str(user_id)): number for user_id, number, *_match in rows}
    return Audience(seats, *rows[0][2:]) if rows else None
