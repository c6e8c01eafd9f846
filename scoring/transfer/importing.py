"""Storing the matches of an export. All the thinking is done before the transaction opens."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Model
from django.db.models.functions import Coalesce

from scoring import quotas
from scoring.groups.matches import origins
from scoring.matches import access, records
from scoring.matches.audit import log
from scoring.models import ChangeType, Event, Match, Member, Role, Seat, Status
from scoring.models import Round as RoundRow
from scoring.rules import MIN_PLAYERS, Record, Round, check_and_score
from scoring.transfer import groups
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.codes import new_code
from yaniv_api.core.db import locks
from yaniv_api.core.types import Json

# PostgreSQL ends a transaction that is left idle for seconds, and readying seats is slow.
MATCHES_AT_A_TIME = 500


@dataclass(frozen=True)
class Arrival:
    """A checked and rescored match, as rows that are not yet saved."""

    match: Match
    seats: list[Seat]
    rounds: tuple[Round, ...]
    # The exporter's.
    own_seat: int | None


def prepare(match: Match, record: Record, bots: list[str], own_seat: int | None) -> Arrival:
    """Raises `Impossible`. A hand may be missing, as after a correction, but a round needs two."""
    too_empty = {
        number
        for number, played in enumerate(record.rounds, start=1)
        if played.hand_count < MIN_PLAYERS
    }
    sheet = check_and_score(record, new_rounds=too_empty)
    seats = [Seat(match=match, number=number, bot=bot) for number, bot in enumerate(bots)]
    records.fill_rows(match, seats, sheet)
    return Arrival(match, seats, record.rounds, own_seat)


def store(
    user: User,
    arrivals: list[Arrival],
    claim: bool,
    group_id: UUID | None = None,
    described: Json | None = None,
) -> Json:
    """The importer is each match's only member, and the only user who can get a seat in it."""
    for arrival in arrivals:
        if claim and arrival.own_seat is not None:
            arrival.seats[arrival.own_seat].user = user
    added = store_arrivals(user, arrivals, group_id, described)
    return {
        "imported": len(added),
        "skipped": len(arrivals) - len(added),
        "claimed": sum(any(seat.user_id for seat in arrival.seats) for arrival in added),
    }


def store_arrivals(
    user: User, arrivals: list[Arrival], group_id: UUID | None = None, described: Json | None = None
) -> list[Arrival]:
    """Returns those that were new: to the user, or with a group to that group.

    There each player is looked up on the roster, and added if new. `described` is the group that
    the file came from.
    """
    for arrival in arrivals:
        arrival.match.group_id = group_id
    try:
        return _store_new(user, arrivals, group_id, described)
    except IntegrityError:
        # Among thousands of new join codes, one can be taken already.
        for arrival in arrivals:
            arrival.match.write_code, arrival.match.read_code = new_code(), new_code()
        return _store_new(user, arrivals, group_id, described)


def _store_new(
    user: User, arrivals: list[Arrival], group_id: UUID | None, described: Json | None
) -> list[Arrival]:
    # A file can hold a match and a copy of it, if its exporter imported one and joined the other.
    by_origin = {arrival.match.origin_id: arrival for arrival in arrivals}
    rows = {origin: _rows(user, arrival) for origin, arrival in by_origin.items()}

    def insert() -> list[Arrival]:
        # A second tap on Import waits here, and then finds that it has nothing to add.
        locks.queue(user.pk)
        group = access.enter(user.pk, group_id).group if group_id else None
        known = origins(group) if group else _origins(user)
        new = [origin for origin in by_origin if origin not in known]
        rounds = sum(len(by_origin[origin].rounds) for origin in new)
        quotas.require_room(user.pk, group_id, len(new), rounds)
        if group:
            groups.take_in(
                group, user, [s for each in new for s in by_origin[each].seats], described
            )
        if group and new:
            log.note_in_group(group, user, ChangeType.MATCHES_IMPORTED, None, {"matches": len(new)})
        for first in range(0, len(new), MATCHES_AT_A_TIME):
            batch = new[first : first + MATCHES_AT_A_TIME]
            for model in (Match, Member, Seat, RoundRow, Event):
                model.objects.bulk_create([row for origin in batch for row in rows[origin][model]])
        return [by_origin[origin] for origin in new]

    return write_as(user.pk, insert)


def _rows(user: User, arrival: Arrival) -> dict[type[Model], list[Any]]:
    match, events = arrival.match, _events(arrival)
    match.version = len(events)
    owner = Member(match=match, user=user, role=Role.OWNER, played_at=match.played_at)
    return {
        Match: [match],
        Member: [owner],
        Seat: list(arrival.seats),
        RoundRow: list(records.round_rows(match, arrival.rounds)),
        Event: list(events),
    }


def _origins(user: User) -> set[UUID]:
    """Each match keeps the id that it was played under, however many servers it has crossed."""
    return set(user.memberships.values_list(Coalesce("match__origin_id", "match"), flat=True))


def _events(arrival: Arrival) -> list[Event]:
    match = arrival.match
    happened: list[tuple[str, Json]] = [("match_created", {"kind": match.kind})]
    if match.status == Status.FINISHED:
        happened.append(("match_finished", {"winners": [s.number for s in arrival.seats if s.won]}))
    return [
        Event(match=match, seq=seq, type=type, at=match.updated_at, public=data)
        for seq, (type, data) in enumerate(happened, start=1)
    ]
