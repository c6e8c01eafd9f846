"""A match in memory: loaded piece by piece as needed, changed by services, and stored whole."""

from collections.abc import Callable, Container, Iterable, Mapping
from copy import copy
from functools import partial
from itertools import takewhile
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring.matches import feed, queries, records
from scoring.models import Event, GroupMember, Kind, Match, Member, Role, Seat, Status
from scoring.rules import Record, Round, Rules, Sheet, check_and_score, score
from yaniv_api.accounts.models import User
from yaniv_api.core import rows, store
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.notifications import CHANNEL, announce_change, change_payload
from yaniv_api.core.store import Sql
from yaniv_api.core.types import Json

# Sent with `table`, for the apps above this one that keep a row beside its match.
saving = Signal()
# Likewise. Each answers with the condition that its row is still as the table has it.
checking = Signal()
# The time tells apart two states that share a version, as after a restore from a backup. The
# others can change with no new version, as when a group, a person or a user is deleted.
MATCH_STAMP = ("version", "updated_at", "group_id", "rematch_id", "write_code")
SEAT_LINKS = ("user_id", "person_id", "user_is_bot")


class LoadedMatch:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.id = match.id
        # Without the match's lock, nothing may be stored before `save_if` has checked the version.
        self.locked = True
        self.changes = store.Changes()
        # Who is changing it, unless that is the server itself.
        self.author: User | None = None
        self.after_commit: list[Callable[[], None]] = []
        self._events: list[Event] = []
        self._finished = match.status == Status.FINISHED
        self._places: dict[UUID, queries.Place] = {}
        self._group_roles: dict[UUID, str | None] = {}
        self._stored = _columns(match)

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
        return queries.seats_and_version(self.id)[0]

    @cached_property
    def rounds(self) -> tuple[Round, ...]:
        return queries.rounds(self.id)

    @cached_property
    def members(self) -> list[Member]:
        return queries.members(self.id)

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

    @property
    def has_events(self) -> bool:
        return bool(self._events)

    def seat(self, number: int) -> Seat:
        if number >= len(self.seats):
            raise Problem(Code.NOT_FOUND, _("Nobody sits in seat %(seat)s.") % {"seat": number})
        return self.seats[number]

    def seat_of(self, user_id: UUID) -> Seat | None:
        return next((seat for seat in self.seats if seat.user_id == user_id), None)

    @property
    def owner(self) -> Member | None:
        return next((member for member in self.members if member.role == Role.OWNER), None)

    def place_of(self, user_id: UUID) -> queries.Place:
        if user_id not in self._places:
            self._places[user_id] = self._read_place(user_id)
        return self._places[user_id]

    def own_role_of(self, user_id: UUID) -> str | None:
        """Not through its group. `scoring.matches.access` says what they may do."""
        return self.place_of(user_id).role

    def group_role_of(self, user_id: UUID) -> str | None:
        if not self.match.group_id:
            return None
        if user_id not in self._group_roles:
            self._group_roles[user_id] = queries.role_in_group(self.match.group_id, user_id)
        return self._group_roles[user_id]

    def note_member(self, user_id: UUID, member: Member | None) -> None:
        self._places[user_id] = queries.Place.of(member)

    def note_group_member(self, member: GroupMember) -> None:
        self._group_roles[member.user_id] = member.role

    def change_role(self, user_id: UUID, role: str | None) -> None:
        self._places[user_id] = queries.Place(role)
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
        self._events.append(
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
        if self.locked and self.changes:
            self.changes.store()
        return self.sheet

    def settle(self) -> None:
        """Emit the events that follow from the others. Saving does it too."""
        finished = self.match.status == Status.FINISHED
        if finished and not self._finished:
            self.emit("match_finished", {"winners": list(self.sheet.winners)})
        elif self._finished and not finished:
            self.emit("match_reopened", {})
        self._finished = finished

    def save(self) -> None:
        """Store whatever has changed, and tell those who follow the match of any new events."""
        if self.match.pk:
            self.save_if([])
            self.announcement(same_audience=False)()

    def save_if(self, conditions: Iterable[Sql]) -> bool:
        """Store the match, its events and its other changes together, if the conditions hold."""
        match = self.match
        self.settle()
        saving.send(LoadedMatch, loaded=self)
        if not self._events and not self.changes and _columns(match) == self._stored:
            return True
        if not self._events:
            match.updated_at = timezone.now()  # So that no copy from before passes for current.
        now, notice = _columns(match), change_payload(self.id, match.version)
        changed = [name for name, value in now.items() if value != self._stored[name]]
        self.changes.insert(*self._events)
        guard = store.update(match, changed).only_if(*conditions)
        stored = self.changes.store(guard, (CHANNEL, notice) if self._events else None)
        self._stored = now
        return stored

    def announcement(self, same_audience: bool) -> Callable[[], None]:
        """What tells this process of the last `save_if`, once it is committed."""
        calls, events = self.after_commit, self._events
        self.after_commit, self._events = [], []
        if events:
            calls.append(partial(feed.publish, copy(self.match), events, same_audience))
        return partial(transaction.on_commit, lambda: [call() for call in calls])

    def as_stored(self) -> list[Sql]:
        """Conditions for `save_if` that hold for as long as nothing else changes the match."""
        seats = [store.unchanged(seat, SEAT_LINKS) for seat in self.seats]
        answers: list[Any] = checking.send(LoadedMatch, loaded=self)
        others = [condition for _app, condition in answers if condition]
        return [store.equal(self.match, MATCH_STAMP), *seats, *others]

    def forget_unversioned(self) -> None:
        """Drop what must be read again for each write, and what is large and quickly rebuilt."""
        self.author = None
        self._group_roles.clear()
        if self.match.kind == Kind.SCORECARD:
            self._places.clear()
        for name in ("members", "sheet"):
            vars(self).pop(name, None)

    def delete(self) -> None:
        locks.hold(Match.objects.filter(rematch=self.id))  # It will no longer point here.
        announce_change(self.match.pk)
        self.match.delete()

    def _read_place(self, user_id: UUID) -> queries.Place:
        if self.match.kind == Kind.SCORECARD:
            # Its view lists the members, so they have to be read anyway.
            return queries.Place.of(next((m for m in self.members if m.user_id == user_id), None))
        return queries.place(self.id, user_id)

    def _store_rounds(self, rounds: tuple[Round, ...]) -> None:
        pairs = zip(self.rounds, rounds, strict=False)
        kept = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        if kept < len(self.rounds):
            self.match.rounds.filter(number__gt=kept).delete()
        new = records.round_rows(self.match, rounds, skip=kept)
        if len(new) > 1:
            rows.insert(new)
        else:
            self.changes.insert(*new)
        self.rounds = rounds

    def _store_seats(self, sheet: Sheet) -> None:
        seats = self.seats
        while len(seats) < len(sheet.standings):
            self.add_seat(Seat())
        records.fill_rows(self.match, seats, sheet)
        for seat in seats:
            if seat.pk:
                self.changes.update(seat, records.SEAT_COLUMNS)
        Seat.objects.bulk_create([seat for seat in seats if not seat.pk])


def _columns(match: Match) -> Json:
    return {field.attname: getattr(match, field.attname) for field in Match._meta.concrete_fields}
