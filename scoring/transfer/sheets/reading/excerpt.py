"""The top of a sheet as it was read, for a person to check."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.transfer.sheets.reading.columns import Column
from scoring.transfer.sheets.reading.entries import Scoresheet
from scoring.transfer.sheets.reading.remarks import Place, quoted
from scoring.transfer.sheets.reading.written import WrittenMatch

MOST_ROWS = 60
MOST_TABLES = 4


class ShownRow(NamedTuple):
    place: Place
    cells: list[str]
    # Its match, from 1. None for a total or a heading.
    match: int | None


class ShownTable(NamedTuple):
    worksheet: str
    columns: Sequence[Column]
    rows: list[ShownRow]
    is_transposed: bool


def excerpt_of(
    sheets: Sequence[Scoresheet], by_table: Sequence[Sequence[WrittenMatch]]
) -> Iterator[ShownTable]:
    room, earlier = MOST_ROWS, 0
    for (table, columns, *_rest), matches in zip(sheets[:MOST_TABLES], by_table, strict=False):
        if not (rows := table.rows[:room]):
            return
        numbers = {
            row: number
            for number, match in enumerate(matches, start=earlier + 1)
            for entry in match.entries
            if entry.row.number <= rows[-1].number
            for row in range(entry.row.number, entry.last_number + 1)
        }
        shown = [
            ShownRow(
                table.place(row),
                [quoted(row.cell(column.index)) for column in columns],
                numbers.get(row.number),
            )
            for row in rows
        ]
        yield ShownTable(table.worksheet, columns, shown, bool(table.source_rows))
        room, earlier = room - len(rows), earlier + len(matches)
