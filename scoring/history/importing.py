"""Storing the matches of an export. All the thinking is done before the transaction opens."""

from dataclasses import dataclass
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models.functions import Coalesce

from scoring import records
from scoring.models import Event, Match, Member, Role, Seat, Status
from scoring.models import Round as RoundRow
from scoring.rules import MIN_PLAYERS, Record, Round, check_and_score
from yaniv_api.accounts.models import User
from yaniv_api.core.codes import new_code
from yaniv_api.core.types import Json

MATCHES_AT_A_TIME = 200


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
        if len(played.hand_totals) - played.hand_totals.count(None) < MIN_PLAYERS
    }
    sheet = check_and_score(record, new_rounds=too_empty)
    seats = [Seat(match=match, number=number, bot=bot) for number, bot in enumerate(bots)]
    records.fill_rows(match, seats, sheet)
    return Arrival(match, seats, record.rounds, own_seat)


def store(user: User, arrivals: list[Arrival], claim: bool) -> Json:
    """The importer is each match's only member, and the only user who can get a seat in it."""
    for arrival in arrivals:
        if claim and arrival.own_seat is not None:
            arrival.seats[arrival.own_seat].user = user
    try:
        added = _store_new(user, arrivals)
    except IntegrityError:
        # Among thousands of new join codes, one can be taken already.
        for arrival in arrivals:
            arrival.match.write_code, arrival.match.read_code = new_code(), new_code()
        added = _store_new(user, arrivals)
    return {
        "imported": len(added),
        "skipped": len(arrivals) - len(added),
        "claimed": sum(any(seat.user_id for seat in arrival.seats) for arrival in added),
    }


@transaction.atomic
def _store_new(user: User, arrivals: list[Arrival]) -> list[Arrival]:
    # The lock makes a second tap on Import wait, and then find that it has nothing to add.
    User.objects.select_for_update(no_key=True).filter(pk=user.pk).first()
    known = _origins(user)
    # A file can hold a match and a copy of it, if its exporter imported one and joined the other.
    by_origin = {arrival.match.origin_id: arrival for arrival in arrivals}
    new = [arrival for origin, arrival in by_origin.items() if origin not in known]
    events = [event for arrival in new for event in _events(arrival)]
    matches = Match.objects.bulk_create([arrival.match for arrival in new], MATCHES_AT_A_TIME)
    Event.objects.bulk_create(events, MATCHES_AT_A_TIME)
    Member.objects.bulk_create(
        (Member(match=m, user=user, role=Role.OWNER, played_at=m.played_at) for m in matches),
        MATCHES_AT_A_TIME,
    )
    for start in range(0, len(new), MATCHES_AT_A_TIME):
        batch = new[start : start + MATCHES_AT_A_TIME]
        Seat.objects.bulk_create(seat for each in batch for seat in each.seats)
        RoundRow.objects.bulk_create(
            row for each in batch for row in records.round_rows(each.match, each.rounds)
        )
    return new


def _origins(user: User) -> set[UUID]:
    """Each match keeps the id that it was played under, however many servers it has crossed."""
    return set(user.memberships.values_list(Coalesce("match__origin_id", "match"), flat=True))


def _events(arrival: Arrival) -> list[Event]:
    match = arrival.match
    happened: list[tuple[str, Json]] = [("match_created", {"kind": match.kind})]
    if match.status == Status.FINISHED:
        happened.append(("match_finished", {"winners": [s.number for s in arrival.seats if s.won]}))
    match.version = len(happened)
    return [
        Event(match=match, seq=seq, type=type, at=match.updated_at, public=data)
        for seq, (type, data) in enumerate(happened, start=1)
    ]
