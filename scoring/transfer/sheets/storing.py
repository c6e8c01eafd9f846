"""Storing the matches that were read from a sheet, or saying what that would do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, timedelta, tzinfo
from uuid import UUID, uuid4

from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from scoring.models import Group, Kind, Match
from scoring.people.in_history import People
from scoring.transfer import importing
from scoring.transfer.sheets.reading import ReadMatch
from yaniv_api.accounts.models import User

# A date at noon is still that date for a friend in another time zone.
NOON = time(12)


@dataclass(frozen=True)
class Outcome:
    import_id: UUID | None
    # All three by match.
    origin_ids: list[UUID]
    played_at: list[datetime]
    added: list[bool]
    # Folded, and as they were before the import.
    known_names: set[str]


def preview(user: User, group: Group | None, matches: Sequence[ReadMatch], zone: tzinfo) -> Outcome:
    own = _origins(Match.objects.filter(members__user=user))
    held = _origins(group.matches.all()) if group else own
    # Our CSV export names a match by its id, even if it is a copy of another.
    origin_ids = [held.get(m.origin_id) or own.get(m.origin_id, m.origin_id) for m in matches]
    known = set(held.values())
    added = [each not in known for each in origin_ids]
    names = {each.folded_name for each in (group.people.all() if group else People(user.pk).roster)}
    return Outcome(None, origin_ids, _times(matches, zone), added, names)


def store(user: User, group: Group | None, matches: Sequence[ReadMatch], zone: tzinfo) -> Outcome:
    plan, import_id, now = preview(user, group, matches, zone), uuid4(), timezone.now()
    arrivals = [
        _arrival(
            match,
            import_id=import_id,
            origin_id=plan.origin_ids[index],
            played_at=plan.played_at[index],
            finished_at=plan.played_at[index],
            # Ratings take matches of one time in the order of their making.
            created_at=now + timedelta(microseconds=index),
        )
        for index, match in enumerate(matches)
        if plan.added[index]
    ]
    # This looks again under a lock, in case someone has imported the same sheet meanwhile.
    stored = importing.store_arrivals(user, arrivals, group.id if group else None)
    new = {arrival.match.origin_id for arrival in stored}
    added = [each in new for each in plan.origin_ids]
    return replace(plan, import_id=import_id if new else None, added=added)


def _origins(matches: QuerySet[Match]) -> dict[UUID, UUID]:
    return dict(matches.values_list("id", Coalesce("origin_id", "id")))


def _arrival(read: ReadMatch, **fields: object) -> importing.Arrival:
    match = Match(kind=Kind.GAME if read.is_game else Kind.SCORECARD, title=read.title, **fields)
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
