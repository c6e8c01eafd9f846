"""Finding the tables in a worksheet: each a header, and the rows under it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import Row, Worksheet
from scoring.transfer.sheets.reading.dates import is_date
from scoring.transfer.sheets.reading.numbers import (
    is_blank,
    is_formula,
    is_mark,
    is_word,
    read_number,
)
from scoring.transfer.sheets.reading.remarks import Place, Remarks
from scoring.transfer.sheets.reading.words import NAMES, UNITS, label, role_of
from yaniv_api.core.text import fold

MOST_TITLES = 5

NO_HEADER = gettext_noop("These scores have no row of names above them.")


@dataclass
class ScoreTable:
    worksheet: str
    header: Row
    # What stands above the header, which may give the date of the table's matches.
    titles: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    most_numbers_in_a_row: int = 0
    # If it was transposed: the worksheet's row for each of its columns.
    source_rows: Sequence[int] = ()
    # If it stands beside another table: where it starts.
    first_column: int | None = None

    @property
    def headings(self) -> set[str]:
        return _headings(self.header)

    @property
    def lists_players(self) -> bool:
        """With a row for each, as in the long layout, or in a league table."""
        return not self.source_rows and any(label(cell) in NAMES for cell in self.header.cells)

    def add(self, row: Row) -> None:
        if self.rows or not is_units(row):
            self.rows.append(row)
            if self.most_numbers_in_a_row < MIN_PLAYERS:
                self.most_numbers_in_a_row = max(self.most_numbers_in_a_row, numbers_in(row))

    def place(self, row: Row, column: int | None = None) -> Place:
        heading = "" if column is None else self.header.cell(column)
        if self.source_rows:
            return Place(self.worksheet, self.source_rows[column or 0], row.number - 1, heading)
        at = self.first_column if column is None else column + (self.first_column or 0)
        return Place(self.worksheet, row.number, at, heading)


def find_tables(worksheet: Worksheet, remarks: Remarks) -> list[ScoreTable]:
    tables: list[ScoreTable] = []
    titles: list[Row] = []
    for row in worksheet.rows:
        above = tables[-1] if tables else None
        if could_be_header(row) and (not above or _starts_anew(above, row)):
            if above and _was_a_preamble(above, row):
                titles = [*above.titles, above.header, *tables.pop().rows][-MOST_TITLES:]
            while tables and tables[-1].rows and is_title(tables[-1].rows[-1]):
                titles = [tables[-1].rows.pop(), *titles][-MOST_TITLES:]
            tables.append(ScoreTable(worksheet.name, row, titles))
            titles = []
        elif above:
            above.add(row)
        elif numbers_in(row) >= MIN_PLAYERS:
            remarks.fault("no_header", Place(worksheet.name, row.number), Message(NO_HEADER))
            return []
        else:
            titles = [*titles, row][-MOST_TITLES:]
    return [table for table in tables if table.rows]


def could_be_header(row: Row) -> bool:
    if any(read_number(cell) is not None for cell in row.cells) or numbers_in(row):
        return False
    return len(_headings(row)) >= MIN_PLAYERS and not any(map(is_date, row.cells))


def _starts_anew(table: ScoreTable, row: Row) -> bool:
    """Whether a row of words is the next header, and not a row of bad cells."""
    last = table.rows[-1] if table.rows else table.header
    set_apart = row.number > last.number + 1 or is_title(last)
    if not table.most_numbers_in_a_row:
        return set_apart or _weight(row) > _weight(table.header) or _repeats(table, row)
    if row.cells == table.header.cells:
        return True
    under_names = [
        cell
        for column, cell in enumerate(row.cells)
        if not is_blank(cell) and not role_of(table.header.cell(column))
    ]
    return len(under_names) >= MIN_PLAYERS and (
        set_apart or _repeats(table, row) or table.most_numbers_in_a_row < MIN_PLAYERS
    )


def _was_a_preamble(table: ScoreTable, next_header: Row) -> bool:
    """Such as "Group, Fridays" over "Year, 2024"."""
    return table.most_numbers_in_a_row < MIN_PLAYERS and not (
        table.most_numbers_in_a_row and _repeats(table, next_header)
    )


def _repeats(table: ScoreTable, row: Row) -> bool:
    return bool(_headings(row) & table.headings)


def _headings(row: Row) -> set[str]:
    return {fold(cell) for cell in row.cells if not is_blank(cell)}


def _weight(header: Row) -> tuple[int, bool]:
    return len(_headings(header)), any(map(role_of, header.cells))


def numbers_in(row: Row) -> int:
    """With what may stand for one beside it."""
    count = sum(read_number(cell) is not None for cell in row.cells)
    formulas = sum(map(is_formula, row.cells))
    if formulas and formulas >= sum(map(is_word, row.cells)):  # A name may start with = too.
        count += formulas
    return count and count + sum(map(is_mark, row.cells))


def is_title(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and not numbers_in(row)


def is_units(row: Row) -> bool:
    """Such as "pts" under every name."""
    return all(label(cell).strip("()[]") in UNITS for cell in row.cells if cell)
