"""Narrowing a user's matches, or a group's. The list, the exports and the statistics share it."""

from datetime import UTC, date, datetime, time, tzinfo
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from scoring.models import Match, Member, Season, Seat
from scoring.models.groups import DAWN
from scoring.people import finding
from scoring.people.in_history import People
from scoring.people.names import searchable
from yaniv_api.core.types import Json

# What a history is read from: a user's memberships, or the matches themselves. Either has
# `played_at` and `match_id`.
Entry = Member | Match
Entries = QuerySet[Any]


def select(people: People, query: Json) -> Entries:
    """The entries of the matches that pass every filter."""
    entries = _history(people)
    of_match = match_prefix(entries)
    conditions = [Q(**{of_match + key: query[key]}) for key in ("kind", "status") if key in query]
    conditions += [
        Q(**{f"{of_match}search_text__contains": word})
        | _has_seat(finding.seats_found_by(people, word))
        for word in searchable(query.get("search", "")).split()
    ]
    conditions += [
        _has_seat(finding.seats_of(people, player)) for player in query.get("player", ())
    ]
    if "winner" in query:
        conditions.append(_has_seat(finding.seats_of(people, query["winner"]) & Q(won=True)))
    conditions.append(_between(query.get("since"), query.get("until"), zone_of(query)))
    if "labelled" in query:
        conditions.append(Q(match_id__in=query["labelled"].values("pk")))
    if query.get("id"):
        conditions.append(Q(match_id__in=query["id"]))
    if people.group and (season := query.get("season")):
        conditions.append(_during(season, people.group.zone))
    return entries.filter(*conditions)


def last_day(query: Json) -> date:
    """Today, unless the filters end before it."""
    season, until = query.get("season"), query.get("until")
    ends = [season and season.until, until.date() if isinstance(until, datetime) else until]
    return min([timezone.localdate(timezone=zone_of(query)), *filter(None, ends)])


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


def _history(people: People) -> Entries:
    matches = Match.objects.annotate(match_id=F("id"))
    if people.group:
        return matches.filter(group=people.group)
    if people.own_matches is not None:
        held = Q(pk__in=people.own_matches)
        return matches.filter(held, _first_copy("", held))
    own = Member.objects.filter(user=people.viewer_id)
    # Not a join, which SQLite might start from all the user's matches.
    held = Q(Exists(own.filter(match=OuterRef("id"))))
    return own.filter(_first_copy("match__", held), in_history=True)


def _first_copy(of_match: str, held: Q) -> Q:
    """An imported match gives way to its original, or to another copy, while the user has that."""
    origin = OuterRef(f"{of_match}origin_id")
    ahead = Q(id=origin) | Q(origin_id=origin, id__lt=OuterRef("match_id"))
    return Q(**{f"{of_match}origin_id": None}) | ~Q(Exists(Match.objects.filter(ahead, held)))


def _during(season: Season, zone: tzinfo) -> Q:
    start = Q(played_at__gte=_instant(season.since, time.min, zone) + DAWN)
    if not season.until:
        return start
    return start & Q(played_at__lte=_instant(season.until, time.max, zone) + DAWN)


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
