"""Where a sheet itself parts its matches: by dates, games, round numbers and empty rows."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise

from scoring.transfer.sheets.reading.dates import day_of
from scoring.transfer.sheets.reading.entries import Break, Entry
from yaniv_api.core.text import fold

# Between two rounds that a form has stamped.
PAUSE = timedelta(minutes=20)
GAP = timedelta(hours=2)
ANOTHER_SITTING = timedelta(hours=8)
# Two rounds may be sent in one minute.
SHARE_STAMPED_APART = 0.75


def runs_backwards(entries: Sequence[Entry]) -> bool | None:
    """By round numbers, running totals, times or dates. None if none tells."""
    pairs = list(pairwise(each for each in entries if each.has_scores and not each.is_total))
    steps = [b.round - a.round for a, b in pairs if a.round is not None and b.round is not None]
    if steps.count(-1) != steps.count(1):
        return steps.count(-1) > steps.count(1)
    if pairs and (top := pairs[0][0]).running_totals:
        beside = zip(top.running_totals, top.scores, strict=True)
        return any(total not in (None, points or 0) for total, points in beside)
    times = [step for a, b in pairs if (step := _time_between(a, b)) and abs(step) < PAUSE]
    if times:
        return 2 * sum(step < timedelta(0) for step in times) > len(times)
    # Some put the newest match on top and still write its rounds downwards, but none the reverse.
    days = [day_of(each.when) for each in entries if each.when]
    return False if days and days[0] < days[-1] else None


def with_breaks(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Those with scores. A blank date or game, as under a merged cell, is the one above."""
    scored = [each for each in entries if each.has_scores and not each.is_total]
    pairs = list(pairwise(scored))
    is_stamped = sum(bool(_time_between(*it)) for it in pairs) >= SHARE_STAMPED_APART * len(pairs)
    # Some leave an empty row after every one.
    spacing = min((b.row.number - a.last_number for a, b in pairs), default=1)
    backwards = bool(runs_backwards(entries))
    when: date | None = None
    above: Entry | None = None
    game, after, last_number = "", Break.NONE, 0
    for entry in entries:
        after = max(after, entry.after)
        if entry.row.number > last_number + spacing:
            after = max(after, Break.GAP)
        last_number = entry.last_number
        if entry.is_total:
            yield entry
            continue
        when = entry.when or when
        if entry.game and fold(entry.game) != fold(game):
            after, game = Break.NEW_MATCH, entry.game
        if not entry.has_scores:
            continue
        entry = entry._replace(when=when, game=game)
        between = _between(above, entry, is_stamped, backwards) if above else Break.NEW_MATCH
        if after == Break.GAP and above and follows(above, entry):
            after = Break.PAUSE
        yield entry._replace(after=max(after, between))
        above, after = entry, Break.NONE


def follows(one: Entry, other: Entry) -> bool:
    """By their round numbers, in either order."""
    return one.round is not None and other.round is not None and abs(other.round - one.round) == 1


def _between(above: Entry, entry: Entry, is_stamped: bool, backwards: bool) -> Break:
    earlier, later = (entry.round, above.round) if backwards else (above.round, entry.round)
    if earlier is not None and later is not None and later < min(earlier, 2):
        return Break.NEW_MATCH
    days = abs((day_of(entry.when) - day_of(above.when)).days) if entry.when and above.when else 2
    # A form stamps every round with its own time.
    if is_stamped and (step := _time_between(above, entry)) is not None:
        if abs(step) > GAP:
            return Break.NEW_MATCH if days or abs(step) > ANOTHER_SITTING else Break.GAP
        return Break.PAUSE if days or abs(step) > PAUSE else Break.NONE
    if entry.when == above.when:
        return Break.NONE
    return Break.PAUSE if days == 1 and follows(above, entry) else Break.NEW_MATCH


def _time_between(one: Entry, other: Entry) -> timedelta | None:
    if not one.stamp or not other.stamp:
        return None
    return other.stamp.replace(tzinfo=None) - one.stamp.replace(tzinfo=None)
