"""The query strings of the history routes."""

import re
from datetime import date, datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.utils.dateparse import parse_date, parse_datetime
from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scoring.models import Kind, Status
from scoring.rules import MAX_PLAYERS
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input
from yaniv_api.core.api.pagination import MAX_PAGE_SIZE, PageQuery
from yaniv_api.core.text import fold, plain

# Folding can make a name many times longer, and a key holds the folded name.
MAX_KEY_LENGTH = 1000
ZONE = "The IANA time zone of dates, and of times with no offset. By default the group's, or UTC."
# In a query string, a + that was not escaped arrives as a space.
LOST_PLUS = re.compile(r"(:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$")
YEAR_FIRST = re.compile(r"^(\d{4})[/.](\d\d?)[/.](\d\d?)")


@extend_schema_field(str)
class DateOrTime(serializers.Field[date, str, str, Any]):
    default_error_messages = {
        "invalid": gettext_lazy(
            "Give a date such as 2026-03-14, or a time such as 2026-03-14T20:00:00+09:00."
        ),
        "range": gettext_lazy("The year must be from 1900 to 2999."),
    }

    def to_internal_value(self, data: str) -> date | datetime:
        if not isinstance(data, str):
            self.fail("invalid")
        text = YEAR_FIRST.sub(r"\1-\2-\3", LOST_PLUS.sub(r"\1+\2", plain(data).upper()))
        try:
            given = parse_date(text) or parse_datetime(text)
        except ValueError:
            given = None
        if not given:
            self.fail("invalid")
        if not 1900 <= given.year <= 2999:
            self.fail("range")
        return given


@extend_schema_field(date)
class Day(DateOrTime):
    default_error_messages = {"invalid": gettext_lazy("Give a date such as 2026-03-14.")}

    def to_internal_value(self, data: str) -> date:
        given = super().to_internal_value(data)
        if isinstance(given, datetime):
            self.fail("invalid")
        return given


@cache
def _zones() -> dict[str, str]:
    return {fold(name): name for name in available_timezones()}


@extend_schema_field(str)
class TimeZone(serializers.Field[ZoneInfo, str, str, Any]):
    def to_internal_value(self, data: str) -> ZoneInfo:
        name = fold(str(data))
        found = _zones().get(name.replace(" ", "_")) or _zones().get(name.replace(" ", "+"))
        if not found:
            raise serializers.ValidationError(gettext("Give a time zone such as Asia/Tokyo."))
        return ZoneInfo(found)


def _person(**kwargs: Any) -> serializers.CharField:
    return serializers.CharField(max_length=MAX_KEY_LENGTH, **kwargs)


class Query(Input):
    """An empty value, which a form sends for an empty box, is no filter."""

    def to_internal_value(self, data: Any) -> Any:
        given = data.copy()
        for key, values in data.lists():
            filled = [value for value in values if plain(value)]
            if len(filled) > 1 and not isinstance(self.fields.get(key), BoundedList | None):
                raise serializers.ValidationError({key: [gettext("Give this only once.")]})
            if filled:
                given.setlist(key, filled)
            else:
                del given[key]
        return super().to_internal_value(given)


class GroupQuery(Query):
    group = serializers.UUIDField(
        required=False, help_text="One of your groups, in place of your own history."
    )


class FilterQuery(GroupQuery):
    season = serializers.UUIDField(required=False, help_text="Played in this season of the group.")
    kind = Choice(Kind.values, required=False, help_text="Real cards, or played online.")
    status = Choice(Status.values, required=False, help_text="Only a game can be `waiting`.")
    player = BoundedList(
        _person(),
        MAX_PLAYERS,
        required=False,
        help_text="A `player_key` or a name. Repeat it for matches that all of them played.",
    )
    winner = _person(required=False, help_text="A `player_key` or a name. A shared win counts.")
    since = DateOrTime(required=False, help_text="Played on or after this date or RFC 3339 time.")
    until = DateOrTime(required=False, help_text="Played on or before this date or RFC 3339 time.")
    tz = TimeZone(
        required=False,
        help_text=ZONE,
    )
    search = serializers.CharField(
        required=False,
        max_length=200,
        help_text="Words that must each be in the title, the note or a name.",
    )


class MatchesQuery(FilterQuery, PageQuery):
    pass


class ExportQuery(FilterQuery):
    id = BoundedList(
        serializers.UUIDField(),
        MAX_PAGE_SIZE,
        required=False,
        help_text="Only this match. Repeat it for several.",
    )


class RivalsQuery(FilterQuery):
    a = _person(help_text="A `player_key` or a name.")


class HeadToHeadQuery(RivalsQuery):
    b = _person(help_text="Another.")


class ImportQuery(Query):
    group = serializers.UUIDField(
        required=False,
        help_text="Add the matches to this group, with any roster and seasons that the file has.",
    )
    tz = TimeZone(required=False, help_text=ZONE)
    claim = Flag(
        required=False,
        allow_null=True,
        help_text="Whether the exporter's seats become yours. "
        "By default they do if the file's `exported_by` is your name.",
    )
