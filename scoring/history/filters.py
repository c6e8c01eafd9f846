"""Narrowing a user's matches, or a group's. The list, the exports and the statistics share it."""

from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from scoring.models import Match, Member, Seat
from scoring.people.in_history import People
from scoring.people.names import fold_name
from yaniv_api.core.types import Json

# What a history's index holds: a user's memberships, or a group's matches themselves. Either has
# `played_at` and `match_id`.
Entry = Member | Match
Entries = QuerySet[Any]


def select(people: People, query: Json) -> Entries:
    """The entries of the matches that pass every filter."""
    of_match = "" if people.group else "match__"
    wanted: list[tuple[str, str]] = [
        (key, query[key]) for key in ("kind", "status") if key in query
    ]
    wanted += [("search_text__contains", w) for w in fold_name(query.get("search", "")).split()]
    conditions = [Q(**{of_match + lookup: value}) for lookup, value in wanted]
    conditions += [_has_seat(people.seats_of(player)) for player in query.get("player", ())]
    if "winner" in query:
        conditions.append(_has_seat(people.seats_of(query["winner"]) & Q(won=True)))
    conditions.append(_between(query.get("since"), query.get("until"), zone_of(query)))
    if query.get("id"):
        conditions.append(Q(match_id__in=query["id"]))
    if not people.group:
        own = Member.objects.filter(user=people.viewer_id, in_history=True)
        return own.filter(*conditions, _first_copy(people))
    if season := query.get("season"):
        conditions.append(_between(season.since, season.until, people.group.zone))
    return people.group.matches.annotate(match_id=F("id")).filter(*conditions)


def with_matches(entries: Entries) -> Entries:
    return entries.select_related("match") if entries.model is Member else entries


def match_prefix(entries: Entries) -> str:
    """What a lookup of a match's field starts with."""
    return "match__" if entries.model is Member else ""


def match_of(entry: Entry) -> Match:
    return entry.match if isinstance(entry, Member) else entry


def zone_of(query: Json) -> tzinfo:
    zone: tzinfo = query.get("tz", UTC)
    return zone


def _first_copy(people: People) -> Q:
    """An imported match gives way to its original, or to another copy, while the user has that."""
    origin = OuterRef("match__origin_id")
    ahead = Match.objects.filter(
        Q(id=origin) | Q(origin_id=origin, id__lt=OuterRef("match_id")),
        # Not a join, which SQLite might start from all the user's matches.
        Exists(Member.objects.filter(match=OuterRef("id"), user=people.viewer_id)),
    )
    return Q(match__origin_id=None) | ~Q(Exists(ahead))


def _has_seat(condition: Q) -> Q:
    return Q(Exists(Seat.objects.filter(condition, match=OuterRef("match_id"), absent=False)))


def _between(since: date | None, until: date | None, zone: tzinfo) -> Q:
    start = Q(played_at__gte=_instant(since, time.min, zone)) if since else Q()
    # With the fold, a day that ends by putting the clocks back keeps its last hour.
    end = Q(played_at__lte=_instant(until, time.max.replace(fold=1), zone)) if until else Q()
    return start & end


def _instant(given: date, time_of_day: time, zone: tzinfo) -> datetime:
    moment = given if isinstance(given, datetime) else datetime.combine(given, time_of_day)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)
