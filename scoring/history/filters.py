"""Narrowing a user's matches. The list, the exports and the statistics all share it."""

from datetime import UTC, date, datetime, time, tzinfo

from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.history.people import People
from scoring.models import Member, Seat
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json


def select(people: People, query: Json) -> QuerySet[Member]:
    """The viewer's memberships of the matches that pass every filter."""
    conditions = [Q(**{f"match__{key}": query[key]}) for key in ("kind", "status") if key in query]
    conditions += [_has_seat(people.seats_of(player)) for player in query.get("player", ())]
    conditions += [Q(match__search_text__contains=w) for w in fold(query.get("search", "")).split()]
    if "winner" in query:
        conditions.append(_has_seat(people.seats_of(query["winner"]) & Q(won=True)))
    if "since" in query:
        conditions.append(Q(played_at__gte=_instant(query["since"], time.min, zone_of(query))))
    if "until" in query:
        # With the fold, a day that ends by putting the clocks back keeps its last hour.
        day_end = time.max.replace(fold=1)
        conditions.append(Q(played_at__lte=_instant(query["until"], day_end, zone_of(query))))
    if query.get("id"):
        conditions.append(Q(match__in=query["id"]))
    return Member.objects.filter(*conditions, user=people.viewer_id)


def zone_of(query: Json) -> tzinfo:
    zone: tzinfo = query.get("tz", UTC)
    return zone


def _has_seat(condition: Q) -> Q:
    return Q(Exists(Seat.objects.filter(condition, match=OuterRef("match"))))


def _instant(given: date, time_of_day: time, zone: tzinfo) -> datetime:
    moment = given if isinstance(given, datetime) else datetime.combine(given, time_of_day)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)
