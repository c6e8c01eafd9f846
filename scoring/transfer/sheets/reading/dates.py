"""Dates, however they were typed."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from dateutil import parser

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.choices import DateOrder
from scoring.transfer.sheets.reading.remarks import quoted
from yaniv_api.core.text import plain

LONGEST_DATE = 60
LONGEST_TITLE = 200
MOST_WORDS_IN_A_DATE = 4
YEARS = range(1900, 3000)
FIRST_LIKELY_YEAR = 1970
YEAR_BEFORE_ERA = {"令和": 2018, "R": 2018, "平成": 1988, "H": 1988, "昭和": 1925, "S": 1925}
ERA = re.compile(rf"^({'|'.join(YEAR_BEFORE_ERA)}) ?(\d\d?|元)(?=[年./-])")
THREE_PARTS = re.compile(r"(?<![\d:/.-])(\d\d?)([/.-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?![\d:])")
JAPANESE = re.compile(r"(\d{4}|\d\d) ?年 ?(\d\d?) ?月 ?(\d\d?) ?日")
JAPANESE_TIME = re.compile(r"(\d\d?)時(\d\d?)分")
HALF_OF_DAY = re.compile(r"(午前|午後) ?(\d+:[\d:]+)|(\d+:[\d:]+) ?(午前|午後|לפנה.צ|אחה.צ)")
MORNING = ("午前", "לפנה")
# dateutil would reverse the sign, as POSIX does.
ZONE_BEFORE_OFFSET = re.compile(r"\b(GMT|UTC) ?(?=[+-]\d)")
WEEKDAY = re.compile(r"\(\w+\)|[月火水木金土日]曜日?|יום \S+")
CLOCK = re.compile(r"(午前|午後)? ?\d\d?:\d\d(:\d\d)? ?([ap]m)?", re.IGNORECASE)
WITHIN_TEXT = re.compile(
    r"(令和|平成)?[\d元]+年\d+月\d+日|\d+([/._-])\d+\2\d+|(?<!\d)20\d{6}(?!\d)"
)
# Days since 1900, as a date shows in a cell that has lost its format: 1982 to 2064.
SERIAL = re.compile(r"[345]\d{4}(\.\d+)?")
SERIAL_ZERO = datetime.combine(date(1899, 12, 30), time.min)
HEBREW_MONTHS = "ינואר פברואר מרץ אפריל מאי יוני יולי אוגוסט ספטמבר אוקטובר נובמבר דצמבר"

NOT_A_DATE = gettext_noop("“%(text)s” is not a date with a day, a month and a year.")
NOT_IN_ORDER = gettext_noop("“%(text)s” has its day and month the other way round.")
UNLIKELY_YEAR = gettext_noop("“%(text)s” is in the year %(year)s. Correct it in the sheet.")


class _Months(parser.parserinfo):
    MONTHS = [
        (*english, hebrew, f"ב{hebrew}", hebrew[:3], f"ב{hebrew[:3]}")  # type: ignore[misc]
        for english, hebrew in zip(parser.parserinfo.MONTHS, HEBREW_MONTHS.split(), strict=True)
    ]
    JUMP = [*parser.parserinfo.JUMP, "׳"]


MONTHS = _Months()


def likely_years() -> range:
    return range(FIRST_LIKELY_YEAR, datetime.now(UTC).year + 2)


@lru_cache(maxsize=4096)
def read_date(text: str, order: DateOrder | None, years: range = YEARS) -> date | datetime | None:
    """A `datetime` only if it has a time of day. None unless it has a day, a month and a year."""
    typed = THREE_PARTS.sub(lambda found: _year_first(found, order), tidy(text), count=1)
    with suppress(ValueError, OverflowError):
        moment = _from_serial(typed) if SERIAL.fullmatch(typed) else _parse(typed)
        if isinstance(moment, datetime) and moment.year in years:
            return moment if moment.time() != time.min or moment.utcoffset() else moment.date()
    return None


def is_date(text: str) -> bool:
    digits = sum(map(str.isdigit, text[:LONGEST_DATE]))
    return digits > 1 and not (text.isdigit() and digits < 5) and any(_readings(text))


def date_within(title: str) -> str | None:
    """The part of a title, or of a worksheet's name, that is a date."""
    text = plain(title[:LONGEST_TITLE])
    words = [word.strip(":()") for word in text.split()]
    phrases = (
        " ".join(words[first : first + count])
        for count in range(MOST_WORDS_IN_A_DATE, 0, -1)
        for first in range(len(words) - count + 1)
    )
    parts = (found[0].replace("_", "-") for found in WITHIN_TEXT.finditer(text))
    return next(filter(is_date, (text, *parts, *phrases)), None)


def day_of(when: date) -> date:
    return when.date() if isinstance(when, datetime) else when


def bad_date(text: str, order: DateOrder | None) -> Message:
    if when := read_date(text, order):
        return Message(UNLIKELY_YEAR, text=quoted(text), year=when.year)
    return Message(NOT_IN_ORDER if is_date(text) else NOT_A_DATE, text=quoted(text))


def tidy(text: str) -> str:
    typed = plain(text) if len(text) <= LONGEST_DATE else ""
    typed = ERA.sub(lambda it: str(YEAR_BEFORE_ERA[it[1]] + int(it[2].replace("元", "1"))), typed)
    typed = JAPANESE.sub(lambda it: f"{MONTHS.convertyear(int(it[1]))}-{it[2]}-{it[3]} ", typed)
    typed = HALF_OF_DAY.sub(_in_english, JAPANESE_TIME.sub(r"\1:\2", typed))
    return WEEKDAY.sub(" ", ZONE_BEFORE_OFFSET.sub("", typed)).strip()


def _readings(text: str) -> list[date | None]:
    return [read_date(text, order) for order in DateOrder]


def _in_english(found: re.Match[str]) -> str:
    half = "AM" if (found[1] or found[4]).startswith(MORNING) else "PM"
    return f" {found[2] or found[3]} {half} "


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
