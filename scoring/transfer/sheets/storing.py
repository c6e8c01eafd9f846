"""Storing the matches that are read from a sheet, or saying what that would do."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from scoring import quotas
from scoring.models import Kind, Match
from scoring.rules import Message, gettext_noop
from scoring.transfer import importing
from scoring.transfer.sheets import replacing
from scoring.transfer.sheets.earlier import Earlier, find_earlier
from scoring.transfer.sheets.people import SheetPeople
from scoring.transfer.sheets.reading import Reading, ReadMatch
from scoring.transfer.sheets.reading.remarks import answer
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.types import Json

# A date at noon is still that date for a friend in another time zone.
NOON = time(12)

CHANGED = gettext_noop(
    "Some of this sheet is stored already, and has changed since. What should happen to it?"
)
REPLACE = gettext_noop("Replace what is stored")
KEEP = gettext_noop("Keep what is stored")
ADD = gettext_noop("These are other matches: add them")
NOT_YOURS = gettext_noop("This match has changed, but you may not change the stored one.")


class Action(StrEnum):
    REPLACE = "replace"
    KEEP = "keep"
    ADD = "add"


# By the stored match. None is for all the others.
Actions = Mapping[UUID | None, Action]


class Taken(NamedTuple):
    match: ReadMatch
    played_at: datetime
    action: Action
    # The stored match that it differs from.
    earlier: Earlier | None


class SheetImport:
    """Go through `take_in`, and then `finish`."""

    def __init__(
        self, into: importing.Import, reading: Reading, people: SheetPeople, zone: tzinfo
    ) -> None:
        self.into, self.reading, self.people, self.zone = into, reading, people, zone
        self.earlier = find_earlier(into, reading.unscored, people, zone)
        self._replacements: list[partial[bool]] = []
        self._more_rounds = 0

    def take_in(self, actions: Actions, dry_run: bool) -> Iterator[Taken]:
        into = self.into
        # Our CSV export names a match by its id, even if it is a copy of another.
        own = Match.objects.filter(members__user=into.user)
        first_ids = dict(own.exclude(origin_id=None).values_list("id", "origin_id"))
        first_ids.update(into.held.exclude(origin_id=None).values_list("id", "origin_id"))
        now, latest = timezone.now(), dict[date | None, datetime]()
        for index, read in enumerate(self.reading.matches):
            origin_id = first_ids.get(read.origin_id) or read.origin_id
            played_at = _time_of(read.when, self.zone, now, latest).astimezone(UTC)
            earlier = self.earlier.get(origin_id)
            if origin_id in into.known or (earlier and earlier.is_same):
                yield Taken(read, played_at, Action.KEEP, None)
                continue
            action = self._action(read, earlier, actions) if earlier else Action.ADD
            yield Taken(read, played_at, action, earlier)
            if dry_run or self.reading.remarks.questions:
                continue
            if action == Action.ADD:
                # Ratings take matches of one time in the order of their making.
                self._add(read, origin_id, played_at, now + timedelta(microseconds=index))
            elif earlier and action == Action.REPLACE:
                self._replace(read, earlier, played_at)

    def finish(self) -> Json:
        """Each replacement is a write of its own, so that many hold no lock for long."""
        user, group = self.into.user, self.into.group
        quotas.require_room(user.pk, group.id if group else None, 0, max(0, self._more_rounds))
        imported = self.into.finish(can_be_undone=True, ties=self.people.ties)["imported"]
        replaced = sum(write_as(user.pk, each) for each in self._replacements)
        return {
            "id": self.into.id if imported else None,
            "imported": imported,
            "replaced": replaced,
        }

    def _action(self, read: ReadMatch, earlier: Earlier, actions: Actions) -> Action:
        remarks, action = self.reading.remarks, actions.get(earlier.stored.id, actions.get(None))
        if not action:
            labels = zip((REPLACE, KEEP, ADD), Action, strict=True)
            answers = (answer(label, changed=each) for label, each in labels)
            remarks.ask("changed_matches", None, Message(CHANGED), *answers)
        if action in (Action.KEEP, Action.ADD):
            return action
        if replacing.may_replace(self.into.user, earlier.stored.id):
            return Action.REPLACE
        remarks.warn("cannot_replace", read.place, Message(NOT_YOURS))
        return Action.KEEP

    def _add(self, read: ReadMatch, origin: UUID, played_at: datetime, made: datetime) -> None:
        match = Match(
            kind=Kind.GAME if read.is_game else Kind.SCORECARD,
            title=read.title,
            origin_id=origin,
            played_at=played_at,
            finished_at=played_at,
            created_at=made,
        )
        bots = list(read.bots) or [""] * len(read.sheet.standings)
        self.into.add(importing.prepare(match, read.sheet.record, bots, None))

    def _replace(self, read: ReadMatch, earlier: Earlier, played_at: datetime) -> None:
        record, user = read.sheet.record, self.into.user
        # A date that is still the same leaves the match in its place among that day's.
        stays = read.when in (None, earlier.stored.played_at.astimezone(self.zone).date())
        moved_to = None if stays else played_at
        self._more_rounds += len(record.rounds) - earlier.stored.round_count
        self._replacements.append(
            partial(replacing.replace_match, user, earlier, record, read.title, moved_to)
        )


def _time_of(
    when: date | None, zone: tzinfo, now: datetime, latest: dict[date | None, datetime]
) -> datetime:
    """Matches with no time of day are a moment apart, so that lists keep the sheet's order."""
    if isinstance(when, datetime):
        return when if when.tzinfo else when.replace(tzinfo=zone)
    first = datetime.combine(when, NOON, zone) if when else now
    latest[when] = latest[when] + timedelta(microseconds=1) if when in latest else first
    return latest[when]
