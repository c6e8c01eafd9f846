"""What the user can say about a sheet."""

import codecs
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scoring.history.api.queries import ZONE, Query
from scoring.rules import OPTIONS, Rules
from scoring.transfer.sheets.reading import Choices, DateOrder, Layout, Role
from scoring.transfer.sheets.reading.cells import MAX_COLUMNS
from yaniv_api.core.api.dates import TimeZone
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, WholeNumber
from yaniv_api.core.text import plain
from yaniv_api.core.types import Json

RULE_OPTIONS = {option.name: option for option in OPTIONS if option.name in ("limit", "ending")}
# Python also counts base64 and punycode as encodings.
CHARACTER_SETS = ("utf", "cp", "iso", "mac", "shift", "euc", "gb", "big5", "koi8", "ascii")
# What Excel really writes under these names.
SUPERSETS = {"utf-8": "utf-8-sig", "shift_jis": "cp932"}


@extend_schema_field(str)
class Encoding(serializers.Field[str, str, str, Any]):
    def to_internal_value(self, data: str) -> str:
        try:
            name = codecs.lookup(plain(data)).name
        except (LookupError, ValueError):
            name = ""
        if not name.startswith(CHARACTER_SETS):
            detail = _("Give an encoding such as utf-8, shift_jis or windows-1255.")
            raise serializers.ValidationError(detail)
        return SUPERSETS.get(name, name)


@extend_schema_field(str)
class ColumnRole(serializers.Field[tuple[str, Role], str, str, Any]):
    def to_internal_value(self, data: str) -> tuple[str, Role]:
        key, _colon, role = data.rpartition(":")
        return key, Role(Choice(Role).run_validation(role))


class SheetQuery(Query):
    layout = Choice(
        Layout,
        required=False,
        help_text="A row for each round's `points`, its running `totals`, or each match's "
        "`results`. Required, except for our own CSV export and in a dry run, which guesses.",
    )
    dry_run = Flag(required=False, help_text="Answer as usual, and store nothing.")
    group = serializers.UUIDField(
        required=False, help_text="Add the matches to this group, and new names to its roster."
    )
    tz = TimeZone(required=False, help_text=ZONE)
    date_order = Choice(
        DateOrder, required=False, help_text="Needed only if no date in the sheet settles it."
    )
    encoding = Encoding(required=False, help_text="Of a CSV, such as `shift_jis`, if misguessed.")
    limit = WholeNumber(
        RULE_OPTIONS["limit"].minimum or 0,
        RULE_OPTIONS["limit"].maximum or 0,
        required=False,
        help_text="A total above this is out. By default the group's, or 100.",
    )
    ending = Choice(
        RULE_OPTIONS["ending"].choices, required=False, help_text="As in the house rules."
    )
    column = BoundedList(
        ColumnRole(),
        MAX_COLUMNS,
        required=False,
        help_text="A column's `key` and the role to give it, such as `Bet:ignore`. "
        "Repeat it for several.",
    )
    skip_worksheet = BoundedList(
        serializers.CharField(trim_whitespace=False),
        MAX_COLUMNS,
        required=False,
        help_text="The name of a worksheet to leave out. Repeat it for several.",
    )


def choices_in(query: Json, usual_rules: Rules) -> Choices:
    changes = {name: query[name] for name in RULE_OPTIONS if name in query}
    limit = changes.get("limit", usual_rules.limit)
    reductions = [each._asdict() for each in usual_rules.reductions if each.at <= limit]
    return Choices(
        layout=Layout(query["layout"]) if "layout" in query else None,
        rules=usual_rules.changed(changes | {"reductions": reductions}),
        date_order=DateOrder(query["date_order"]) if "date_order" in query else None,
        encoding=query.get("encoding"),
        roles=dict(query.get("column", ())),
        worksheets_left_out=query.get("skip_worksheet", ()),
    )
