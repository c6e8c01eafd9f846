"""Reading a whole match, as of one version, without taking its lock."""

from collections.abc import Callable
from uuid import UUID

from scoring import queries
from scoring.models import Match, Member
from scoring.table import Table
from scoring.writing import lock
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Problem


def read_as_member(user_id: UUID, match_id: UUID, *related: str) -> Table:
    """The match and `related` rows of it, in one query for a member of its own."""
    try:
        member = Member.objects.select_related("match", *related).get(match=match_id, user=user_id)
    except Member.DoesNotExist:
        return _read_through_group(user_id, match_id, *related)
    table = Table(member.match)
    table.note_member(user_id, member)
    return table


def read_sheet(user_id: UUID, match_id: UUID) -> Table:
    """The match with its members, seats and rounds."""

    def load() -> Table:
        found = Member.objects.filter(match=match_id).select_related("match", "user")
        members = list(found.order_by("id"))
        own = next((member for member in members if member.user_id == user_id), None)
        table = Table(own.match) if own else _read_through_group(user_id, match_id)
        table.note_member(user_id, own)
        table.members, table.rounds = members, queries.rounds(match_id)
        return table

    return with_seats(load)


def with_seats(load: Callable[[], Table]) -> Table:
    """Finish a read with the seats, whose copy of the version shows if a write came between."""
    table = load()
    table.seats, version = queries.seats_and_version(table.id)
    if version == table.match.version:
        return table
    with locks.in_order():
        lock(table.id)
        table = load()
        table.seats, version = queries.seats_and_version(table.id)
        return table


def _read_through_group(user_id: UUID, match_id: UUID, *related: str) -> Table:
    matches = Match.objects.filter(pk=match_id, group__members__user=user_id)
    for each in related:
        matches = matches.select_related(each.removeprefix("match__"))
    match = matches.first()
    if not match:
        raise Problem.not_found()
    table = Table(match)
    table.note_member(user_id, None)
    return table
