"""What the user can say about a sheet."""

import codecs
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from scoring.history.api.queries import ZONE, Query
from scoring.rules import OPTIONS, Rules
from scoring.transfer.sheets.reading import Choices, DateOrder, Layout, Role, RowRole, Zeros
from scoring.transfer.sheets.reading.cells import MAX_COLUMNS
from scoring.transfer.sheets.reading.choices import MEANINGS
from scoring.transfer.sheets.storing import Action, Actions
from yaniv_api.core.api.dates import TimeZone
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, WholeNumber
from yaniv_api.core.text import plain
from yaniv_api.core.types import Json

RULE_OPTIONS = {option.name: option for option in OPTIONS if option.name in ("limit", "ending")}
# Python also counts base64 and punycode as encodings.
CHARACTER_SETS = ("utf", "cp", "iso", "mac", "shift", "euc", "gb", "big5", "koi8", "ascii")
# What Excel really writes under these names.
SUPERSETS = {"utf-8": "utf-8-sig", "shift_jis": "cp932"}
FLAGS = ("transposed", "side_by_side", "newest_first", "split_at_gaps", "split_at_limit")
AS_GIVEN: dict[str, Callable[[Any], Any]] = dict.fromkeys(FLAGS, bool) | {
    "layout": Layout,
    "scores": Layout,
    "date_order": DateOrder,
    "zeros": Zeros,
    "encoding": str,
}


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
class Pair(serializers.Field[tuple[Any, Any], str, str, Any]):
    """`KEY:VALUE`. Only a key may have colons of its own. Either is None if it is empty."""

    def __init__(
        self,
        value: serializers.Field[Any, Any, Any, Any],
        key: serializers.Field[Any, Any, Any, Any] | None = None,
    ) -> None:
        super().__init__()
        self.key_field, self.value_field = key, value

    def to_internal_value(self, data: str) -> tuple[Any, Any]:
        key, _colon, value = data.rpartition(":")
        read_key = self.key_field.run_validation(key or None) if self.key_field else key
        return read_key, self.value_field.run_validation(value or None)


def _repeated(child: serializers.Field[Any, Any, Any, Any], help_text: str) -> BoundedList:
    help_text = f"{help_text} Repeat it for several."
    return BoundedList(child, MAX_COLUMNS, required=False, help_text=help_text)


def _either_way(help_text: str) -> Flag:
    return Flag(required=False, allow_null=True, help_text=help_text)


class SheetQuery(Query):
    layout = Choice(
        Layout,
        required=False,
        help_text="A row for each round's `points`, its running `totals`, or each match's "
        "`results`; or `long`, with names in the cells. By default the numbers decide.",
    )
    scores = Choice(MEANINGS, required=False, help_text="What the numbers of a `long` sheet are.")
    transposed = _either_way("Whether the players are in rows.")
    side_by_side = _either_way("Whether an empty column parts two tables.")
    newest_first = _either_way("Whether a match's last round is at the top.")
    split_at_gaps = _either_way("Whether an empty row ends a match that is not over.")
    split_at_limit = _either_way("Whether scores that go on past the limit start a new match.")
    zeros = Choice(Zeros, required=False, help_text="What a result of 0 means.")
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
    column = _repeated(
        Pair(Choice(Role)), "A column's `key` and the role to give it, such as `Bet:ignore`."
    )
    row = _repeated(
        Pair(Choice(RowRole)),
        "A row and what it is, such as `7:total` or `May!7:scores`. A `final` total stands though "
        "the rows give another, and `skip_match` leaves out the match that starts there.",
    )
    caller = _repeated(
        serializers.CharField(),
        "A cell in a match's first round, such as `B2`, whose player has no scores "
        "because they called every round.",
    )
    skip_worksheet = _repeated(
        serializers.CharField(trim_whitespace=False), "The name of a worksheet to leave out."
    )
    person = _repeated(
        Pair(serializers.UUIDField(allow_null=True)),
        "`HEADING:ID`: that name is this person of the group, which remembers it. "
        "With no id, it forgets.",
    )
    changed = _repeated(
        Pair(Choice(Action), serializers.UUIDField(allow_null=True)),
        "For matches that have changed since an earlier import: `replace` the stored one, `keep` "
        "it, or `add` another. `ID:keep` is for one stored match.",
    )


def choices_in(query: Json, usual_rules: Rules) -> Choices:
    changes = {name: query[name] for name in RULE_OPTIONS if name in query}
    highest = replace(usual_rules, **changes).highest_reduction
    reductions = [each._asdict() for each in usual_rules.reductions if each.at <= highest]
    return Choices(
        rules=usual_rules.changed(changes | {"reductions": reductions}),
        **{
            name: kind(query[name])
            for name, kind in AS_GIVEN.items()
            if query.get(name) is not None
        },
        roles={key: Role(role) for key, role in query.get("column", ())},
        rows={address: RowRole(role) for address, role in query.get("row", ())},
        callers=query.get("caller", ()),
        worksheets_left_out=query.get("skip_worksheet", ()),
    )


def actions_in(query: Json) -> Actions:
    return {match_id: Action(action) for match_id, action in query.get("changed", ())}
