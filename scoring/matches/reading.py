"""Reading a whole match, as of one version, without taking its lock."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import F

from scoring.matches.loaded import LoadedMatch, rounds_of
from scoring.matches.locking import lock
from scoring.models import Match, Member, Seat
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Problem


def read_as_member(user_id: UUID, match_id: UUID, *related: str) -> LoadedMatch:
    """The match and `related` rows of it, in one query for a member of its own."""
    try:
        member = Member.objects.select_related("match", *related).get(match=match_id, user=user_id)
    except Member.DoesNotExist:
        return _read_through_group(user_id, match_id, *related)
    loaded = LoadedMatch(member.match)
    loaded.note_member(user_id, member)
    return loaded


def read_sheet(user_id: UUID, match_id: UUID) -> LoadedMatch:
    """The match with its members, seats and rounds."""

    def load() -> LoadedMatch:
        found = Member.objects.filter(match=match_id).select_related("match", "user")
        members = list(found.order_by("id"))
        own = next((member for member in members if member.user_id == user_id), None)
        loaded = LoadedMatch(own.match) if own else _read_through_group(user_id, match_id)
        loaded.note_member(user_id, own)
        loaded.members, loaded.rounds = members, rounds_of([match_id])[match_id]
        return loaded

    return with_seats(load)


def read_record(match: Match) -> LoadedMatch:
    """With its seats and rounds. It raises `Match.DoesNotExist` if it has gone since."""
    first = [match]

    def load() -> LoadedMatch:
        loaded = LoadedMatch(first.pop() if first else Match.objects.get(pk=match.id))
        loaded.rounds = rounds_of([match.id])[match.id]
        return loaded

    return with_seats(load)


def with_seats(load: Callable[[], LoadedMatch]) -> LoadedMatch:
    """Finish a read with the seats, whose copy of the version shows if a write came between."""
    loaded = load()
    seats = list(Seat.objects.filter(match=loaded.id).annotate(version=F("match__version")))
    if seats and seats[0].version == loaded.match.version:
        loaded.seats = list(seats)
        return loaded
    with locks.in_order():
        lock(loaded.id)
        loaded = load()
        loaded.seats = list(Seat.objects.filter(match=loaded.id))
        return loaded


def _read_through_group(user_id: UUID, match_id: UUID, *related: str) -> LoadedMatch:
    matches = Match.objects.filter(pk=match_id, group__members__user=user_id)
    for each in related:
        matches = matches.select_related(each.removeprefix("match__"))
    match = matches.first()
    if not match:
        raise Problem.not_found()
    loaded = LoadedMatch(match)
    loaded.note_member(user_id, None)
    return loaded
