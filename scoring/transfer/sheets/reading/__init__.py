"""Reading a score sheet, as pure Python: bytes, cells, tables, columns, entries, matches."""

from scoring.transfer.sheets.reading.dates import DateOrder
from scoring.transfer.sheets.reading.file import Choices, Reading, read_file
from scoring.transfer.sheets.reading.layouts import Layout
from scoring.transfer.sheets.reading.matches import ReadMatch
from scoring.transfer.sheets.reading.remarks import AmbiguousDate, BadSheet, Place, Remark, TooLarge
from scoring.transfer.sheets.reading.words import Role

__all__ = [
    "AmbiguousDate",
    "BadSheet",
    "Choices",
    "DateOrder",
    "Layout",
    "Place",
    "ReadMatch",
    "Reading",
    "Remark",
    "Role",
    "TooLarge",
    "read_file",
]
