"""The reads that a match's writes, views and watchers make most."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F, FilteredRelation, Q

from scoring import models
from scoring.matches.records import ROUND_COLUMNS, read_round
from scoring.models import Event, GroupMember, Match, Member, Seat
from scoring.rules import Round
from yaniv_api.accounts.models import User
from yaniv_api.core.store import Query

_match = Query(lambda id: Match.objects.filter(pk=id))
_seats = Query(lambda id: Seat.objects.filter(match=id).annotate(version=F("match__version")))
_rounds = Query(lambda id: models.Round.objects.filter(match=id).values_list(*ROUND_COLUMNS))
_members = Query(
    lambda id: Member.objects.filter(match=id).annotate(name=F("user__name")).order_by("id")
)
_place = Query(
    lambda id, user: Member.objects.filter(match=id, user=user).values_list("role", "lapsed")
)
_group_role = Query(
    lambda id, user: GroupMember.objects.filter(group=id, user=user).values_list("role")
)
_group_members = Query(lambda id: GroupMember.objects.filter(group=id).values_list("user"))
_events = Query(
    lambda id, first, last: Event.objects.filter(match=id, seq__gte=first, seq__lte=last).order_by(
        "seq"
    )
)
_audience = Query(
    lambda id: (
        Match.objects.filter(pk=id)
        .annotate(seat=FilteredRelation("seats", condition=Q(seats__user=F("members__user"))))
        .values_list("members__user", "seat__number", "group", "version", "kind", "status")
    )
)


class Place(NamedTuple):
    """A user's own row among a match's members, if they have one."""

    role: str | None = None
    lapsed: bool = False

    @classmethod
    def of(cls, member: Member | None) -> "Place":
        return cls(member.role, member.lapsed) if member else cls()


class Audience(NamedTuple):
    """Each member's seat, if they have one, and where the match stands."""

    seats: dict[UUID, int | None]
    version: int
    kind: str
    status: str


def match(match_id: UUID) -> Match:
    return _match(match_id)[0]


def seats_and_version(match_id: UUID) -> tuple[list[Seat], int | None]:
    seats: list[Any] = _seats(match_id)
    return seats, seats[0].version if seats else None


def rounds(match_id: UUID) -> tuple[Round, ...]:
    return tuple(read_round(*row) for row in _rounds.rows(match_id))


def rounds_of(match_ids: Collection[UUID]) -> defaultdict[UUID, list[Round]]:
    found = defaultdict(list)
    rows = models.Round.objects.filter(match__in=match_ids).values_list("match", *ROUND_COLUMNS)
    for match_id, *played in rows:
        found[match_id].append(read_round(*played))
    return found


def members(match_id: UUID) -> list[Member]:
    """In the order in which they joined, each with their user's name."""
    found: list[Any] = _members(match_id)
    for member in found:
        member.user = User.from_db(DEFAULT_DB_ALIAS, ["id", "name"], [member.user_id, member.name])
    return found


def place(match_id: UUID, user_id: UUID) -> Place:
    return next((Place(*row) for row in _place.rows(match_id, user_id)), Place())


def role_in_group(group_id: UUID, user_id: UUID) -> str | None:
    return next((role for (role,) in _group_role.rows(group_id, user_id)), None)


def events(match_id: UUID, after: int, most: int) -> list[Event]:
    return _events(match_id, after + 1, after + most)


def audience(match_id: UUID) -> Audience | None:
    rows = _audience.rows(match_id)
    if not rows:
        return None
    _user, _seat, group_id, *standing = rows[0]
    in_group = {user: None for (user,) in _group_members.rows(group_id)} if group_id else {}
    own = {user: seat for user, seat, *_match in rows if user}
    return Audience(in_group | own, *standing)
