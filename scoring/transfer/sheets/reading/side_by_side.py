"""Parting tables that stand side by side."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import ROWS_TO_JUDGE_BY, Row, Worksheet, row_of
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.numbers import read_number
from scoring.transfer.sheets.reading.patterns import is_running_total
from scoring.transfer.sheets.reading.remarks import Place, Remarks, answer
from scoring.transfer.sheets.reading.tables import could_be_header, is_title, numbers_in
from scoring.transfer.sheets.reading.words import NAMES, UNITS, label, role_of
from yaniv_api.core.text import fold

ANOTHER_TABLE = gettext_noop("Does another table start here?")
YES = gettext_noop("Yes: these are other matches")
NO = gettext_noop("No: these played in the same matches")


def parts_of(
    worksheet: Worksheet, choices: Choices, remarks: Remarks
) -> list[tuple[int | None, Worksheet]]:
    """Any but the first comes with the column at which it starts."""
    sample = [row for row in worksheet.rows[:ROWS_TO_JUDGE_BY] if not is_title(row)]
    width = max((len(row.cells) for row in worksheet.rows), default=0)
    starts = [0]
    for column in () if choices.side_by_side is False else _possible_starts(sample, width):
        left, right = _between(sample, starts[-1], column), _between(sample, column, width)
        if _stand_apart(left, right, Place(worksheet.name, 0, column), choices, remarks):
            starts.append(column)
    if len(starts) == 1:
        return [(None, worksheet)]
    return [
        (start or None, Worksheet(worksheet.name, _between(worksheet.rows, start, end)))
        for start, end in pairwise([*starts, width])
    ]


def _possible_starts(rows: Sequence[Row], width: int) -> Iterator[int]:
    """After an empty column, or where the headings begin again."""
    used = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    header = _header(rows)
    headings = [fold(header.cell(column)) if header else "" for column in range(width)]
    first = next(filter(None, headings), None)
    for column in sorted(used)[1:]:
        if column - 1 not in used or (headings[column] == first and first in headings[:column]):
            yield column


def _stand_apart(
    left: list[Row], right: list[Row], place: Place, choices: Choices, remarks: Remarks
) -> bool:
    one, other = _header(left), _header(right)
    if not one or not other or not any(map(numbers_in, right)):
        return False
    if any(label(cell) in NAMES for cell in other.cells):
        return not any(label(cell) in NAMES for cell in one.cells) or _shared(one, other) > 2
    are_names = min(len(_names(one)), len(_names(other))) >= MIN_PLAYERS
    if not (are_names or _shared(one, other) >= MIN_PLAYERS) or _adds_up(left, right, choices):
        return False
    if _shared(one, other) or choices.side_by_side:
        return True
    answers = answer(NO, side_by_side=False), answer(YES, side_by_side=True)
    remarks.ask("side_by_side", place._replace(row=other.number), Message(ANOTHER_TABLE), *answers)
    return False


def _adds_up(left: list[Row], right: list[Row], choices: Choices) -> bool:
    """Whether the right holds the running totals of the left."""
    points, totals = _columns(left), _columns(right)
    shared = points.keys() & totals.keys()
    return bool(shared) and all(is_running_total(totals[it], points[it], choices) for it in shared)


def _columns(rows: list[Row]) -> dict[str, list[int | None]]:
    names = _names(header) if (header := _header(rows)) else {}
    return {name: [read_number(row.cell(at)) for row in rows] for name, at in names.items()}


def _between(rows: Sequence[Row], start: int, end: int) -> list[Row]:
    parts = (row_of(row.number, row.cells[start:end]) for row in rows)
    return [row for row in parts if row]


def _header(rows: Sequence[Row]) -> Row | None:
    """The last row of words above the first scores."""
    header = None
    for row in rows:
        if header and numbers_in(row) >= MIN_PLAYERS:
            break
        header = row if could_be_header(row) else header
    return header


def _names(header: Row) -> dict[str, int]:
    return {
        fold(cell): column
        for column, cell in reversed(list(enumerate(header.cells)))
        if cell and not role_of(cell) and label(cell) not in UNITS
    }


def _shared(one: Row, other: Row) -> int:
    return len(set(map(fold, one.cells)) & set(map(fold, other.cells)) - {""})
