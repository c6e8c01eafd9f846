"""The rows of an XLSX workbook. openpyxl is imported when first needed, for its time and memory."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import datetime
from io import BytesIO
from itertools import repeat, zip_longest
from typing import Any
from zipfile import ZipFile

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.cells import (
    MAX_UNPACKED_MEGABYTES,
    MEGABYTE,
    Allowance,
    Worksheet,
)
from scoring.transfer.sheets.reading.remarks import BadSheet, Remark, TooLarge

XLSX_START = b"PK\x03\x04"
XLS_START = b"\xd0\xcf\x11\xe0"
ZIP_PART = b"PK\x01\x02"
# A workbook has a few for each worksheet. Listing them takes 500 bytes each.
MAX_ZIP_PARTS = 10_000
# Excel's built-in formats for dates in Japan, which openpyxl takes for plain numbers.
JAPANESE_DATE_FORMATS = {*range(27, 32), *range(34, 37), *range(50, 59)}
FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
STRICT_NAMESPACE = b"purl.oclc.org/ooxml"

UNPACKS_TOO_LARGE = gettext_noop("A workbook may unpack to at most %(size)s MB.")
OLD_WORKBOOK = gettext_noop(
    "This is an old XLS workbook, or one with a password. Save it as a plain XLSX or CSV file."
)
OPEN_DOCUMENT = gettext_noop(
    "This is an ODS file. Choose File, Save As, and then Excel (.xlsx) or CSV."
)
STRICT_WORKBOOK = gettext_noop(
    "This workbook is in Strict Open XML. Choose File, Save As, and then Excel Workbook (.xlsx)."
)
NOT_A_WORKBOOK = gettext_noop(
    "This file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV."
)


def is_workbook(file: bytes) -> bool:
    return file.startswith((XLSX_START, XLS_START))


def read_workbook(file: bytes) -> list[Worksheet]:
    if file.startswith(XLS_START):
        raise _unreadable(OLD_WORKBOOK)
    try:
        return list(_visible_worksheets(file, _has_formulas(_checked_archive(file))))
    except BadSheet:
        raise
    except Exception:  # openpyxl lets out whatever its ZIP and XML readers raise.
        raise _unreadable(NOT_A_WORKBOOK) from None


def _unreadable(template: str) -> BadSheet:
    return BadSheet(Remark("unreadable_file", Message(template)))


def _checked_archive(file: bytes) -> ZipFile:
    too_large = Remark("too_large", Message(UNPACKS_TOO_LARGE, size=MAX_UNPACKED_MEGABYTES))
    if file.count(ZIP_PART) > MAX_ZIP_PARTS:
        raise TooLarge(too_large)
    archive = ZipFile(BytesIO(file))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * MEGABYTE:
        raise TooLarge(too_large)
    if "content.xml" in archive.namelist():
        raise _unreadable(OPEN_DOCUMENT)
    if STRICT_NAMESPACE in archive.read("_rels/.rels"):
        raise _unreadable(STRICT_WORKBOOK)
    return archive


def _has_formulas(archive: ZipFile) -> bool:
    parts = (name for name in archive.namelist() if "worksheets/" in name)
    return any(FORMULA.search(archive.read(name)) for name in parts)


def _visible_worksheets(file: bytes, has_formulas: bool) -> Iterator[Worksheet]:
    """openpyxl gives values or formulas, so seeing both takes two readings."""
    import openpyxl

    allowance = Allowance()
    with ExitStack() as stack:
        book, *as_typed = (
            stack.enter_context(closing(openpyxl.load_workbook(BytesIO(file), True, data_only=it)))
            for it in ((True, False) if has_formulas else (True,))
        )
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                typed = _rows(as_typed[0][sheet.title]) if as_typed else repeat(())
                pairs = zip(_rows(sheet), typed, strict=False)
                yield allowance.take(sheet.title, (_texts(*pair, book.epoch) for pair in pairs))


def _rows(sheet: Any) -> Iterator[Sequence[Any]]:
    # The size that a worksheet claims may be too small, or billions of empty cells.
    sheet.reset_dimensions()
    yield from sheet.rows


def _texts(cells: Sequence[Any], as_typed: Sequence[Any], epoch: datetime) -> list[str]:
    return [_text(cell, typed, epoch) for cell, typed in zip_longest(cells, as_typed)]


def _text(cell: Any, typed: Any, epoch: datetime) -> str:
    value = cell.value
    if value is None:
        # A formula that came to "" has the type of text. One with no stored value stands as typed.
        is_unstored = typed and typed.data_type == "f" and cell.data_type != "str"
        return str(getattr(typed.value, "text", typed.value)) if is_unstored else ""
    if cell.data_type == "n" and cell.style_array.numFmtId in JAPANESE_DATE_FORMATS:
        from openpyxl.utils.datetime import from_excel

        return str(from_excel(value, epoch))
    # A formula can leave 11.999999999999998 where the spreadsheet shows 12.
    return f"{value:.12g}" if isinstance(value, float) else str(value)
