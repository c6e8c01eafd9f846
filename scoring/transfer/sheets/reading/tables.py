"""Finding the tables in a worksheet: each a header, and the rows under it."""

from dataclasses import dataclass, field

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import Row, Worksheet
from scoring.transfer.sheets.reading.dates import is_date
from scoring.transfer.sheets.reading.numbers import is_blank, read_number
from scoring.transfer.sheets.reading.remarks import Place, Remarks
from scoring.transfer.sheets.reading.words import NAMES, UNITS, label, role_of
from yaniv_api.core.text import fold

NO_HEADER = gettext_noop("These scores have no row of names above them.")


@dataclass
class ScoreTable:
    worksheet: str
    header: Row
    # The title nearest above the header, which may be the date of the table's one match.
    title: Row | None = None
    rows: list[Row] = field(default_factory=list)
    most_numbers_in_a_row: int = 0

    @property
    def headings(self) -> set[str]:
        return _headings(self.header)

    def add(self, row: Row) -> None:
        if self.rows or not _is_units(row):
            self.rows.append(row)
            if self.most_numbers_in_a_row < MIN_PLAYERS:
                self.most_numbers_in_a_row = max(self.most_numbers_in_a_row, _numbers_in(row))

    def place(self, row: Row, column: int | None = None) -> Place:
        heading = "" if column is None else self.header.cell(column)
        return Place(self.worksheet, row.number, column, heading)


def find_tables(worksheet: Worksheet, remarks: Remarks) -> list[ScoreTable]:
    tables: list[ScoreTable] = []
    previous = None
    for row in worksheet.rows:
        above = tables[-1] if tables else None
        if _could_be_header(row) and (not above or _starts_anew(above, row)):
            if above and _was_a_preamble(above, row):
                tables.pop()
            while above and above.rows and _is_title(above.rows[-1]):
                above.rows.pop()
            title = previous if previous and _is_title(previous) else None
            tables.append(ScoreTable(worksheet.name, row, title))
        elif above:
            above.add(row)
        elif _numbers_in(row) >= MIN_PLAYERS:
            remarks.fault("no_header", Place(worksheet.name, row.number), Message(NO_HEADER))
            return []
        previous = row
    return [table for table in tables if table.rows and not _lists_players(table)]


def _could_be_header(row: Row) -> bool:
    if any(read_number(cell) is not None for cell in row.cells):
        return False
    return len(_headings(row)) >= MIN_PLAYERS and not any(map(is_date, row.cells))


def _starts_anew(table: ScoreTable, row: Row) -> bool:
    """Whether a row of words is the next header, and not a row of bad cells."""
    last = table.rows[-1] if table.rows else table.header
    set_apart = row.number > last.number + 1 or _is_title(last)
    if not table.most_numbers_in_a_row:
        return set_apart or _weight(row) > _weight(table.header) or _repeats(table, row)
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


def _numbers_in(row: Row) -> int:
    return sum(read_number(cell) is not None for cell in row.cells)


def _is_title(row: Row) -> bool:
    return sum(map(bool, row.cells)) == 1 and not _numbers_in(row)


def _is_units(row: Row) -> bool:
    """Such as "pts" under every name."""
    return all(label(cell).strip("()") in UNITS for cell in row.cells if cell)


def _lists_players(table: ScoreTable) -> bool:
    return any(label(cell) in NAMES for cell in table.header.cells)
