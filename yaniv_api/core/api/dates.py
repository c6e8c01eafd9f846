"""Input fields for dates, times and time zones, as people type them."""

import re
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.dateparse import parse_date, parse_datetime
from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from yaniv_api.core.text import fold, plain
from yaniv_api.core.times import is_in_range, zone_named

# In a query string, a + that was not escaped arrives as a space.
LOST_PLUS = re.compile(r"(:\d\d(?:\.\d+)?) (\d\d(?::?\d\d)?)$")
DATE_ALONE = re.compile(r"^(\d{4}-\d\d-\d\d|\d{8})$")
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


@extend_schema_field(str)
class TimeZone(serializers.Field[ZoneInfo, str, str, Any]):
    def to_internal_value(self, data: str) -> ZoneInfo:
        name = fold(str(data))
        found = zone_named(name.replace(" ", "_")) or zone_named(name.replace(" ", "+"))
        if not found:
            raise serializers.ValidationError(gettext("Give a time zone such as Asia/Tokyo."))
        return found


class Moment(serializers.DateTimeField):
    default_error_messages = {"range": gettext_lazy("The year must be from 1900 to 2999.")}

    def to_internal_value(self, value: Any) -> datetime:
        if isinstance(value, str):
            # Midnight would be the day before for everyone to the west.
            value = DATE_ALONE.sub(r"\g<0>T12:00", plain(value))
        moment = super().to_internal_value(value)
        if not is_in_range(moment):
            self.fail("range")
        return moment.astimezone(UTC)
