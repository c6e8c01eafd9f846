"""The reads that nearly every write makes, as SQL: the ORM takes longer to build than to run them.

An id goes in as hex, which both databases read.
"""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection

from scoring import models
from scoring.models import Event, Match, Member, Seat
from scoring.records import ROUND_COLUMNS, read_round
from scoring.rules import Round
from yaniv_api.accounts.models import User

MATCH = "SELECT * FROM scoring_match WHERE id = %s"


class Audience(NamedTuple):
    """Each member's seat, if they have one, and where the match stands."""

    seats: dict[UUID, int | None]
    version: int
    kind: str
    status: str


def match(match_id: UUID) -> Match:
    return Match.objects.raw(MATCH, [match_id.hex])[0]


def locked_match(match_id: UUID) -> Match | None:
    # Alone: rows joined to it would be as they were before the wait for the lock.
    sql = f"{MATCH} FOR UPDATE" if connection.features.has_select_for_update else MATCH
    return next(iter(Match.objects.raw(sql, [match_id.hex])), None)


def seats_and_version(match_id: UUID) -> tuple[list[Seat], int | None]:
    sql = """
        SELECT s.*, m.version
        FROM scoring_seat s JOIN scoring_match m ON m.id = s.match_id
        WHERE s.match_id = %s ORDER BY s.number
    """
    seats: list[Any] = list(Seat.objects.raw(sql, [match_id.hex]))
    return seats, seats[0].version if seats else None


def rounds(match_id: UUID) -> tuple[Round, ...]:
    sql = """
        SELECT caller, hand_totals, sat_out, adjustments, note, uuid
        FROM scoring_round WHERE match_id = %s ORDER BY number
    """
    return tuple(
        read_round(caller, _list(hands), _list(sat_out), _list(adjustments), note, _uuid(id))
        for caller, hands, sat_out, adjustments, note, id in _rows(sql, match_id.hex)
    )


def rounds_of(match_ids: Collection[UUID]) -> defaultdict[UUID, list[Round]]:
    found = defaultdict(list)
    rows = models.Round.objects.filter(match__in=match_ids).values_list("match", *ROUND_COLUMNS)
    for match_id, *played in rows:
        found[match_id].append(read_round(*played))
    return found


def members(match_id: UUID) -> list[Member]:
    """In the order in which they joined, each with their user's name."""
    sql = """
        SELECT m.*, u.name FROM scoring_member m JOIN accounts_user u ON u.id = m.user_id
        WHERE m.match_id = %s ORDER BY m.id
    """
    found: list[Any] = list(Member.objects.raw(sql, [match_id.hex]))
    for member in found:
        member.user = User.from_db(connection.alias, ["id", "name"], [member.user_id, member.name])
    return found


def role(match_id: UUID, user_id: UUID) -> str | None:
    sql = "SELECT role FROM scoring_member WHERE match_id = %s AND user_id = %s"
    rows = _rows(sql, match_id.hex, user_id.hex)
    return rows[0][0] if rows else None


def role_in_group(group_id: UUID, user_id: UUID) -> str | None:
    sql = "SELECT role FROM groups_groupmember WHERE group_id = %s AND user_id = %s"
    rows = _rows(sql, group_id.hex, user_id.hex)
    return rows[0][0] if rows else None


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
    in_its_group = """
        SELECT g.user_id, NULL, m.version, m.kind, m.status
        FROM scoring_match m JOIN groups_groupmember g ON g.group_id = m.group_id WHERE m.id = %s
    """
    rows = _rows(f"{sql} UNION ALL {in_its_group}", match_id.hex, match_id.hex)
    rows.sort(key=lambda row: row[1] is not None)  # Of a user's two rows, the seated one counts.
    seats = {_uuid(user_id): number for user_id, number, *_match in rows}
    return Audience(seats, *rows[0][2:]) if rows else None


def _list(stored: str) -> Any:
    return () if stored == "[]" else json.loads(stored)


def _uuid(stored: UUID | str) -> UUID:
    return stored if isinstance(stored, UUID) else UUID(stored)


def _rows(sql: str, *parameters: str) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
