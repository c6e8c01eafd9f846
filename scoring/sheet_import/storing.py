"""Storing the matches that were read from a sheet, or saying what that would do."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from uuid import UUID, uuid4

from django.utils import timezone

from scoring.history import importing
from scoring.history.people import People
from scoring.models import Kind, Match
from scoring.sheet_import.reading import ReadMatch
from yaniv_api.accounts.models import User

# A date at noon is still that date for a friend in another time zone.
NOON = time(12)


@dataclass(frozen=True)
class Outcome:
    import_id: UUID | None
    # Both by match.
    played_at: list[datetime]
    added: list[bool]
    # Folded, and as they were before the import.
    known_names: set[str]


def preview(user: User, matches: Sequence[ReadMatch], zone: tzinfo) -> Outcome:
    held = {
        each for ids in user.memberships.values_list("match", "match__origin_id") for each in ids
    }
    added = [match.origin_id not in held for match in matches]
    names = {seat.folded_name for seat in People(user.pk).roster}
    return Outcome(None, _times(matches, zone), added, names)


def store(user: User, matches: Sequence[ReadMatch], zone: tzinfo) -> Outcome:
    expected, import_id, now = preview(user, matches, zone), uuid4(), timezone.now()
    arrivals = [
        # Ratings take matches of one time in the order of their making.
        _arrival(match, import_id, expected.played_at[index], now + timedelta(microseconds=index))
        for index, match in enumerate(matches)
        if expected.added[index]
    ]
    stored = {each.match.origin_id for each in importing.store_arrivals(user, arrivals)}
    added = [match.origin_id in stored for match in matches]
    return Outcome(import_id if stored else None, expected.played_at, added, expected.known_names)


def _arrival(
    read: ReadMatch, import_id: UUID, played_at: datetime, created_at: datetime
) -> importing.Arrival:
    match = Match(
        kind=Kind.GAME if read.is_game else Kind.SCORECARD,
        title=read.title,
        played_at=played_at,
        created_at=created_at,
        finished_at=played_at,
        origin_id=read.origin_id,
        import_id=import_id,
    )
    bots = list(read.bots) or [""] * len(read.sheet.standings)
    return importing.prepare(match, read.sheet.record, bots, None)


def _times(matches: Sequence[ReadMatch], zone: tzinfo) -> list[datetime]:
    """Matches with no time of day are a moment apart, so that lists keep the sheet's order."""
    now, times = timezone.now(), []
    latest: dict[object, datetime] = {}
    for match in matches:
        when = match.when
        if isinstance(when, datetime):
            moment = when if when.tzinfo else when.replace(tzinfo=zone)
        elif when in latest:
            moment = latest[when] = latest[when] + timedelta(microseconds=1)
        else:
            moment = latest[when] = datetime.combine(when, NOON, zone) if when else now
        times.append(moment.astimezone(UTC))
    return times
