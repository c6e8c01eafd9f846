"""Reading a whole file, step by step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from io import SEEK_END
from itertools import chain, starmap
from typing import IO

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading import checks, own_export, scoreless, text_files, ways
from scoring.transfer.sheets.reading.cells import MAX_MEGABYTES, MEGABYTE, Worksheet
from scoring.transfer.sheets.reading.choices import Choices, DateOrder, Layout, RowRole
from scoring.transfer.sheets.reading.columns import Column, having
from scoring.transfer.sheets.reading.entries import Scoresheet
from scoring.transfer.sheets.reading.excerpt import ShownTable, excerpt_of
from scoring.transfer.sheets.reading.matches import (
    ReadMatch,
    Unscored,
    check_count,
    identify,
    score_matches,
)
from scoring.transfer.sheets.reading.remarks import BadSheet, Remark, Remarks, TooLarge, check_named
from scoring.transfer.sheets.reading.scoresheets import read_scoresheets, report_faults
from scoring.transfer.sheets.reading.words import Role
from scoring.transfer.sheets.reading.workbooks import is_workbook, read_workbook
from scoring.transfer.sheets.reading.written import WrittenMatch
from yaniv_api.core.text import fold

TOO_LARGE = gettext_noop("A score sheet holds at most %(size)s MB. Import it in parts.")
NO_SCORES = gettext_noop(
    "No scores were found. A sheet needs a row of names, a column for each player, "
    "and numbers under them."
)
NO_SUCH_WORKSHEET = gettext_noop("No worksheet is called “%(name)s”.")


@dataclass
class Reading:
    remarks: Remarks = field(default_factory=Remarks)
    # None for a workbook.
    encoding: str | None = None
    # None for our own export, which needs none.
    layout: Layout | None = None
    way: ways.Way | None = None
    outcomes: dict[Layout, Message] = field(default_factory=dict)
    date_order: DateOrder | None = None
    worksheets: list[str] = field(default_factory=list)
    columns: list[Column] = field(default_factory=list)
    excerpt: list[ShownTable] = field(default_factory=list)
    # Empty for our own export, which may be too long to hold.
    unscored: list[Unscored] = field(default_factory=list)
    # Read as they are asked for, which can raise `BadSheet`, and add to the remarks.
    matches: Iterable[ReadMatch] = ()


def read_file(file: IO[bytes], choices: Choices) -> Reading:
    """Raises `BadSheet`."""
    reading = Reading(encoding="utf-8-sig")
    remarks = reading.remarks
    as_exported = None if choices.encoding else text_files.rows_as_exported(file)
    worksheets = [] if as_exported else _worksheets(file, choices, reading)
    reading.worksheets = [each.name for each in worksheets if each.name and each.rows]
    check_named(
        choices.worksheets_left_out, reading.worksheets, NO_SUCH_WORKSHEET, "skip_worksheet"
    )
    left_out = set(map(fold, choices.worksheets_left_out))
    wanted = [each for each in worksheets if each.rows and fold(each.name) not in left_out]

    sources = [("", as_exported)] if as_exported else wanted
    if exports := list(filter(None, starmap(own_export.find_export, sources))):
        reading.date_order, matches = own_export.read_exports(exports, choices.date_order, remarks)
    else:
        reading.date_order, sheets = read_scoresheets(wanted, choices, remarks)
        reading.unscored = list(
            identify(_written(sheets, choices, reading), choices.rules, remarks)
        )
        matches = score_matches(reading.unscored, choices.rules, remarks)
    reading.matches = _all_sound(matches, remarks)
    return reading


def _worksheets(file: IO[bytes], choices: Choices, reading: Reading) -> list[Worksheet]:
    """What is sure to be past a limit is found in a moment, with no parsing."""
    if file.seek(0, SEEK_END) > MAX_MEGABYTES * MEGABYTE:
        raise TooLarge(Remark("too_large", Message(TOO_LARGE, size=MAX_MEGABYTES)))
    file.seek(0)
    content, reading.encoding = file.read(), None
    if is_workbook(content):
        return read_workbook(content)
    text_files.check_size(content)
    reading.encoding = choices.encoding or text_files.find_encoding(content, reading.remarks)
    return [text_files.read_csv(content, reading.encoding)]


def _written(
    sheets: Sequence[Scoresheet], choices: Choices, reading: Reading
) -> list[WrittenMatch]:
    remarks, distinct = reading.remarks, dict[str, Column]()
    for column in chain(*(sheet.columns for sheet in sheets)):
        distinct.setdefault(fold(column.key), column)
    reading.columns, is_long = list(distinct.values()), bool(having(Role.NAME, distinct.values()))

    trials = ways.try_each_way(sheets, choices)
    reading.way = way = ways.choose_way(sheets, trials, choices, remarks)
    reading.layout, reading.outcomes = Layout.LONG if is_long else way.layout, ways.outcomes(trials)
    by_table = [way.matches(sheet, choices, remarks) for sheet in sheets]
    matches = list(chain(*by_table))
    check_count(len(matches))
    report_faults((entry for match in matches for entry in match.entries), remarks)
    reading.excerpt = list(excerpt_of(sheets, by_table))
    _check(by_table, way.layout, is_long, choices, remarks)
    return [it for it in matches if choices.role_of_row(it.place) != RowRole.SKIP_MATCH]


def _check(
    by_table: Sequence[Sequence[WrittenMatch]],
    layout: Layout,
    is_long: bool,
    choices: Choices,
    remarks: Remarks,
) -> None:
    matches = list(chain(*by_table))
    if layout == Layout.RESULTS:
        scoreless.unseat_zeros(matches, choices, remarks)
    else:
        scoreless.seat_callers(matches, choices, remarks)
    if layout == Layout.TOTALS:
        checks.check_falls(matches, choices, remarks)
    if not is_long:
        checks.check_players(matches, layout, choices, remarks)
    for written in by_table:
        checks.check_total_rows(written, layout, choices, remarks)


def _all_sound(matches: Iterable[ReadMatch], remarks: Remarks) -> Iterator[ReadMatch]:
    """After a fault the rest are only checked, so that one refusal lists them all."""
    found = False
    for match in matches:
        found = True
        if not remarks.faults:
            yield match
    remarks.refuse_if_faulty()
    if not found:
        raise BadSheet(Remark("no_scores", Message(NO_SCORES)), *remarks.questions)
