"""A table's rows as values: a date, scores and a note each. Bad cells are found here."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from scoring.rules import MAX_POINTS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import Row
from scoring.transfer.sheets.reading.columns import Column
from scoring.transfer.sheets.reading.dates import DateOrder, is_date, read_date
from scoring.transfer.sheets.reading.numbers import bad_number, is_blank, read_number
from scoring.transfer.sheets.reading.remarks import Place, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable
from scoring.transfer.sheets.reading.words import SUMMARY, TOTAL, Role, label

TOO_FAR_FROM_ZERO = gettext_noop("A score is at most %(most)s either way.")
NOT_A_DATE = gettext_noop("“%(text)s” is not a date with a day, a month and a year.")
NOT_IN_ORDER = gettext_noop("“%(text)s” has its day and month the other way round.")


class Entry(NamedTuple):
    place: Place
    when: date | None
    game: str
    round: int | None
    # One for each player's column.
    scores: tuple[int | None, ...]
    note: str
    is_total: bool

    @property
    def has_scores(self) -> bool:
        return self.scores.count(None) < len(self.scores)


def date_cells(table: ScoreTable, columns: Sequence[Column]) -> Iterator[tuple[str, Place]]:
    """Each date once. A table with no column of them may have one as its title."""
    index = next((column.index for column in columns if column.role == Role.DATE), None)
    if index is not None:
        first_rows = {row.cell(index): row for row in reversed(table.rows)}
        for text, row in sorted(first_rows.items(), key=lambda pair: pair[1].number):
            yield text, table.place(row, index)
    elif table.title and is_date(table.title.cells[-1]):
        yield table.title.cells[-1], table.place(table.title)


class EntryReader:
    def __init__(
        self,
        table: ScoreTable,
        columns: Sequence[Column],
        order: DateOrder | None,
        remarks: Remarks,
    ) -> None:
        self.table, self.remarks = table, remarks
        self.indexes = {role: [c.index for c in columns if c.role == role] for role in Role}
        # A note may say anything.
        self.label_indexes = [c.index for c in columns if c.role not in (Role.NOTE, Role.PLAYER)]
        self.read_date = cache(lambda text: read_date(text, order))
        self.label = cache(label)
        has_date_title = table.title and not self.indexes[Role.DATE]
        self.title_date = (
            self.read_date(table.title.cells[-1]) if table.title and has_date_title else None
        )

    def __iter__(self) -> Iterator[Entry]:
        for row in self.table.rows:
            labels = {self.label(row.cell(index)) for index in self.label_indexes}
            is_total = not labels.isdisjoint(TOTAL)
            if is_total or labels.isdisjoint(SUMMARY):
                yield self._entry(row, is_total)

    def _entry(self, row: Row, is_total: bool) -> Entry:
        scores = tuple(self._score(row, index) for index in self.indexes[Role.PLAYER])
        entry = Entry(
            place=self.table.place(row),
            when=self.title_date,
            game=self._text(row, Role.GAME),
            round=read_number(self._text(row, Role.ROUND)),
            scores=scores,
            note=self._text(row, Role.NOTE),
            is_total=is_total,
        )
        if is_total or not self.indexes[Role.DATE]:
            return entry
        index = self.indexes[Role.DATE][0]
        text = row.cell(index)
        when = self.read_date(text)
        # Without scores, it is a subheading such as "March".
        if not when and not is_blank(text) and entry.has_scores:
            self.remarks.fault("invalid_date", self.table.place(row, index), bad_date(text))
        return entry._replace(when=when)

    def _text(self, row: Row, role: Role) -> str:
        words = " ".join(row.cell(index) for index in self.indexes[role]).split()
        return " ".join(words)

    def _score(self, row: Row, index: int) -> int | None:
        text = row.cell(index)
        number = read_number(text)
        if number is None and not is_blank(text):
            self.remarks.fault("not_a_number", self.table.place(row, index), bad_number(text))
        elif number and abs(number) > MAX_POINTS:
            message = Message(TOO_FAR_FROM_ZERO, most=MAX_POINTS)
            self.remarks.fault("out_of_range", self.table.place(row, index), message)
        return number


def bad_date(text: str) -> Message:
    return Message(NOT_IN_ORDER if is_date(text) else NOT_A_DATE, text=quoted(text))
