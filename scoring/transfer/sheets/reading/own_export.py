"""Reading our own `export.csv`, even after a spreadsheet has sorted it and saved it again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from scoring.people.names import fold_name
from scoring.rules import MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS, MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.formulas import unguard
from scoring.transfer.sheets.reading.cells import MAX_ROWS, Row, too_many_cells
from scoring.transfer.sheets.reading.choices import DateOrder
from scoring.transfer.sheets.reading.columns import BAD_NAME, is_name
from scoring.transfer.sheets.reading.date_order import find_order
from scoring.transfer.sheets.reading.dates import bad_date, read_date
from scoring.transfer.sheets.reading.matches import (
    LONGEST_ROUND_NOTE,
    LONGEST_TITLE,
    ReadMatch,
    check_count,
)
from scoring.transfer.sheets.reading.numbers import bad_number, read_number
from scoring.transfer.sheets.reading.rebuilding import ExportedResult, as_lines, with_hands
from scoring.transfer.sheets.reading.remarks import BadSheet, Place, Remark, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable
from scoring.transfer.sheets.reading.words import TOTAL, label
from yaniv_api.core.text import MAX_NAME_LENGTH, fold
from yaniv_api.core.times import is_in_range, zone_named

ROWS_ABOVE_THE_HEADER = 10
TEXTS = ("match_id", "kind", "title", "played_at", "time_zone", "status", "name", "bot")
ANY_SCORE = range(-MAX_POINTS, MAX_POINTS + 1)
ANY_TOTAL = range(ANY_SCORE.start * MAX_ROUNDS, ANY_SCORE.stop * MAX_ROUNDS)
NUMBERS = {
    "limit": range(20, 1001),
    "round": range(1, MAX_ROUNDS + 1),
    "seat": range(MAX_PLAYERS),
    "place": range(1, MAX_PLAYERS + 1),
    "total": ANY_TOTAL,
    **dict.fromkeys(("counted", "called", "caught", "out"), range(2)),
    **dict.fromkeys(("hand_total", "points", "reduction", "bonus"), ANY_SCORE),
    **dict.fromkeys(("adjustment", "starting_total"), ANY_SCORE),
}
MAY_BE_BLANK = {"hand_total", "adjustment", "starting_total"}
# Exports from release 1.0 end before these.
MAY_BE_MISSING = {"adjustment", "note", "starting_total"}
BOT_LEVEL = re.compile(r"[a-z][a-z0-9_]{0,19}")
ANY_YEAR = range(1, 10_000)

MISSING_COLUMN = gettext_noop("This export has lost its “%(name)s” column.")
NOT_AS_EXPORTED = gettext_noop("An export cannot have “%(text)s” here.")
ROWS_DO_NOT_FIT = gettext_noop(
    "The match that starts here needs one row for each of its players in each round."
)
HANDS_LEFT_OUT = gettext_noop(
    "The hands of the match that starts here do not give its totals, so only the totals are kept."
)


class _ExportedRow(NamedTuple):
    table: ScoreTable
    indexes: dict[str, int]
    row: Row

    def text(self, column: str) -> str:
        return self.row.cell(self.indexes[column]) if column in self.indexes else ""

    def words(self, column: str) -> str:
        return unguard(self.text(column))

    def place(self, column: str | None = None) -> Place:
        return self.table.place(self.row, self.indexes[column] if column else None)


class Export(NamedTuple):
    """A worksheet of one. Its rows can be gone through again, and need not all be in memory."""

    table: ScoreTable
    rows: Iterable[Row]


def find_export(name: str, rows: Iterable[Row]) -> Export | None:
    for header in islice(rows, ROWS_ABOVE_THE_HEADER):
        headings = _indexes(header)
        if len(headings.keys() & {"match_id", "hand_total", "time_zone", "assafer"}) > 1:
            for column in (*TEXTS, *NUMBERS):
                if column not in headings and column not in MAY_BE_MISSING:
                    message = Message(MISSING_COLUMN, name=column)
                    raise BadSheet(Remark("missing_column", message, Place(name, header.number)))
            return Export(ScoreTable(name, header), rows)
    return None


def read_exports(
    exports: Sequence[Export], order: DateOrder | None, remarks: Remarks
) -> tuple[DateOrder | None, Iterator[ReadMatch]]:
    """Rows are counted first, so that a match can be let go as soon as its last one has come."""
    counts: Counter[str] = Counter()
    dates = []
    for key, row in _rows(exports):
        if key not in counts:
            dates.append((row.text("played_at"), row.place("played_at")))
            check_count(len(dates))
        counts[key] += 1
    order = order or find_order(dates)
    matches = (_read_match(rows, order, remarks) for rows in _by_match(exports, counts))
    return order, filter(None, matches)


def _indexes(header: Row) -> dict[str, int]:
    return {fold(cell).replace(" ", "_"): index for index, cell in enumerate(header.cells)}


def _rows(exports: Sequence[Export]) -> Iterator[tuple[str, _ExportedRow]]:
    is_total = lru_cache(1)(lambda key: label(key) in TOTAL)
    for table, rows in exports:
        header, indexes = table.header, _indexes(table.header)
        for row in rows:
            key = row.cell(indexes["match_id"]).lower()
            if row.number > header.number and row.cells != header.cells and not is_total(key):
                yield key, _ExportedRow(table, indexes, row)


def _by_match(exports: Sequence[Export], counts: Counter[str]) -> Iterator[list[_ExportedRow]]:
    waiting, held = defaultdict(list), 0
    for key, row in _rows(exports):
        waiting[key].append(row)
        held += 1
        if len(waiting[key]) == counts[key]:
            held -= counts[key]
            yield waiting.pop(key)
        elif held > MAX_ROWS:  # It has been sorted by something else.
            raise too_many_cells()


def _read_match(
    rows: Sequence[_ExportedRow], order: DateOrder | None, remarks: Remarks
) -> ReadMatch | None:
    first, faults_before = rows[0], len(remarks.faults)
    origin_id, when = _id(first, remarks), _moment(first, order, remarks)
    numbers = [_numbers(row, remarks) for row in rows]
    if len(remarks.faults) > faults_before or not origin_id:
        return None
    seats = {each["seat"]: row for each, row in zip(numbers, rows, strict=True)}
    results = {
        (each["round"], each["seat"]): _result(each, row)
        for each, row in zip(numbers, rows, strict=True)
    }
    count, last = len(seats), max(number for number, _seat in results)
    if count < MIN_PLAYERS or max(seats) >= count or not len(rows) == len(results) == count * last:
        remarks.fault("rows_do_not_fit", first.place(), Message(ROWS_DO_NOT_FIT))
        return None

    players = [seats[seat] for seat in range(count)]
    names = _names(players, remarks)
    every_round = ([results[n, seat] for seat in range(count)] for n in range(1, last + 1))
    rounds = [each for each in every_round if each[0].counted]
    limit, finished = numbers[0]["limit"], fold(first.text("status")) != "playing"
    sheet = with_hands(names, rounds, limit, finished)
    if not sheet:
        remarks.warn("hands_left_out", first.place(), Message(HANDS_LEFT_OUT))
        sheet = as_lines(names, rounds, limit)
    is_game = fold(first.text("kind")) == "game"
    bots = tuple(_bot(row, remarks) for row in players) if is_game else ()
    title = first.words("title")[:LONGEST_TITLE]
    return ReadMatch(first.place(), origin_id, when, title, sheet, is_game, bots)


def _numbers(row: _ExportedRow, remarks: Remarks) -> dict[str, int]:
    numbers = {}
    for column, allowed in NUMBERS.items():
        text = row.text(column)
        number = read_number(text)
        if number is not None and number in allowed:
            numbers[column] = number
        elif number is not None:
            _refuse(row, column, remarks)
        elif text or column not in MAY_BE_BLANK:
            remarks.fault("not_a_number", row.place(column), bad_number(text))
    return numbers


def _result(numbers: dict[str, int], row: _ExportedRow) -> ExportedResult:
    values = {key: numbers.get(key) for key in ExportedResult._fields}
    return ExportedResult._make(
        (values | {"note": row.words("note")[:LONGEST_ROUND_NOTE]}).values()
    )


def _id(row: _ExportedRow, remarks: Remarks) -> UUID | None:
    try:
        return UUID(row.text("match_id"))
    except ValueError:
        _refuse(row, "match_id", remarks)
        return None


def _moment(row: _ExportedRow, order: DateOrder | None, remarks: Remarks) -> date | None:
    when = read_date(row.text("played_at"), order, ANY_YEAR)
    zone = zone_named(fold(row.text("time_zone")))
    if when and not zone:
        _refuse(row, "time_zone", remarks)
        return None
    if when and zone:
        moment = when if isinstance(when, datetime) else datetime.combine(when, time.min)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=zone)
        if is_in_range(moment):
            return moment
    remarks.fault("invalid_date", row.place("played_at"), bad_date(row.text("played_at"), order))
    return None


def _names(players: Sequence[_ExportedRow], remarks: Remarks) -> list[str]:
    names = [row.words("name") for row in players]
    for seat, (name, row) in enumerate(zip(names, players, strict=True)):
        if not is_name(name):
            remarks.fault(
                "invalid_name", row.place("name"), Message(BAD_NAME, most=MAX_NAME_LENGTH)
            )
        elif fold_name(name) in map(fold_name, names[:seat]):
            _refuse(row, "name", remarks)
    return names


def _bot(row: _ExportedRow, remarks: Remarks) -> str:
    level = fold(row.text("bot"))
    if level and not BOT_LEVEL.fullmatch(level):
        _refuse(row, "bot", remarks)
    return level


def _refuse(row: _ExportedRow, column: str, remarks: Remarks) -> None:
    message = Message(NOT_AS_EXPORTED, text=quoted(row.text(column)))
    remarks.fault("invalid", row.place(column), message)
