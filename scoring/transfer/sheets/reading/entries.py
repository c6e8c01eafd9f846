"""A table's rows as values: a date, scores and a note each. Bad cells are found here."""

from collections.abc import Iterator, Sequence
from datetime import date, datetime
from enum import IntEnum
from typing import NamedTuple

from scoring.rules import MAX_POINTS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import Row
from scoring.transfer.sheets.reading.choices import Choices, DateOrder, RowRole
from scoring.transfer.sheets.reading.columns import Column, date_parts, having
from scoring.transfer.sheets.reading.dates import (
    bad_date,
    date_within,
    day_of,
    likely_years,
    read_date,
)
from scoring.transfer.sheets.reading.numbers import bad_number, is_blank, is_mark, read_number
from scoring.transfer.sheets.reading.remarks import Place, Remark, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable, is_title
from scoring.transfer.sheets.reading.words import (
    SUMMARY,
    TOTAL,
    WINNER,
    Role,
    label,
    numbered,
    role_of,
)

TOO_FAR_FROM_ZERO = gettext_noop("A score is at most %(most)s either way.")
ROW_LEFT_OUT = gettext_noop("“%(text)s” is taken for a heading, and left out.")

# One for each player of the table.
Scores = tuple[int | None, ...]


class Break(IntEnum):
    """What stands between a row and the one above it."""

    NONE = 0
    # Such as midnight. It ends a match only if that is over.
    PAUSE = 1
    # Such as an empty row. If the match is not over, the user must say.
    GAP = 2
    NEW_MATCH = 3


class Entry(NamedTuple):
    row: Row
    when: date | None = None
    game: str = ""
    round: int | None = None
    scores: Scores = ()
    note: str = ""
    is_total: bool = False
    after: Break = Break.NONE
    # When the row was written, if the sheet says.
    stamp: datetime | None = None
    # The players with a dash or an x.
    marked: tuple[int, ...] = ()
    running_totals: Scores = ()
    winner: str = ""
    # Unless it turns out to be a total, with a word of its own in the column of dates.
    fault: Remark | None = None
    total_below: "Entry | None" = None
    # In the long layout, it has several rows.
    more_rows: int = 0

    @property
    def last_number(self) -> int:
        return self.row.number + self.more_rows

    @property
    def has_scores(self) -> bool:
        return self.scores.count(None) < len(self.scores)


class Scoresheet(NamedTuple):
    table: ScoreTable
    columns: Sequence[Column]
    players: Sequence[Column]
    entries: Sequence[Entry]

    def place(self, entry: Entry, seat: int | None = None) -> Place:
        return self.table.place(entry.row, None if seat is None else self.players[seat].index)


def date_cells(table: ScoreTable, columns: Sequence[Column]) -> Iterator[tuple[str, Place | None]]:
    """Each date that a table's rows will be read with."""
    dated = [] if date_parts(columns) else having(Role.DATE, columns)[:1]
    seen = set()
    for row in table.rows:
        text = date_within(row.cells[-1]) if is_title(row) else dated and row.cell(dated[0].index)
        if text and text not in seen:
            seen.add(text)
            yield text, table.place(row, dated[0].index if dated else None)
    if not having(Role.DATE, columns) and (above := _date_above(table)):
        yield above


def _date_above(table: ScoreTable) -> tuple[str, Place | None] | None:
    for row in reversed(table.titles):
        if text := next(filter(None, map(date_within, row.cells)), None):
            return text, Place(table.worksheet, row.number)
    return (text, None) if (text := date_within(table.worksheet)) else None


class EntryReader:
    def __init__(
        self,
        table: ScoreTable,
        columns: Sequence[Column],
        order: DateOrder | None,
        choices: Choices,
        remarks: Remarks,
    ) -> None:
        self.table, self.order, self.choices, self.remarks = table, order, choices, remarks
        self.indexes = {role: [each.index for each in having(role, columns)] for role in Role}
        self.scored = self.indexes[Role.PLAYER] or self.indexes[Role.SCORE]
        totals = [each.running_total for each in having(Role.PLAYER, columns)]
        self.totals = totals if any(totals) else []
        unchosen = [each for each in columns if not each.is_chosen and each.role == Role.IGNORE]
        self.winners = [each.index for each in unchosen if label(each.heading) in WINNER]
        self.times = [each.index for each in unchosen if each.has_times]
        # A note may say anything, and anyone may be called Min.
        roles = (Role.DATE, Role.GAME, Role.ROUND, Role.IGNORE)
        self.labels = [n for role in roles for n in self.indexes[role] if n not in self.winners]
        self.parts = {it.index: "" for it in date_parts(columns) if it.role == Role.DATE}
        self.years = likely_years()

    def __iter__(self) -> Iterator[Entry]:
        if not self.indexes[Role.DATE] and (above := _date_above(self.table)):
            yield Entry(self.table.header, self._date(*above))
        for row in self.table.rows:
            if is_title(row) and (heading := self._heading(row)):
                yield heading
                continue
            labels = {label(row.cell(index)) for index in self.labels}
            chosen = self.choices.role_of_row(self.table.place(row))
            is_total = not labels.isdisjoint(TOTAL) or self._adds_up(row)
            if chosen in (RowRole.SCORES, RowRole.TOTAL, RowRole.FINAL):
                yield self._entry(row, chosen != RowRole.SCORES)
            elif is_total or labels.isdisjoint(SUMMARY):
                yield self._entry(row, is_total)
            else:
                yield Entry(row)

    def _heading(self, row: Row) -> Entry | None:
        """A line such as "Game 2" or "March" between the rounds."""
        index, text = row.first_filled, row.cells[-1]
        when, parts = date_within(text), numbered(text)
        if index in self.indexes[Role.GAME] or (parts and role_of(parts[0]) == Role.GAME):
            return Entry(row, game=text)
        if when and index not in self.indexes[Role.NOTE]:
            return Entry(row, self._date(when, self.table.place(row, index)))
        if index in self.scored:
            if index != self.scored[0] or is_blank(text) or sum(map(str.isalpha, text)) < 2:
                return None
            place = self.table.place(row, index)
            self.remarks.warn("row_left_out", place, Message(ROW_LEFT_OUT, text=quoted(text)))
        return Entry(row, after=Break.GAP if index <= min(self.scored, default=0) else Break.NONE)

    def _date(self, text: str, place: Place | None) -> date | None:
        when = read_date(text, self.order, self.years)
        if not when and place:
            self.remarks.fault("invalid_date", place, bad_date(text, self.order))
        return when

    def _adds_up(self, row: Row) -> bool:
        """By formulas with no stored value, each of which sums a column."""
        cells = [row.cell(index).upper() for index in self.scored if row.cell(index)]
        return bool(cells) and all(each.startswith("=SUM(") and ":" in each for each in cells)

    def _entry(self, row: Row, is_total: bool) -> Entry:
        is_unstored = is_total and self._adds_up(row)
        scores = tuple(None if is_unstored else self._score(row, index) for index in self.scored)
        cells = enumerate(map(row.cell, self.scored)) if None in scores else ()
        round_label = numbered(self._text(row, self.indexes[Role.ROUND][:1]))
        entry = Entry(
            row,
            game=self._text(row, self.indexes[Role.GAME]),
            round=round_label[1] if round_label else None,
            scores=scores,
            note=self._text(row, self.indexes[Role.NOTE]),
            is_total=is_total,
            marked=tuple(seat for seat, cell in cells if cell and is_mark(cell)),
            running_totals=tuple(
                read_number(row.cell(it.index)) if it else None for it in self.totals
            ),
            winner=self._text(row, self.winners),
        )
        return entry if is_total or not self.indexes[Role.DATE] else self._dated(entry)

    def _dated(self, entry: Entry) -> Entry:
        row, index = entry.row, self.indexes[Role.DATE][0]
        text = row.cell(index)
        if self.parts and any(map(row.cell, self.parts)):
            self.parts = {part: row.cell(part) or above for part, above in self.parts.items()}
            year, month, day = self.parts.values()
            text = f"{year}年{month}月{day}日" if month.isdigit() else f"{day} {month} {year}"
        if is_blank(text):
            return entry
        when = stamp = read_date(text, self.order, self.years)
        if when and self.times:
            stamp = read_date(f"{day_of(when)} {row.cell(self.times[0])}", None)
        if when or not entry.has_scores or self.choices.role_of_row(self.table.place(row)):
            return entry._replace(when=when, stamp=stamp if isinstance(stamp, datetime) else None)
        fault = Remark("invalid_date", bad_date(text, self.order), self.table.place(row, index))
        return entry._replace(fault=fault)

    def _text(self, row: Row, indexes: Sequence[int]) -> str:
        return " ".join(" ".join(map(row.cell, indexes)).split()) if indexes else ""

    def _score(self, row: Row, index: int) -> int | None:
        text = row.cell(index)
        number = read_number(text)
        if number is None and not is_blank(text):
            self.remarks.fault("not_a_number", self.table.place(row, index), bad_number(text))
        elif number and abs(number) > MAX_POINTS:
            message = Message(TOO_FAR_FROM_ZERO, most=MAX_POINTS)
            self.remarks.fault("out_of_range", self.table.place(row, index), message)
        return number
