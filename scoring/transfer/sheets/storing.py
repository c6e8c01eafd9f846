"""Storing the matches that are read from a sheet, or saying what that would do."""

from collections.abc import Iterable, Iterator
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from django.utils import timezone

from scoring.models import Kind, Match
from scoring.people.in_history import People
from scoring.transfer import importing
from scoring.transfer.sheets.reading import ReadMatch

# A date at noon is still that date for a friend in another time zone.
NOON = time(12)


class Taken(NamedTuple):
    match: ReadMatch
    played_at: datetime
    is_new: bool


def known_names(into: importing.Import) -> set[str]:
    """Folded."""
    known = into.group.people.all() if into.group else People(into.user.pk).roster
    return {each.folded_name for each in known}


def take_in(
    into: importing.Import, matches: Iterable[ReadMatch], zone: tzinfo, dry_run: bool
) -> Iterator[Taken]:
    # Our CSV export names a match by its id, even if it is a copy of another.
    own = Match.objects.filter(members__user=into.user)
    first_ids = dict(own.exclude(origin_id=None).values_list("id", "origin_id"))
    first_ids.update(into.held.exclude(origin_id=None).values_list("id", "origin_id"))
    now, latest = timezone.now(), dict[date | None, datetime]()
    for index, read in enumerate(matches):
        origin_id = first_ids.get(read.origin_id) or read.origin_id
        played_at = _time_of(read.when, zone, now, latest).astimezone(UTC)
        yield Taken(read, played_at, origin_id not in into.known)
        if not dry_run:
            match = Match(
                kind=Kind.GAME if read.is_game else Kind.SCORECARD,
                title=read.title,
                origin_id=origin_id,
                played_at=played_at,
                finished_at=played_at,
                # Ratings take matches of one time in the order of their making.
                created_at=now + timedelta(microseconds=index),
            )
            bots = list(read.bots) or [""] * len(read.sheet.standings)
            into.add(importing.prepare(match, read.sheet.record, bots, None))


def _time_of(
    when: date | None, zone: tzinfo, now: datetime, latest: dict[date | None, datetime]
) -> datetime:
    """Matches with no time of day are a moment apart, so that lists keep the sheet's order."""
    if isinstance(when, datetime):
        return when if when.tzinfo else when.replace(tzinfo=zone)
    first = datetime.combine(when, NOON, zone) if when else now
    latest[when] = latest[when] + timedelta(microseconds=1) if when in latest else first
    return latest[when]
