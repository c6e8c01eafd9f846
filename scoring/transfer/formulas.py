"""Keeping text from running as a formula in a spreadsheet, and reading it back as it was."""

import re

from yaniv_api.core.text import plain

FORMULA_STARTS = ("=", "+", "-", "@")
# Where Excel expects semicolons or tabs, it ignores our quotes and starts a cell after these.
CELL_STARTS = re.compile(r"(?<=[;\t\r\n])")


def guard(text: str) -> str:
    return "".join(f"'{cell}" if _needs_guard(cell) else cell for cell in CELL_STARTS.split(text))


def unguard(text: str) -> str:
    if "'" not in text:
        return text
    cells = CELL_STARTS.split(text)
    return "".join(cell.removeprefix("'") if _needs_guard(cell) else cell for cell in cells)


def _needs_guard(cell: str) -> bool:
    """Full-width signs count too, and so does text that only looks as if it had been guarded."""
    return plain(cell).lstrip("'\" ").startswith(FORMULA_STARTS)
