"""What each column of a table holds: by the user's word, its heading, or else its cells."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from scoring.people.names import fold_name
from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.cells import ROWS_TO_JUDGE_BY
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.dates import CLOCK, is_date
from scoring.transfer.sheets.reading.numbers import is_blank, is_mark, is_word, read_number
from scoring.transfer.sheets.reading.patterns import Numbers, counts, filled
from scoring.transfer.sheets.reading.remarks import Place, Remarks, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable, is_title
from scoring.transfer.sheets.reading.words import (
    DATE_PARTS,
    SUMMARY,
    TOTAL,
    Role,
    label,
    numbered,
    role_of,
)
from yaniv_api.core.text import MAX_NAME_LENGTH, fold

CELLS_TO_JUDGE_BY = 20
NEARBY = 3
DIRECTION_MARKS = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202b\u202c"))

NO_NAME = gettext_noop("This column has scores but no name above them.")
BAD_NAME = gettext_noop(
    "A name has at most %(most)s characters, and no control characters. "
    "If it looks garbled, choose another encoding."
)
SAME_NAME = gettext_noop("Another column is called “%(name)s” too.")


@dataclass(eq=False)
class Column:
    index: int
    # Of its heading.
    place: Place
    role: Role = Role.PLAYER
    # By the user, and so beyond doubt.
    is_chosen: bool = False
    # Its first rows, without totals and titles.
    sample: Sequence[str] = field(default=(), repr=False)
    # The column of this player's running totals, if their points have one beside them.
    running_total: "Column | None" = None
    name: str = ""

    def __post_init__(self) -> None:
        self.name = as_name(self.heading)

    @property
    def heading(self) -> str:
        return self.place.heading

    @property
    def key(self) -> str:
        return column_key(self.place)

    @cached_property
    def numbers(self) -> Numbers:
        """A dash among numbers is a 0."""
        read = list(map(read_number, self.sample))
        return [
            0 if is_mark(text) and filled(read[max(0, row - NEARBY) : row + NEARBY + 1]) else number
            for row, (text, number) in enumerate(zip(self.sample, read, strict=True))
        ]

    @cached_property
    def texts(self) -> list[str]:
        return [cell for cell in self.sample if not is_blank(cell)]

    @cached_property
    def has_numbers(self) -> bool:
        return 2 * len(filled(list(map(read_number, self.texts)))) > len(self.texts)

    @cached_property
    def has_words(self) -> bool:
        """Words with no digit, or too many for them to be mistyped scores."""
        words = [each for each in self.texts if is_word(each) and sum(map(str.isalpha, each))]
        has_digits = any(map(str.isdigit, "".join(self.texts)))
        return bool(self.texts) and (not has_digits or len(words) == len(self.texts) > 1)

    @property
    def has_times(self) -> bool:
        return bool(self.texts) and all(map(CLOCK.fullmatch, self.texts))


def as_name(text: str) -> str:
    """On one line, without the marks of direction that spreadsheets add."""
    return unicodedata.normalize("NFC", " ".join(text.translate(DIRECTION_MARKS).split()))


def column_key(place: Place) -> str:
    """What a user calls a column by. Tables may have one heading in different places."""
    return place.heading if fold(place.heading) else f"#{place.letter}"


def having(role: Role, columns: Iterable[Column]) -> list[Column]:
    return [column for column in columns if column.role == role]


def read_columns(table: ScoreTable, choices: Choices) -> list[Column]:
    """Each is a player's until something says otherwise. `players.py` checks that."""
    width = max(len(row.cells) for row in (table.header, *table.rows))
    summaries = TOTAL | SUMMARY
    labelled = [n for n in range(width) if role_of(table.header.cell(n)) in (Role.ROUND, Role.DATE)]
    rows = [
        row
        for row in table.rows[:ROWS_TO_JUDGE_BY]
        if not is_title(row)
        and not any(label(row.cell(n)) in summaries for n in labelled or [row.first_filled])
    ] or table.rows[:ROWS_TO_JUDGE_BY]
    columns = []
    for index in range(width):
        sample = [row.cell(index) for row in rows]
        column = Column(index, table.place(table.header, index), sample=sample)
        if column.name or not all(is_blank(row.cell(index)) for row in table.rows):
            chosen = choices.role_of_column(column.key)
            column.role, column.is_chosen = chosen or _guess(column), bool(chosen)
            columns.append(column)
    for part in date_parts(columns):
        part.role, part.is_chosen = part.role if part.is_chosen else Role.DATE, True
    return columns


def date_parts(columns: Sequence[Column]) -> list[Column]:
    """The year, the month and the day, if each has a column."""
    found = [[it for it in columns if label(it.heading) in words] for words in DATE_PARTS]
    return [each[0] for each in found] if all(found) and found[2][0].has_numbers else []


def _guess(column: Column) -> Role:
    role, first = role_of(column.heading), column.texts[:CELLS_TO_JUDGE_BY]
    has_digits = any(map(str.isdigit, "".join(column.texts)))
    if role == Role.DATE and label(column.heading) in DATE_PARTS[2] and not has_digits:
        return Role.IGNORE
    if role in (None, Role.IGNORE) and 2 * sum(map(is_date, first)) > len(first):
        return Role.DATE
    if role or column.has_times:
        return role or Role.IGNORE
    if column.has_numbers:
        return Role.PLAYER
    parts = [each for each in map(numbered, column.texts) if each and each[0]]
    if 2 * len(parts) > len(column.texts):
        named = role_of(parts[0][0])
        if named in (Role.GAME, Role.ROUND) or counts([number for _word, number in parts]):
            return Role.GAME if named == Role.GAME else Role.ROUND
    return Role.PLAYER if column.name else Role.IGNORE


def check_names(players: Iterable[Column], remarks: Remarks) -> None:
    seen = set()
    for column in players:
        name, place = column.name, column.place
        if not fold(name):
            remarks.fault("no_name", place, Message(NO_NAME))
        elif not is_name(name):
            remarks.fault("invalid_name", place, Message(BAD_NAME, most=MAX_NAME_LENGTH))
        elif fold_name(name) in seen:
            remarks.fault("duplicate_name", place, Message(SAME_NAME, name=quoted(name)))
        seen.add(fold_name(name))


def is_name(text: str) -> bool:
    has_controls = any(unicodedata.category(each) in {"Cc", "Cs", "Zl", "Zp"} for each in text)
    return bool(fold(text)) and len(text) <= MAX_NAME_LENGTH and not has_controls
