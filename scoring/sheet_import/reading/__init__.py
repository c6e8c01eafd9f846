"""Reading a score sheet, as pure Python: bytes, cells, tables, columns, entries, matches."""

from scoring.sheet_import.reading.dates import DateOrder
from scoring.sheet_import.reading.file import Choices, Reading, read_file
from scoring.sheet_import.reading.layouts import Layout
from scoring.sheet_import.reading.matches import ReadMatch
from scoring.sheet_import.reading.remarks import AmbiguousDate, BadSheet, Place, Remark, TooLarge
from scoring.sheet_import.reading.words import Role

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
