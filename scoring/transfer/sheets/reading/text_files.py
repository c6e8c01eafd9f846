"""The rows of a CSV file, or of pasted cells.

Each library is imported when first needed, which spares every command their time and memory.
"""

import csv
import re
from codecs import BOM_UTF8, lookup
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from io import BytesIO, TextIOWrapper
from itertools import islice
from threading import Lock
from typing import IO

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.cells import (
    MAX_CELLS,
    MAX_LINE_BYTES,
    MAX_ROWS,
    Allowance,
    Row,
    Worksheet,
    row_of,
    too_many_cells,
)
from scoring.transfer.sheets.reading.remarks import BadSheet, Remark, Remarks, answer, quoted

# Finding a CSV's dialect takes seconds for each million characters.
DIALECT_SAMPLE = 50_000
WORDS_TO_DECODE_BY = 2000
WORD = re.compile(rb'[^\s,;"]+')
# While it guesses, it lowers a limit that the whole process shares, and an error leaves that low.
CLEVERCSV_IN_USE = Lock()

LINE_ENDS, DELIMITERS = (b"\n", b"\r"), (b",", b";", b"\t")
OWN_EXPORT_START = BOM_UTF8 + b"match_id,kind,"
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# What Excel writes in our three languages, and the confidence that a guess at each needs. Over
# thousands of rows of names, each of chardet's wrong guesses came below these.
CODE_PAGES = {"cp1252": 0.005, "cp1255": 0.05, "cp932": 0.005}

NOT_TEXT = gettext_noop("This file cannot be read as CSV or XLSX: %(cause)s")
WRONG_ENCODING = gettext_noop("This file is not %(encoding)s text. Choose another encoding.")
WHICH_ENCODING = gettext_noop("Which of these is spelt right?")


def check_size(file: bytes) -> None:
    """Before any guessing, which is the slow part."""
    if (
        any(file.count(mark) > MAX_ROWS for mark in LINE_ENDS)
        or any(file.count(mark) > MAX_CELLS for mark in DELIMITERS)
        or max(map(len, file.splitlines()), default=0) > MAX_LINE_BYTES
    ):
        raise too_many_cells()


def find_encoding(file: bytes, remarks: Remarks) -> str:
    import chardet

    # Among thousands of digits, a few names would give it no confidence.
    words = (found[0] for found in WORD.finditer(b"" if file.isascii() else file))
    telling = islice((each for each in words if not each.isascii()), WORDS_TO_DECODE_BY)
    sample = b" ".join(dict.fromkeys(telling)) or file
    candidates = [*UNICODE, *CODE_PAGES]
    found = chardet.detect(
        sample, include_encodings=candidates, compat_names=False, no_match_encoding=None
    )
    encoding = lookup(found["encoding"] or "cp932").name
    if found["confidence"] < CODE_PAGES.get(encoding, 0):
        spellings = dict(_spellings(sample, [encoding, *CODE_PAGES]))
        answers = [answer(Message("%(text)s", text=spellings[it]), encoding=it) for it in spellings]
        if len(answers) > 1:
            remarks.ask("which_encoding", None, Message(WHICH_ENCODING), *answers)
    return "utf-8" if encoding == "ascii" else encoding


def _spellings(sample: bytes, encodings: Iterable[str]) -> Iterator[tuple[str, str]]:
    for encoding in encodings:
        with suppress(UnicodeError):
            yield encoding, quoted(sample.decode(encoding).replace(" ", ", "))


def read_csv(file: bytes, encoding: str) -> Worksheet:
    import clevercsv

    text = TextIOWrapper(BytesIO(file), encoding, newline="")
    with _naming_the_cause(encoding, clevercsv.Error, csv.Error):
        sample = "".join(text.readlines(DIALECT_SAMPLE))
        is_whole = not text.read(1)
        with CLEVERCSV_IN_USE:
            clevercsv.field_size_limit(MAX_LINE_BYTES)
            dialect = clevercsv.Detector().detect(sample, delimiters=list(",;\t| "))
        text.seek(0)
        # The first quoted cell may come after the sample.
        quote = (dialect and dialect.quotechar) or (None if is_whole else '"')
        lines = csv.reader(
            text,
            delimiter=(dialect and dialect.delimiter) or ",",
            quotechar=quote,
            quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
            strict=not is_whole,
        )
        return Allowance().take("", lines)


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
        with _naming_the_cause("utf-8", csv.Error):
            for number, line in enumerate(csv.reader(iter(self._next_line, "")), start=1):
                self.room = MAX_LINE_BYTES
                if row := row_of(number, map(str.strip, line)):
                    yield row

    def _next_line(self) -> str:
        line = self.text.readline(self.room + 1)
        self.room -= len(line)
        if self.room < 0:
            raise too_many_cells()
        return line


@contextmanager
def _naming_the_cause(encoding: str, *of_parser: type[Exception]) -> Iterator[None]:
    try:
        yield
    except UnicodeError:
        message = Message(WRONG_ENCODING, encoding=encoding)
        raise BadSheet(Remark("wrong_encoding", message, option="encoding")) from None
    except of_parser as error:
        raise BadSheet(Remark("unreadable_file", Message(NOT_TEXT, cause=error))) from None
