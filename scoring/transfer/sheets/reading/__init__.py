"""Reading a score sheet, as pure Python: bytes, cells, tables, columns, entries, matches.

Each guess is checked against the sheet. One that it does not settle becomes a question, and the
reading goes on with the first answer.
"""

from scoring.transfer.sheets.reading.choices import Choices, DateOrder, Layout, RowRole, Zeros
from scoring.transfer.sheets.reading.file import Reading, read_file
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
    "RowRole",
    "TooLarge",
    "Zeros",
    "read_file",
]
