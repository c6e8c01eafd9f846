"""What the user has said about a sheet. Whatever they have not is worked out from it, or asked."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from scoring.rules import Rules
from scoring.transfer.sheets.reading.remarks import Place
from scoring.transfer.sheets.reading.words import Role
from yaniv_api.core.text import fold


class Layout(StrEnum):
    POINTS = "points"
    TOTALS = "totals"
    RESULTS = "results"
    LONG = "long"


# What a number can mean. In the long layout, it is still one of these.
MEANINGS = (Layout.POINTS, Layout.TOTALS, Layout.RESULTS)


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


class RowRole(StrEnum):
    SCORES = "scores"
    TOTAL = "total"
    # A total that stands, though the rows above give another.
    FINAL = "final"
    SKIP_MATCH = "skip_match"


class Zeros(StrEnum):
    SCORED = "scored"
    ABSENT = "absent"


@dataclass(frozen=True)
class Choices:
    layout: Layout | None = None
    rules: Rules = field(default_factory=Rules)
    scores: Layout | None = None
    date_order: DateOrder | None = None
    encoding: str | None = None
    transposed: bool | None = None
    side_by_side: bool | None = None
    newest_first: bool | None = None
    split_at_gaps: bool | None = None
    split_at_limit: bool | None = None
    zeros: Zeros | None = None
    # By a column's key.
    roles: Mapping[str, Role] = field(default_factory=dict)
    # By a place's address.
    rows: Mapping[str, RowRole] = field(default_factory=dict)
    callers: Collection[str] = ()
    worksheets_left_out: Collection[str] = ()

    @property
    def meaning(self) -> Layout | None:
        return self.layout if self.layout in MEANINGS else self.scores

    @cached_property
    def highest_round(self) -> int:
        """Generous, since a table's own rules may not be the ones that were given."""
        return self.rules.highest_hand + self.rules.assaf_penalty

    def role_of_column(self, key: str) -> Role | None:
        return self._roles.get(fold(key))

    def role_of_row(self, place: Place) -> RowRole | None:
        return self._rows.get(fold(place.address)) if self.rows else None

    def is_caller(self, place: Place) -> bool:
        return fold(place.address) in map(fold, self.callers)

    @cached_property
    def _roles(self) -> dict[str, Role]:
        return {fold(key): role for key, role in self.roles.items()}

    @cached_property
    def _rows(self) -> dict[str, RowRole]:
        return {fold(address): role for address, role in self.rows.items()}
