"""Tables that have a row for each player, and a column for each round or match."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, dropwhile, zip_longest

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.cells import MAX_COLUMNS, Row, Worksheet, row_of
from scoring.transfer.sheets.reading.choices import Choices
from scoring.transfer.sheets.reading.columns import Column
from scoring.transfer.sheets.reading.dates import is_date
from scoring.transfer.sheets.reading.numbers import is_blank, is_word, read_number
from scoring.transfer.sheets.reading.patterns import counts, filled
from scoring.transfer.sheets.reading.remarks import Place, Remarks, answer, quoted
from scoring.transfer.sheets.reading.tables import ScoreTable, is_title, is_units, numbers_in
from scoring.transfer.sheets.reading.words import NAMES, UNITS, Role, label, numbered, role_of
from yaniv_api.core.text import fold

NARROWEST = 3
STAND_INS = NAMES | {"p"}

WHO_PLAYS = gettext_noop("Are the players down the side, or along the top?")
DOWN = gettext_noop("Down the side: %(names)s")
ALONG = gettext_noop("Along the top: %(names)s")


@dataclass
class _Block:
    titles: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)


def transposed_tables(
    worksheet: Worksheet, choices: Choices, remarks: Remarks | None
) -> list[ScoreTable]:
    """None, unless it is transposed. With no `remarks`, only if that is beyond doubt."""
    if choices.transposed is False or not worksheet.rows:
        return []
    top = worksheet.rows[:MAX_COLUMNS]
    side = _column_of_names([row for row in top if not is_title(row)], choices)
    first = next(_blocks(top, side), None)
    if not first or not (choices.transposed or _is_transposed(first.rows, side)):
        place = Place(worksheet.name, first.rows[0].number if first else 0)
        if not first or not remarks or not _ask(first.rows, side, place, choices, remarks):
            return []
    tables = (_turned(worksheet.name, block, side) for block in _blocks(worksheet.rows, side))
    return [table for table in tables if table.rows]


def doubt_numbered_players(players: Sequence[Column], choices: Choices, remarks: Remarks) -> None:
    """However odd a table's shape, R1 and R2 do not play without a word."""
    names = [each.name for each in players]
    if choices.transposed is None and _is_series(names):
        down = answer(Message(DOWN, names="…"), transposed=True)
        along = answer(Message(ALONG, names=quoted(", ".join(names))), transposed=False)
        remarks.ask("transposed", players[0].place, Message(WHO_PLAYS), down, along)


def _column_of_names(rows: Sequence[Row], choices: Choices) -> int:
    """By its heading. If the user says that there is one, by any name in the last row."""
    header = next((row for row in rows if len(row.cells) >= NARROWEST), None)
    headed = (n for n, cell in enumerate(header.cells if header else ()) if label(cell) in NAMES)
    worded = (
        n
        for n, cell in enumerate(rows[-1].cells if rows and choices.transposed else ())
        if _is_name(cell)
    )
    return next(chain(headed, worded), min((row.first_filled for row in rows), default=0))


def _blocks(rows: Sequence[Row], side: int) -> Iterator[_Block]:
    """Each ends where a name comes again, or at a title or a header under its names."""
    # Above a wide table, a narrow row is a detail such as "Year, 2024".
    body = (
        list(dropwhile(lambda row: len(row.cells) - min(side, row.first_filled) < NARROWEST, rows))
        or rows
    )
    block, seen = _Block(list(rows[: len(rows) - len(body)])), set[str]()
    for row in (each for each in body if not is_units(each) and not all(map(is_blank, each.cells))):
        corner = row.cell(side)
        # A name by itself is someone who did not play.
        is_heading = is_title(row) and (not block.rows or any(map(str.isdigit, row.cells[-1])))
        if seen and (is_heading or fold(corner) in seen or _is_header(row, side)):
            yield block
            block, seen = _Block(), set()
        (block.titles if is_heading else block.rows).append(row)
        if _is_name(corner) and not is_heading:
            seen.add(fold(corner))
        if len(block.rows) > MAX_COLUMNS:
            return
    if block.rows:
        yield block


def _is_name(text: str) -> bool:
    is_label = role_of(text) or label(text) in NAMES or is_date(text)
    return is_word(text) and not is_label and not _is_series([text])


def _is_series(cells: Sequence[str]) -> bool:
    """Dates, or rounds or games by number. A few other headings may stand among them."""
    parts = [each for each in map(numbered, cells) if each]
    words = {word for word, _number in parts}
    if 2 * len(parts) <= len(cells) or len(words) != 1:
        return 2 * sum(map(is_date, cells)) > len(cells)
    is_named = role_of(word := words.pop()) in (Role.ROUND, Role.GAME)
    return is_named or (word not in STAND_INS and counts([number for _word, number in parts]))


def _headings(row: Row, side: int) -> list[str]:
    cells = (cell for column, cell in enumerate(row.cells) if column != side)
    return [cell for cell in cells if cell and role_of(cell) != Role.IGNORE]


def _is_header(row: Row, side: int) -> bool:
    corner, headings = row.cell(side), _headings(row, side)
    is_numbering = role_of(corner) in (Role.ROUND, Role.GAME) and numbers_in(row) > 0
    is_dated = role_of(corner) == Role.DATE and any(map(is_date, headings[:1]))
    return is_numbering or is_dated or (not _is_name(corner) and _is_series(headings))


def _names(rows: Sequence[Row], side: int) -> list[str]:
    """None if anything else is in their column, as in an upright table."""
    corners = [row.cell(side) for row in rows[1:]]
    names = list(filter(_is_name, corners))
    is_plain = all(_is_name(each) or role_of(each) for each in corners)
    # Then they only say who called, or who won.
    if not set(map(fold, names)).isdisjoint(map(fold, rows[0].cells)):
        return []
    return names if is_plain and len(corners) >= MIN_PLAYERS else []


def _is_transposed(rows: Sequence[Row], side: int) -> bool:
    return bool(_names(rows, side)) and _is_header(rows[0], side)


def _ask(rows: Sequence[Row], side: int, place: Place, choices: Choices, remarks: Remarks) -> bool:
    """If there is cause to. It says which is likelier."""
    names, corner, headings = _names(rows, side), rows[0].cell(side), _headings(rows[0], side)
    if not names or role_of(corner) or any(role_of(it) or label(it) in UNITS for it in headings):
        return False
    grid = [[read_number(cell) for cell in row.cells[side + 1 :]] for row in rows[1:]]
    is_likelier = label(corner) in NAMES or numbers_in(rows[0]) > 0 or _is_series(headings)
    if is_likelier or _fit(list(zip_longest(*grid)), choices) > _fit(grid, choices):
        down = answer(Message(DOWN, names=quoted(", ".join(names))), transposed=True)
        along = answer(Message(ALONG, names=quoted(", ".join(headings))), transposed=False)
        answers = (down, along) if is_likelier else (along, down)
        remarks.ask("transposed", place, Message(WHO_PLAYS), *answers)
    return is_likelier


def _fit(lines: Sequence[Sequence[int | None]], choices: Choices) -> float:
    """The share that have one 0, as a round does, or someone on each side of the limit."""
    limit, scores = choices.rules.limit, [each for each in map(filled, lines) if each]
    fitting = sum(each.count(0) == 1 or min(each) <= limit < max(each) for each in scores)
    return fitting / max(1, len(scores))


def _is_about_the_players(cells: Sequence[str]) -> bool:
    """Such as their towns: a heading, and nothing but words under it."""
    texts = [cell for cell in cells[1:] if cell]
    return bool(texts) and all(map(is_word, texts)) and not _is_series(cells[:1])


def _turned(name: str, block: _Block, side: int) -> ScoreTable:
    columns = list(zip_longest(*(row.cells for row in block.rows), fillvalue=""))
    rows = (
        row_of(number, cells)
        for number, cells in enumerate(columns, start=1)
        if number != side + 1 and not _is_about_the_players(cells)
    )
    corners = (row.cell(side) for row in block.rows)
    cells = ["" if label(cell) in NAMES else cell for cell in corners]
    source_rows = [row.number for row in block.rows]
    table = ScoreTable(name, Row(side + 1, tuple(cells)), block.titles, source_rows=source_rows)
    for row in filter(None, rows):
        table.add(row)
    return table
