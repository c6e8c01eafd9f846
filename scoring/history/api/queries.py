"""The query strings of the history routes."""

from typing import Any

from django.utils.translation import gettext
from rest_framework import serializers

from scoring.api.inputs import external_id_filter
from scoring.models import Kind, Status
from scoring.people.names import MAX_KEY_LENGTH
from scoring.rules import MAX_PLAYERS
from yaniv_api.core.api.dates import DateOrTime, TimeZone
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input
from yaniv_api.core.api.pagination import MAX_PAGE_SIZE, PageQuery
from yaniv_api.core.text import plain

ZONE = "The IANA time zone of dates, and of times with no offset. By default the group's, or UTC."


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
    external_id = external_id_filter()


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
