"""Reading a whole file, step by step."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, starmap
from typing import IO

from scoring.rules import MIN_PLAYERS, Message, Rules, gettext_noop
from scoring.transfer.sheets.reading import own_export
from scoring.transfer.sheets.reading.cells import Worksheet, read_worksheets, rows_as_exported
from scoring.transfer.sheets.reading.columns import Column, read_columns
from scoring.transfer.sheets.reading.dates import DateOrder, find_order
from scoring.transfer.sheets.reading.entries import EntryReader, date_cells
from scoring.transfer.sheets.reading.layouts import (
    Layout,
    check_total_rows,
    guess_layout,
    split_matches,
)
from scoring.transfer.sheets.reading.matches import ReadMatch, check_count, score_matches
from scoring.transfer.sheets.reading.remarks import BadSheet, Remark, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable, find_tables
from scoring.transfer.sheets.reading.words import Role
from yaniv_api.core.text import fold

NO_SCORES = gettext_noop(
    "No scores were found. A sheet needs a row of names, a column for each player, "
    "and numbers under them."
)
WORKSHEET_LEFT_OUT = gettext_noop("The worksheet “%(name)s” has no scores, so it is left out.")
NO_SUCH_COLUMN = gettext_noop("No column is called “%(name)s”.")
NO_SUCH_WORKSHEET = gettext_noop("No worksheet is called “%(name)s”.")


@dataclass(frozen=True)
class Choices:
    """What the user has said. Whatever they have not is worked out from the sheet."""

    layout: Layout | None = None
    rules: Rules = field(default_factory=Rules)
    date_order: DateOrder | None = None
    encoding: str | None = None
    # By a column's key.
    roles: Mapping[str, Role] = field(default_factory=dict)
    worksheets_left_out: Collection[str] = ()


@dataclass
class Reading:
    # None for our own export, which needs none.
    layout: Layout | None = None
    date_order: DateOrder | None = None
    worksheets: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    # Read as they are asked for, which can raise `BadSheet`, and add to the warnings.
    matches: Iterable[ReadMatch] = ()
    warnings: list[Remark] = field(default_factory=list)


def read_file(file: IO[bytes], choices: Choices) -> Reading:
    """Raises `BadSheet`."""
    as_exported = None if choices.encoding else rows_as_exported(file)
    worksheets = [] if as_exported else read_worksheets(file, choices.encoding)
    names, remarks = [each.name for each in worksheets if each.name and each.rows], Remarks()
    _check_named(choices.worksheets_left_out, names, NO_SUCH_WORKSHEET, "skip_worksheet")
    left_out = set(map(fold, choices.worksheets_left_out))
    wanted = [each for each in worksheets if each.rows and fold(each.name) not in left_out]

    sources = [("", as_exported)] if as_exported else wanted
    if exports := list(filter(None, starmap(own_export.find_export, sources))):
        order, matches = own_export.read_exports(exports, choices.date_order, remarks)
        reading = Reading(date_order=order, matches=matches)
    else:
        reading = _read_tables(_tables(wanted, remarks), choices, remarks)
    reading.worksheets, reading.warnings = names, remarks.warnings
    reading.matches = _all_sound(reading.matches, remarks)
    return reading


def _all_sound(matches: Iterable[ReadMatch], remarks: Remarks) -> Iterator[ReadMatch]:
    """After a fault the rest are only checked, so that one refusal lists them all."""
    found = False
    for match in matches:
        found = True
        if not remarks.faults:
            yield match
    remarks.refuse_if_faulty()
    if not found:
        raise BadSheet(Remark("no_scores", Message(NO_SCORES)))


def _tables(worksheets: Sequence[Worksheet], remarks: Remarks) -> list[ScoreTable]:
    """Leaves out a worksheet of something else, but not one of scores that are mistyped."""
    found = [find_tables(worksheet, remarks) for worksheet in worksheets]
    sound = [table for table in chain(*found) if table.most_numbers_in_a_row >= MIN_PLAYERS]
    known = set(chain(*(table.headings for table in sound)))
    for worksheet, tables in zip(worksheets, found, strict=True):
        if sound and all(len(table.headings & known) < MIN_PLAYERS for table in tables):
            message = Message(WORKSHEET_LEFT_OUT, name=worksheet.name)
            remarks.warn("worksheet_left_out", None, message)
            tables.clear()
    return list(chain(*found))


def _read_tables(tables: Sequence[ScoreTable], choices: Choices, remarks: Remarks) -> Reading:
    check_count(len(tables))
    roles = {fold(key): role for key, role in choices.roles.items()}
    headed = [(table, read_columns(table, roles, remarks)) for table in tables]
    distinct: dict[str, Column] = {}
    for column in chain(*(columns for _table, columns in headed)):
        distinct.setdefault(fold(column.key), column)
    _check_named(choices.roles, distinct, NO_SUCH_COLUMN, "column")

    order = choices.date_order or find_order(chain(*(date_cells(*pair) for pair in headed)))
    read = [
        (
            [column for column in columns if column.role == Role.PLAYER],
            list(EntryReader(table, columns, order, remarks)),
        )
        for table, columns in headed
    ]
    remarks.refuse_if_faulty()

    layout = choices.layout or guess_layout(
        [match for pair in read for match in split_matches(*pair, Layout.POINTS)]
    )
    by_table = [split_matches(*pair, layout) for pair in read]
    check_count(sum(map(len, by_table)))
    for written in by_table:
        check_total_rows(written, layout, remarks)
    matches = score_matches(chain(*by_table), layout, choices.rules, remarks)
    return Reading(layout, order, columns=list(distinct.values()), matches=matches)


def _check_named(given: Collection[str], known: Collection[str], text: str, option: str) -> None:
    folded = set(map(fold, known))
    for name in given:
        if fold(name) not in folded:
            raise BadSheet(Remark("not_found", Message(text, name=quoted(name)), option=option))
