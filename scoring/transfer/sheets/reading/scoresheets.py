"""From worksheets of any shape to tables that all have a score for each player in each entry."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading import long
from scoring.transfer.sheets.reading.breaks import with_breaks
from scoring.transfer.sheets.reading.cells import Worksheet
from scoring.transfer.sheets.reading.choices import Choices, DateOrder
from scoring.transfer.sheets.reading.columns import Column, check_names, having, read_columns
from scoring.transfer.sheets.reading.date_order import find_order
from scoring.transfer.sheets.reading.entries import Entry, EntryReader, Scoresheet, date_cells
from scoring.transfer.sheets.reading.matches import check_count
from scoring.transfer.sheets.reading.players import find_players
from scoring.transfer.sheets.reading.remarks import Remarks, check_named
from scoring.transfer.sheets.reading.side_by_side import parts_of
from scoring.transfer.sheets.reading.tables import ScoreTable, find_tables
from scoring.transfer.sheets.reading.transposed import doubt_numbered_players, transposed_tables
from scoring.transfer.sheets.reading.words import Role

WORKSHEET_LEFT_OUT = gettext_noop("The worksheet “%(name)s” has no scores, so it is left out.")
NO_SUCH_COLUMN = gettext_noop("No column is called “%(name)s”.")
TABLE_LEFT_OUT = gettext_noop("This table is taken for a summary of the others, and left out.")


def read_scoresheets(
    worksheets: Sequence[Worksheet], choices: Choices, remarks: Remarks
) -> tuple[DateOrder | None, list[Scoresheet]]:
    tables = _tables(worksheets, choices, remarks)
    check_count(len(tables))
    # One short table says little about a column, so those with one header are judged together.
    alike: dict[tuple[str, ...], list[ScoreTable]] = defaultdict(list)
    for table in tables:
        alike[table.header.cells].append(table)
    columns = {header: _columns(same, choices, remarks) for header, same in alike.items()}
    headed = [(table, columns[table.header.cells]) for table in tables]
    keys = (column.key for column in chain(*columns.values()))
    check_named(choices.roles, keys, NO_SUCH_COLUMN, "column")
    order = choices.date_order or find_order(chain(*(date_cells(*pair) for pair in headed)))
    sheets = [_scoresheet(*pair, order, choices, remarks) for pair in headed]
    if remarks.faults:
        report_faults(chain(*(sheet.entries for sheet in sheets)), remarks)
    return order, sheets


def _columns(tables: Sequence[ScoreTable], choices: Choices, remarks: Remarks) -> list[Column]:
    together = replace(tables[0], rows=[row for table in tables for row in table.rows])
    columns = read_columns(together, choices)
    if not long.find_names(columns, choices, remarks):
        find_players(columns, choices, remarks)
    check_names(players := having(Role.PLAYER, columns), remarks)
    doubt_numbered_players(players, choices, remarks)
    return columns


def report_faults(entries: Iterable[Entry], remarks: Remarks) -> None:
    for entry in entries:
        if entry.fault and entry.fault.place:
            remarks.fault(entry.fault.code, entry.fault.place, entry.fault.message)
    remarks.refuse_if_faulty()


def _scoresheet(
    table: ScoreTable,
    columns: Sequence[Column],
    order: DateOrder | None,
    choices: Choices,
    remarks: Remarks,
) -> Scoresheet:
    players = having(Role.PLAYER, columns)
    entries = list(EntryReader(table, columns, order, choices, remarks))
    if having(Role.NAME, columns):
        players, entries = long.widened(table, columns, entries, remarks)
        check_names(players, remarks)
    return Scoresheet(table, columns, players, list(with_breaks(entries)))


def _tables(
    worksheets: Sequence[Worksheet], choices: Choices, remarks: Remarks
) -> list[ScoreTable]:
    """Leaves out a worksheet of something else, but not one of scores that are mistyped."""
    parts = [part for each in worksheets for part in parts_of(each, choices, remarks)]
    plainly = [find_tables(part, Remarks()) for _start, part in parts]
    # Beside a plain table, one with a row for each player is more likely its league table.
    has_plain = [any(map(_is_plain, tables)) for tables in plainly]
    found: dict[str, list[ScoreTable]] = {each.name: [] for each in worksheets}
    for (start, part), own, is_plain in zip(parts, plainly, has_plain, strict=True):
        may_ask = is_plain or not any(has_plain)
        tables = transposed_tables(part, choices, remarks if may_ask else None)
        for table in tables or own or find_tables(part, remarks):
            table.first_column = start
            if table.lists_players and any(has_plain):
                remarks.warn("table_left_out", table.place(table.header), Message(TABLE_LEFT_OUT))
            else:
                found[part.name].append(table)
    sound = [it for it in chain(*found.values()) if it.most_numbers_in_a_row >= MIN_PLAYERS]
    known = set(chain(*(table.headings for table in sound)))
    for name, tables in found.items():
        if sound and all(len(table.headings & known) < MIN_PLAYERS for table in tables):
            remarks.warn("worksheet_left_out", None, Message(WORKSHEET_LEFT_OUT, name=name))
            tables.clear()
    return list(chain(*found.values()))


def _is_plain(table: ScoreTable) -> bool:
    return table.most_numbers_in_a_row >= MIN_PLAYERS and not table.lists_players
