"""A match in memory: loaded piece by piece as needed, changed by services, and stored whole."""

from collections import defaultdict
from collections.abc import Collection, Container, Mapping
from itertools import takewhile
from typing import NamedTuple
from uuid import UUID

from django.dispatch import Signal
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring import models
from scoring.matches import records
from scoring.models import Event, GroupMember, Kind, Match, Member, Role, Seat, Status
from scoring.people import claims
from scoring.rules import Record, Round, Rules, Sheet, check_and_score, score
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.notifications import announce_change
from yaniv_api.core.types import Json

# Sent with `loaded`, for the apps above this one that keep a row beside its match.
saving = Signal()


class Membership(NamedTuple):
    """A user's own row among a match's members, if they have one."""

    role: str | None = None
    lapsed: bool = False


def rounds_of(match_ids: Collection[UUID]) -> defaultdict[UUID, tuple[Round, ...]]:
    found = defaultdict(list)
    rows = models.Round.objects.filter(match__in=match_ids)
    for match_id, *played in rows.values_list("match", *records.ROUND_COLUMNS):
        found[match_id].append(records.read_round(*played))
    return defaultdict(tuple, {match_id: tuple(rounds) for match_id, rounds in found.items()})


class LoadedMatch:
    def __init__(self, match: Match, seats: list[Seat] | None = None) -> None:
        self.match, self.id = match, match.id
        # Who is changing it, unless that is the server itself.
        self.author: User | None = None
        self.new_events: list[Event] = []
        self.memberships: dict[UUID, Membership] = {}
        self.group_roles: dict[UUID, str | None] = {}
        self._stored = _columns(match)
        if seats is not None:
            self.seats = seats

    @classmethod
    def create(cls, match: Match, rules: Rules) -> "LoadedMatch":
        match.rules = rules.to_json()
        match.save(force_insert=True)
        loaded = cls(match)
        loaded.seats, loaded.rounds = [], ()
        loaded.emit("match_created", {"kind": match.kind})
        return loaded

    @cached_property
    def seats(self) -> list[Seat]:
        return list(Seat.objects.filter(match=self.id))

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        return rounds_of([self.id])[self.id]

    @cached_property
    def members(self) -> list[Member]:
        """In the order in which they joined."""
        return list(Member.objects.filter(match=self.id).select_related("user").order_by("id"))

    @cached_property
    def sheet(self) -> Sheet:
        return score(self.record)

    @property
    def record(self) -> Record:
        return records.read_record(self.match, self.seats, self.rounds)

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.match.rules)

    def is_live(self, kind: Kind) -> bool:
        """Whether that kind's routes reach it. An imported game is history: it has no cards."""
        return self.match.kind == kind and not (kind == Kind.GAME and self.match.origin_id)

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Problem(Code.NOT_FOUND, _("Nobody sits in seat %(seat)s.") % {"seat": number})
        return self.seats[number]

    def seat_of(self, user_id: UUID) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    def seat_in_history(self, user_id: UUID) -> int | None:
        """Whose statistics it counts for. It gives no right, and shows no hand."""
        people = claims.claimed_people(user_id) if self.match.group_id else ()
        return claims.own_seat(self.seats, user_id, people)

    @property
    def owner(self) -> Member | None:
        return next((member for member in self.members if member.role == Role.OWNER), None)

    @property
    def owner_id(self) -> UUID | None:
        return self.owner.user_id if self.owner else None

    def membership_of(self, user_id: UUID) -> Membership:
        if user_id not in self.memberships:
            self.note_member(user_id, next((m for m in self.members if m.user_id == user_id), None))
        return self.memberships[user_id]

    def own_role_of(self, user_id: UUID) -> str | None:
        """Not through its group. `access` says what they may do."""
        return self.membership_of(user_id).role

    def group_role_of(self, user_id: UUID) -> str | None:
        if not self.match.group_id:
            return None
        if user_id not in self.group_roles:
            own = GroupMember.objects.filter(group=self.match.group_id, user=user_id)
            self.group_roles[user_id] = own.values_list("role", flat=True).first()
        return self.group_roles[user_id]

    def note_member(self, user_id: UUID, row: Member | None) -> None:
        self.memberships[user_id] = Membership(row.role, row.lapsed) if row else Membership()

    def change_role(self, user_id: UUID, role: str | None) -> None:
        self.memberships[user_id] = Membership(role)
        vars(self).pop("members", None)

    def add_seat(self, seat: Seat) -> None:
        """The next `rewrite` fills it in and stores it."""
        seat.match, seat.number = self.match, len(self.seats)
        self.seats.append(seat)

    def remove_seat(self, seat: Seat) -> None:
        """The later ones move down. A `rewrite` must follow."""
        self.seats.remove(seat)
        seat.delete()
        for later in self.seats[seat.number :]:
            later.number -= 1
            later.save(update_fields=["number"])

    def require_version(self, version: int | None) -> None:
        if version not in (None, self.match.version):
            detail = _("Someone else has changed this match. Look at it again first.")
            raise Problem(Code.STALE_VERSION, detail, version=self.match.version)

    def require_unfinished(self) -> None:
        if self.match.status == Status.FINISHED:
            raise Problem(Code.MATCH_FINISHED, _("This match is over."))

    def require_finished(self) -> None:
        if self.match.status != Status.FINISHED:
            raise Problem(Code.MATCH_NOT_FINISHED, _("This game is not over yet."))

    def emit(self, type: str, public: Json, by_seat: Mapping[int, Json] | None = None) -> None:
        match = self.match
        match.version += 1
        match.updated_at = timezone.now()
        private = {str(seat): part for seat, part in (by_seat or {}).items()}
        self.new_events.append(
            Event(
                match_id=self.id,
                seq=match.version,
                type=type,
                at=match.updated_at,
                public=public,
                by_seat=private,
            )
        )

    def rewrite(self, record: Record, new_rounds: Container[int] = ()) -> Sheet:
        """Check, rescore and store a changed record. Every score of either kind comes this way."""
        waiting, record = self.match.status == Status.WAITING, records.identified(record)
        self.sheet = score(record) if waiting else check_and_score(record, new_rounds)
        self._store_rounds(record.rounds)
        self._store_seats(self.sheet)
        return self.sheet

    def save(self) -> None:
        """Store whatever has changed, and tell those who follow the match of any new events."""
        match = self.match
        if not match.pk:
            return
        was_finished = self._stored["status"] == Status.FINISHED
        if match.status == Status.FINISHED and not was_finished:
            self.emit("match_finished", {"winners": list(self.sheet.winners)})
        elif match.status != Status.FINISHED and was_finished:
            self.emit("match_reopened", {})
        saving.send(LoadedMatch, loaded=self)
        before, self._stored = self._stored, _columns(match)
        match.save(update_fields=[name for name in before if before[name] != self._stored[name]])
        if self.new_events:
            Event.objects.bulk_create(self.new_events)
            announce_change(self.id, match.version)
            self.new_events = []

    def delete(self) -> None:
        locks.hold(Match.objects.filter(rematch=self.id))  # It will no longer point here.
        announce_change(self.match.pk)
        self.match.delete()

    def _store_rounds(self, rounds: tuple[Round, ...]) -> None:
        pairs = zip(self.rounds, rounds, strict=False)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if kept < len(self.rounds):
            self.match.rounds.filter(number__gt=kept).delete()
        models.Round.objects.bulk_create(records.round_rows(self.match, rounds, skip=kept))
        self.rounds = rounds

    def _store_seats(self, sheet: Sheet) -> None:
        seats = self.seats
        while len(seats) < len(sheet.standings):
            self.add_seat(Seat())
        records.fill_rows(self.match, seats, sheet)
        # Several times as quick as `bulk_update`.
        Seat.objects.bulk_create(
            seats, update_conflicts=True, unique_fields=["id"], update_fields=records.SEAT_COLUMNS
        )


def _columns(match: Match) -> Json:
    return {field.attname: getattr(match, field.attname) for field in Match._meta.concrete_fields}
