"""Whether the day, the month or the year comes first. All of a file's dates decide together."""

from collections.abc import Iterable
from datetime import date, timedelta

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.choices import DateOrder
from scoring.transfer.sheets.reading.dates import (
    THREE_PARTS,
    day_of,
    likely_years,
    read_date,
    tidy,
)
from scoring.transfer.sheets.reading.remarks import AmbiguousDate, Place, answer, question

# Days that are taken for years spread a few weeks over decades.
SPREAD_TOO_WIDE = timedelta(days=300)

AMBIGUOUS = gettext_noop(
    "“%(text)s” can be read in more than one way, and no other date settles it. Which is it?"
)
LABELS = {
    DateOrder.DMY: gettext_noop("Day first: day %(day)s of month %(month)s, %(year)s"),
    DateOrder.MDY: gettext_noop("Month first: day %(day)s of month %(month)s, %(year)s"),
    DateOrder.YMD: gettext_noop("Year first: day %(day)s of month %(month)s, %(year)s"),
}


def find_order(cells: Iterable[tuple[str, Place | None]]) -> DateOrder | None:
    """None if no date depends on it. Where dates disagree, the fewer will be the bad ones."""
    places: dict[str, Place | None] = {}
    may_be_year_first = True
    for text, place in cells:
        if found := THREE_PARTS.search(tidy(text)):
            places.setdefault(found[0], place)
            # Those who put the year first write two digits for it, and dots only with 03 for 3.
            may_be_year_first &= len(found[1]) == 2 and (found[2] != "." or len(found[3]) == 2)
    orders = [each for each in DateOrder if each != DateOrder.YMD or may_be_year_first]
    read = {order: _days(places, order) for order in orders}
    most = max(map(len, read.values()))
    left = _compact({order: days for order, days in read.items() if len(days) == most})
    for text, place in places.items():
        days = {order: each[text] for order, each in left.items() if text in each}
        if len(set(days.values())) > 1:
            answers = (answer(_label(*each), date_order=each[0]) for each in days.items())
            message = Message(AMBIGUOUS, text=text)
            raise AmbiguousDate(question("ambiguous_date", place, message, *answers))
    return next(iter(left)) if most and len(left) == 1 else None


def _days(texts: Iterable[str], order: DateOrder) -> dict[str, date]:
    years = likely_years()
    return {text: day_of(when) for text in texts if (when := read_date(text, order, years))}


def _compact(read: dict[DateOrder, dict[str, date]]) -> dict[DateOrder, dict[str, date]]:
    """A spread tells where the year is. It cannot tell days from months: some play monthly."""
    spreads = {order: max(it.values()) - min(it.values()) for order, it in read.items() if it}
    year_first = spreads.pop(DateOrder.YMD, None)
    if year_first is None or not spreads:
        return read
    year_last = min(spreads.values())
    if year_last > 2 * year_first + SPREAD_TOO_WIDE:
        return {DateOrder.YMD: read[DateOrder.YMD]}
    if year_first > 2 * year_last + SPREAD_TOO_WIDE:
        return {order: read[order] for order in spreads}
    return read


def _label(order: DateOrder, day: date) -> Message:
    return Message(LABELS[order], day=day.day, month=day.month, year=day.year)
