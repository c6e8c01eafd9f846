"""Storing imported matches: a few at a time and hidden, and then showing them all at once.

So a file of any size holds no lock for long and takes little memory, and is still all or nothing.
"""

from dataclasses import dataclass
from typing import Self
from uuid import UUID, uuid4

from django.db.models import F, QuerySet
from django.utils import timezone

from scoring import models, quotas
from scoring.groups.matches import origins
from scoring.matches import access, bulk, records
from scoring.matches.audit import log
from scoring.matches.discarding import delete_hidden
from scoring.models import ChangeType, Event, Group, Match, Member, Role, Seat, Status
from scoring.people import claims
from scoring.people.headings import Ties
from scoring.people.matching import Newcomer
from scoring.rules import MIN_PLAYERS, Record, Round, check_and_score
from scoring.transfer import groups
from scoring.transfer.claiming import claim_seats
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.codes import new_code
from yaniv_api.core.db import locks
from yaniv_api.core.types import Json

ROWS_AT_A_TIME = 200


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


class Import:
    """`add` each match, and then `finish`. Whatever is still hidden on the way out is deleted."""

    def __init__(self, user: User, group: Group | None) -> None:
        self.id, self.user, self.group = uuid4(), user, group
        # Each match keeps the id that it was played under, however many servers it has crossed.
        self.held = group.matches.all() if group else _history_of(user)
        self.known = origins(self.held)
        # By origin: its rounds, and whether the importer has a seat in it.
        self._added: dict[UUID, tuple[int, bool]] = {}
        self._waiting: list[Arrival] = []
        self._players: dict[str, Newcomer] = {}
        # By origin: who the importer is in a match that they have already.
        self._own_seats: dict[UUID, Seat] = {}
        self._count = self._shown = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if len(self._added) > self._shown:
            delete_hidden(self.id)

    def add(self, arrival: Arrival, claim: bool = False) -> None:
        """One that the user has already, or with a group that group, is skipped."""
        origin, self._count = arrival.match.origin_id, self._count + 1
        assert origin
        own = arrival.own_seat if claim else None
        if origin in self.known and own is not None:
            self._own_seats[origin] = arrival.seats[own]
        if origin in self.known or origin in self._added:
            return
        if own is not None:
            arrival.seats[own].user = self.user
        self._added[origin] = len(arrival.rounds), own is not None
        self._waiting.append(arrival)
        if sum(len(each.seats) + len(each.rounds) + 3 for each in self._waiting) >= ROWS_AT_A_TIME:
            self._store_waiting()

    def finish(
        self, described: Json | None = None, can_be_undone: bool = False, ties: Ties | None = None
    ) -> Json:
        """`described` is the group that the file came from."""
        self._store_waiting()
        import_id = self.id if can_be_undone else None
        new = write_as(self.user.pk, lambda: self._show(described, import_id, ties))
        self._shown, claimed = len(new), sum(self._added[origin][1] for origin in new)
        claimed += claim_seats(self.user, self.held, self._own_seats)
        return {"imported": len(new), "skipped": self._count - len(new), "claimed": claimed}

    def _store_waiting(self) -> None:
        arrivals, self._waiting = self._waiting, []
        seats = [seat for each in arrivals for seat in each.seats]
        rounds = [row for each in arrivals for row in records.round_rows(each.match, each.rounds)]
        events = [event for each in arrivals for event in _events(each)]

        def store() -> None:
            # New codes at each try, since one of so many can be taken already.
            for match in (matches := [each.match for each in arrivals]):
                match.hidden_by, match.write_code, match.read_code = self.id, new_code(), new_code()
            Match.objects.bulk_create(matches)
            Seat.objects.bulk_create(seats)
            models.Round.objects.bulk_create(rounds)
            Event.objects.bulk_create(events)

        if arrivals:
            write_as(self.user.pk, store)
        if self.group:
            groups.note_players(self._players, seats)

    def _show(self, described: Json | None, import_id: UUID | None, ties: Ties | None) -> set[UUID]:
        """The importer is each match's only member."""
        user, hidden = self.user, Match.objects.filter(hidden_by=self.id)
        # A second tap on Import waits here, and then finds that it has nothing to add.
        locks.queue(user.pk)
        group = access.enter(user.pk, self.group.id).group if self.group else None
        new = self._added.keys() - origins(self.held)
        if len(new) < len(self._added):
            hidden = hidden.filter(origin_id__in=new)
        rounds = sum(self._added[origin][0] for origin in new)
        quotas.require_room(user.pk, group.id if group else None, len(new), rounds)
        if group:
            groups.take_in(group, user, self._players, described, import_id, ties)
        if group and new:
            log.note_in_group(group, user, ChangeType.MATCHES_IMPORTED, None, {"matches": len(new)})
        bulk.insert_for_each(hidden, Member(user=user, role=Role.OWNER), played_at=F("played_at"))
        hidden.update(hidden_by=None, group=group, import_id=import_id, updated_at=timezone.now())
        return new


def _history_of(user: User) -> QuerySet[Match]:
    return Match.objects.filter(pk__in=claims.own_matches(user.pk, claims.claimed_people(user.pk)))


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
