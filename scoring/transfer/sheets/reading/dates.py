"""Dates, however they were typed. The whole column decides whether the day or month is first."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import StrEnum

from dateutil import parser

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.remarks import AmbiguousDate, Place, Remark
from yaniv_api.core.text import plain

LONGEST_DATE = 60
YEARS = range(1900, 3000)
YEAR_BEFORE_REIWA = 2018
THREE_PARTS = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?![\d:])")
JAPANESE = re.compile(r"(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日")
REIWA = re.compile(r"^(?:令和|R)(\d\d?)(?=[年./])")
WEEKDAY = re.compile(r"\(\w+\)|[月火水木金土日]曜日?|יום \S+")
# Days since 1900, as a date shows in a cell that has lost its format: 1982 to 2064.
SERIAL = re.compile(r"[345]\d{4}(\.\d+)?")
SERIAL_ZERO = datetime.combine(date(1899, 12, 30), time.min)
HEBREW_MONTHS = "ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר"

AMBIGUOUS = gettext_noop(
    "“%(text)s” could have the day or the month first, and no other date settles it. "
    "Say which (date_order)."
)


class DateOrder(StrEnum):
    DMY = "dmy"
    MDY = "mdy"
    YMD = "ymd"


class _Months(parser.parserinfo):
    MONTHS = [
        (*english, hebrew, f"ב{hebrew}", hebrew[:3], f"ב{hebrew[:3]}")  # type: ignore[misc]
        for english, hebrew in zip(parser.parserinfo.MONTHS, HEBREW_MONTHS.split(), strict=True)
    ]
    JUMP = [*parser.parserinfo.JUMP, "׳"]


MONTHS = _Months()


def find_order(cells: Iterable[tuple[str, Place]]) -> DateOrder | None:
    """None if no date depends on it. Where dates disagree, the fewer will be the bad ones."""
    votes: Counter[DateOrder] = Counter()
    undecided = None
    for text, place in cells:
        if found := THREE_PARTS.search(_tidy(text)):
            first, second = int(found[1]), int(found[3])
            if max(first, second) > 12:
                votes[DateOrder.DMY if first > second else DateOrder.MDY] += 1
            elif first != second and not undecided:
                undecided = Remark(
                    "ambiguous_date", Message(AMBIGUOUS, text=text), place, "date_order"
                )
    if undecided and not votes:
        raise AmbiguousDate(undecided)
    return max(votes, key=votes.__getitem__, default=None)


def read_date(text: str, order: DateOrder | None, years: range = YEARS) -> date | datetime | None:
    """A `datetime` only if it has a time of day. None unless it has a day, a month and a year."""
    typed = THREE_PARTS.sub(lambda found: _year_first(found, order), _tidy(text), count=1)
    with suppress(ValueError, OverflowError):
        moment = _from_serial(typed) if SERIAL.fullmatch(typed) else _parse(typed)
        if isinstance(moment, datetime) and moment.year in years:
            return moment if moment.time() != time.min or moment.utcoffset() else moment.date()
    return None


def is_date(text: str) -> bool:
    has_digits = any(map(str.isdigit, text[:LONGEST_DATE]))
    return has_digits and any(read_date(text, order) for order in (DateOrder.DMY, DateOrder.MDY))


def _tidy(text: str) -> str:
    typed = plain(text) if len(text) <= LONGEST_DATE else ""
    typed = REIWA.sub(lambda found: str(YEAR_BEFORE_REIWA + int(found[1])), typed)
    return WEEKDAY.sub(" ", JAPANESE.sub(r"\1-\2-\3 ", typed)).strip()


def _year_first(found: re.Match[str], order: DateOrder | None) -> str:
    """Left to itself, dateutil would swap a day and month that do not fit the order."""
    parts = dict(zip(order or DateOrder.DMY, map(int, found.group(1, 3, 4)), strict=True))
    return f"{MONTHS.convertyear(parts['y']):04}-{parts['m']:02}-{parts['d']:02}"


def _from_serial(text: str) -> datetime:
    return SERIAL_ZERO + timedelta(seconds=round(timedelta(float(text)).total_seconds()))


def _parse(text: str) -> datetime | None:
    """Whatever is missing comes from the default, so two defaults show it up."""
    one, other = (
        parser.parse(text, MONTHS, default=datetime.combine(day, time.min), tzinfos=_offset)
        for day in (date(2000, 1, 1), date(2004, 3, 3))
    )
    return one if one == other else None


def _offset(name: str | None, seconds: int | None) -> int | None:
    """A zone's abbreviation can mean several, so only an offset counts."""
    return seconds
