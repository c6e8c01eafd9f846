"""A score, however it was typed."""

import re
from decimal import Decimal
from functools import lru_cache

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.remarks import quoted
from scoring.transfer.sheets.reading.words import DID_NOT_PLAY, MARKS, UNITS
from yaniv_api.core.text import fold

LONGEST_NUMBER = 30
# A sheet repeats a few values endlessly.
_folded = lru_cache(maxsize=4096)(fold)
BLANKS = DID_NOT_PLAY | MARKS | {""}
MINUS = "[-−–‐ー▲△]"
# 1,000 and 1.000 are left out, since each is a thousand in one country and one in another.
SEPARATED = re.compile(r"-?\d{1,3}([.,]\d{3})+")
DIGITS = r"\d+(?:[.,]0{1,2})?|\d{1,3} \d{3}|\d(?:\.\d+)?e\+?\d\d?"
SIZE = rf"({DIGITS})(?: ?(?:{'|'.join(UNITS)})[.'׳]?)?"
POSITIVE = re.compile(rf"\+?{SIZE}")
NEGATIVE = re.compile(rf"{MINUS} ?{SIZE}|{SIZE}{MINUS}|\({SIZE}\)")

NOT_A_NUMBER = gettext_noop("“%(text)s” is not a whole number.")
HAS_SEPARATOR = gettext_noop("“%(text)s” could be thousands or a fraction. Write only its digits.")
NO_STORED_VALUE = gettext_noop(
    "The formula “%(text)s” has no stored value. Open the file in a spreadsheet, and save it again."
)
EMPTY = gettext_noop("This cell needs a number.")


def read_number(text: str) -> int | None:
    """None unless it is a whole number."""
    return _read_number(text) if 0 < len(text) <= LONGEST_NUMBER else None


def is_blank(text: str) -> bool:
    """Empty, a mark, or a word for someone who did not play."""
    return not text or (read_number(text) is None and _folded(text[:LONGEST_NUMBER]) in BLANKS)


def is_mark(text: str) -> bool:
    return bool(text) and read_number(text) is None and _folded(text[:LONGEST_NUMBER]) in MARKS


def is_formula(text: str) -> bool:
    return text.startswith("=")


def is_word(text: str) -> bool:
    return read_number(text) is None and not is_blank(text) and not is_formula(text)


def bad_number(text: str) -> Message:
    if is_formula(text):
        return Message(NO_STORED_VALUE, text=quoted(text))
    template = HAS_SEPARATOR if SEPARATED.fullmatch(text) else NOT_A_NUMBER if text else EMPTY
    return Message(template, text=quoted(text))


@lru_cache(maxsize=4096)
def _read_number(text: str) -> int | None:
    typed = fold(text)
    found = POSITIVE.fullmatch(typed) or NEGATIVE.fullmatch(typed)
    if not found:
        return None
    size = Decimal(next(filter(None, found.groups())).replace(",", ".").replace(" ", ""))
    if size != int(size):
        return None
    return int(size) if found.re is POSITIVE else -int(size)
