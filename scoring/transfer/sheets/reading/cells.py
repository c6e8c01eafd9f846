"""From a file's bytes to rows of text, within limits.

Each library is imported when first needed, which spares every command their time and memory.
"""

import csv
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from io import SEEK_END, BytesIO, TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import IO, NamedTuple
from zipfile import ZipFile

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.remarks import BadSheet, Place, Remark, TooLarge

MEGABYTE = 1024 * 1024
MAX_MEGABYTES = 32
MAX_UNPACKED_MEGABYTES = 40
MAX_ROWS = 250_000
MAX_COLUMNS = 100
MAX_CELLS = 7_000_000
# Finding a CSV's dialect takes seconds for each million characters.
DIALECT_SAMPLE = 500_000
MAX_LINE_BYTES = 64 * 1024
# A workbook has a few for each worksheet. Listing them takes 500 bytes each.
MAX_ZIP_PARTS = 10_000
# While it guesses, it lowers a limit that the whole process shares, and an error leaves that low.
CLEVERCSV_IN_USE = Lock()

XLSX_START = b"PK\x03\x04"
ZIP_PART = b"PK\x01\x02"
XLS_START = b"\xd0\xcf\x11\xe0"
LINE_ENDS, DELIMITERS = (b"\n", b"\r"), (b",", b";", b"\t")
OWN_EXPORT_START = BOM_UTF8 + b"match_id,kind,"

TOO_LARGE = gettext_noop("A score sheet holds at most %(size)s MB. Import it in parts.")
UNPACKS_TOO_LARGE = gettext_noop("A workbook may unpack to at most %(size)s MB.")
TOO_MANY_CELLS = gettext_noop(
    "A file holds at most %(rows)s rows, %(columns)s columns and %(cells)s cells. "
    "Delete any stray cell far from the table, or import it in parts."
)
OLD_WORKBOOK = gettext_noop(
    "This is an old XLS workbook, or one with a password. Save it as a plain XLSX or CSV file."
)
NOT_A_WORKBOOK = gettext_noop(
    "This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV."
)
NOT_TEXT = gettext_noop("This file cannot be read as CSV or XLSX: %(cause)s")
WRONG_ENCODING = gettext_noop("This file is not %(encoding)s text. Choose another encoding.")


class Row(NamedTuple):
    """Never empty, and with no empty cell at its end."""

    number: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]


def read_worksheets(file: IO[bytes], encoding: str | None = None) -> list[Worksheet]:
    """What is sure to be past a limit is found in a moment, with no parsing."""
    if file.seek(0, SEEK_END) > MAX_MEGABYTES * MEGABYTE:
        raise TooLarge(Remark("too_large", Message(TOO_LARGE, size=MAX_MEGABYTES)))
    file.seek(0)
    content = file.read()
    if content.startswith(XLS_START):
        raise BadSheet(Remark("unreadable_file", Message(OLD_WORKBOOK)))
    return _read_xlsx(content) if content.startswith(XLSX_START) else [_read_csv(content, encoding)]


def rows_as_exported(file: IO[bytes]) -> Iterable[Row] | None:
    """Our own CSV needs no guessing, so it is read from the disk, and may be of any length."""
    file.seek(0)
    return _ExportedRows(file) if file.read(len(OWN_EXPORT_START)) == OWN_EXPORT_START else None


class _ExportedRows:
    def __init__(self, file: IO[bytes]) -> None:
        self.text = TextIOWrapper(file, "utf-8-sig", newline="")

    def __iter__(self) -> Iterator[Row]:
        self.text.seek(0)
        self.room = MAX_LINE_BYTES
        with _naming_the_cause(None, csv.Error):
            for number, line in enumerate(csv.reader(iter(self._next_line, "")), start=1):
                self.room = MAX_LINE_BYTES
                if cells := _without_empty_end(list(map(str.strip, line))):
                    yield Row(number, tuple(cells))

    def _next_line(self) -> str:
        line = self.text.readline(self.room + 1)
        self.room -= len(line)
        if self.room < 0:
            raise too_many_cells()
        return line


@contextmanager
def _naming_the_cause(encoding: str | None, *of_parser: type[Exception]) -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        message = Message(WRONG_ENCODING, encoding=encoding or getattr(error, "encoding", ""))
        raise BadSheet(Remark("wrong_encoding", message, option="encoding")) from None
    except of_parser as error:
        raise BadSheet(Remark("unreadable_file", Message(NOT_TEXT, cause=error))) from None


def _read_csv(file: bytes, encoding: str | None) -> Worksheet:
    import clevercsv

    # Before the guessing, which is the slow part.
    if (
        any(file.count(mark) > MAX_ROWS for mark in LINE_ENDS)
        or any(file.count(mark) > MAX_CELLS for mark in DELIMITERS)
        or max(map(len, file.splitlines()), default=0) > MAX_LINE_BYTES
    ):
        raise too_many_cells()
    with TemporaryDirectory() as folder, CLEVERCSV_IN_USE:
        clevercsv.field_size_limit(MAX_LINE_BYTES)
        path = Path(folder, "sheet.csv")
        path.write_bytes(file)
        with _naming_the_cause(encoding, clevercsv.Error, clevercsv.exceptions.NoDetectionResult):
            lines = clevercsv.stream_table(path, None, encoding, DIALECT_SAMPLE)
            return _Allowance().take("", lines)


def _read_xlsx(file: bytes) -> list[Worksheet]:
    try:
        too_many_parts = file.count(ZIP_PART) > MAX_ZIP_PARTS
        if too_many_parts or _unpacked_bytes(file) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            message = Message(UNPACKS_TOO_LARGE, size=MAX_UNPACKED_MEGABYTES)
            raise TooLarge(Remark("too_large", message))
        return list(_visible_worksheets(file))
    except BadSheet:
        raise
    except Exception:  # openpyxl lets out whatever its ZIP and XML readers raise.
        raise BadSheet(Remark("unreadable_file", Message(NOT_A_WORKBOOK))) from None


def _unpacked_bytes(file: bytes) -> int:
    return sum(part.file_size for part in ZipFile(BytesIO(file)).infolist())


def _visible_worksheets(file: bytes) -> Iterator[Worksheet]:
    import openpyxl

    allowance = _Allowance()
    with closing(openpyxl.load_workbook(BytesIO(file), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                # The size that a worksheet claims may be too small, or billions of empty cells.
                sheet.reset_dimensions()
                yield allowance.take(sheet.title, sheet.iter_rows(values_only=True))


class _Allowance:
    """The rows and cells that a file has left, over all its worksheets."""

    def __init__(self) -> None:
        self.rows, self.cells = MAX_ROWS, MAX_CELLS
        # A sheet repeats a few values endlessly, so each is kept once.
        self.texts: dict[str, str] = {}

    def take(self, name: str, lines: Iterable[Sequence[object]]) -> Worksheet:
        rows = []
        for number, line in enumerate(lines, start=1):
            self.cells -= len(line) or 1
            if self.cells < 0:
                raise too_many_cells()
            if line and (cells := self._texts_of(line)):
                if number > self.rows or len(cells) > MAX_COLUMNS:
                    raise too_many_cells(Place(name, number))
                rows.append(Row(number, cells))
        self.rows -= len(rows)
        return Worksheet(name, rows)

    def _texts_of(self, line: Sequence[object]) -> tuple[str, ...]:
        texts = _without_empty_end(["" if value is None else _text(value) for value in line])
        return tuple(map(self.texts.setdefault, texts, texts))


def _without_empty_end(texts: list[str]) -> list[str]:
    while texts and not texts[-1]:
        texts.pop()
    return texts


def _text(value: object) -> str:
    # A formula can leave 11.999999999999998 where the spreadsheet shows 12.
    return f"{value:.12g}" if isinstance(value, float) else str(value).strip()


def too_many_cells(place: Place | None = None) -> TooLarge:
    message = Message(TOO_MANY_CELLS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS)
    return TooLarge(Remark("too_large", message, place))
