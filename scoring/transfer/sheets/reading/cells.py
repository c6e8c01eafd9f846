"""Rows of text, and the limits on how many a file may hold."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.remarks import Place, Remark, TooLarge

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 32
MAX_UNPACKED_MEGABYTES = 40
MAX_ROWS = 250_000
MAX_COLUMNS = 100
MAX_CELLS = 7_000_000
MAX_LINE_BYTES = 64 * 1024
# Any guess is made from this many rows, so that a long sheet takes no longer over it.
ROWS_TO_JUDGE_BY = 500

TOO_MANY_CELLS = gettext_noop(
    "A file holds at most %(rows)s rows, %(columns)s columns and %(cells)s cells. "
    "Delete any stray cell far from the table, or import it in parts."
)


class Row(NamedTuple):
    """Never empty, and with no empty cell at its end."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def first_filled(self) -> int:
        return next(column for column, cell in enumerate(self.cells) if cell)


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]


def row_of(number: int, texts: Iterable[str]) -> Row | None:
    cells = list(texts)
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, tuple(cells)) if cells else None


class Allowance:
    """The rows and cells that a file has left, over all its worksheets."""

    def __init__(self) -> None:
        self.rows, self.cells = MAX_ROWS, MAX_CELLS
        # A sheet repeats a few values endlessly, so each is kept once.
        self.texts: dict[str, str] = {}

    def take(self, name: str, lines: Iterable[Sequence[str]]) -> Worksheet:
        rows = []
        for number, line in enumerate(lines, start=1):
            self.cells -= len(line) or 1
            if self.cells < 0:
                raise too_many_cells()
            texts = list(map(str.strip, line))
            if row := row_of(number, map(self.texts.setdefault, texts, texts)):
                if number > self.rows or len(row.cells) > MAX_COLUMNS:
                    raise too_many_cells(Place(name, number))
                rows.append(row)
        self.rows -= len(rows)
        return Worksheet(name, rows)


def too_many_cells(place: Place | None = None) -> TooLarge:
    message = Message(TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
    return TooLarge(Remark("too_large", message, place))
