"""What each column of a table holds: by the user's word, its heading, or else its cells."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from scoring.people.names import fold_name
from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.dates import is_date
from scoring.transfer.sheets.reading.numbers import is_blank, read_number
from scoring.transfer.sheets.reading.remarks import Place, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable
from scoring.transfer.sheets.reading.words import SUMMARY, TOTAL, Role, label, role_of
from yaniv_api.core.text import MAX_NAME_LENGTH, fold

CELLS_TO_JUDGE_BY = 20

NO_NAME = gettext_noop("This column has scores but no name above them.")
BAD_NAME = gettext_noop(
    "A name has at most %(most)s characters, and no control characters. "
    "If it looks garbled, choose another encoding."
)
SAME_NAME = gettext_noop("Another column is called “%(name)s” too.")
NO_SCORES = gettext_noop("This column has no scores, so it is left out.")


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    role: Role

    @property
    def key(self) -> str:
        return column_key(Place("", 0, self.index, self.heading))

    @property
    def name(self) -> str:
        """The heading on one line, without the marks of direction that spreadsheets add."""
        marks = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c"))
        return unicodedata.normalize("NFC", " ".join(self.heading.translate(marks).split()))


def column_key(place: Place) -> str:
    """What a user calls a column by. Tables may have one heading in different places."""
    return place.heading if fold(place.heading) else f"#{place.letter}"


def read_columns(table: ScoreTable, chosen: Mapping[str, Role], remarks: Remarks) -> list[Column]:
    """`chosen` has the user's roles, by folded key."""
    width = max(len(row.cells) for row in (table.header, *table.rows))
    columns, wordy = [], []
    for index in range(width):
        column = Column(index, table.header.cell(index), Role.PLAYER)
        cells = [cell for row in table.rows if not is_blank(cell := row.cell(index))]
        if not column.name and not cells:
            continue
        role = chosen.get(fold(column.key)) or _guess(column, cells)
        columns.append(replace(column, role=role or Role.PLAYER))
        if not role:
            wordy.append(column)

    # Without enough others, a column of words is a player's after all, and its cells are bad.
    if sum(column.role == Role.PLAYER for column in columns) - len(wordy) >= MIN_PLAYERS:
        for column in wordy:
            columns[columns.index(column)] = replace(column, role=Role.IGNORE)
            place = table.place(table.header, column.index)
            remarks.warn("column_left_out", place, Message(NO_SCORES))
    _check_names(table, [column for column in columns if column.role == Role.PLAYER], remarks)
    return columns


def _guess(column: Column, cells: list[str]) -> Role | None:
    """None for a heading that we do not know, over nothing but words."""
    role = role_of(column.heading)
    sample = [cell for cell in cells[:CELLS_TO_JUDGE_BY] if label(cell) not in TOTAL | SUMMARY]
    numbers = [number for cell in sample if (number := read_number(cell)) is not None]
    has_digits = any(character.isdigit() for cell in cells for character in cell)
    if role == Role.DATE and label(column.heading) in ("day", "יום") and not has_digits:
        return Role.IGNORE
    if role:
        return role
    if not numbers and 2 * sum(map(is_date, sample)) > len(sample):
        return Role.DATE
    if column.name:
        return Role.PLAYER if has_digits or not cells else None
    if not numbers:
        return Role.IGNORE
    counts_up = all(after in (before + 1, 1) for before, after in pairwise(numbers))
    return Role.ROUND if counts_up and numbers[0] <= 1 else Role.PLAYER


def _check_names(table: ScoreTable, players: list[Column], remarks: Remarks) -> None:
    seen = set()
    for column in players:
        name, place = column.name, table.place(table.header, column.index)
        if not fold(name):
            remarks.fault("no_name", place, Message(NO_NAME))
        elif not is_name(name):
            remarks.fault("invalid_name", place, Message(BAD_NAME, most=MAX_NAME_LENGTH))
        elif fold_name(name) in seen:
            remarks.fault("duplicate_name", place, Message(SAME_NAME, name=quoted(name)))
        seen.add(fold_name(name))


def is_name(text: str) -> bool:
    has_controls = any(unicodedata.category(each) in {"Cc", "Cs", "Zl", "Zp"} for each in text)
    return bool(fold(text)) and len(text) <= MAX_NAME_LENGTH and not has_controls
