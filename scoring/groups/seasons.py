"""A season is a name for some days. Changing one touches no match."""

from collections.abc import Sequence
from datetime import date, timedelta
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches.audit import log, snapshots
from scoring.models import ChangeType, Group, GroupMember, Season
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(by: GroupMember, fields: Json) -> Season:
    quotas.SEASONS.require_room(by.group.seasons.count())
    if earlier_id := fields.pop("follows", None):
        _end_before(by, find(by.group, earlier_id), fields["since"])
    season = _store(Season(group=by.group), fields)
    log.note_in_group(by.group, by.user, ChangeType.SEASON_ADDED, None, snapshots.of_season(season))
    return season


def change(by: GroupMember, season_id: UUID, changes: Json) -> Season:
    season = find(by.group, season_id)
    before, after = snapshots.of_season(season), snapshots.of_season(_store(season, changes))
    log.note_in_group(by.group, by.user, ChangeType.SEASON_CHANGED, before, after)
    return season


def delete(by: GroupMember, season_id: UUID) -> None:
    season = find(by.group, season_id)
    log.note_in_group(by.group, by.user, ChangeType.SEASON_DELETED, snapshots.of_season(season))
    season.delete()


def find(group: Group, season_id: UUID) -> Season:
    season = group.seasons.filter(pk=season_id).first()
    if not season:
        raise Problem(Code.NOT_FOUND, _("This group has no such season."))
    return season


def current(seasons: Sequence[Season], today: date) -> Season | None:
    """Of those that include today, the last to start."""
    return next((season for season in reversed(seasons) if season.includes(today)), None)


def _end_before(by: GroupMember, season: Season, day: date) -> None:
    if season.since >= day:
        detail = _(
            "%(name)s starts on %(since)s, so it cannot end before that. Choose a later first day."
        )
        raise Problem.at(["since"], "range", detail % {"name": season.name, "since": season.since})
    if season.includes(day):
        change(by, season.id, {"until": day - timedelta(days=1)})


def _store(season: Season, fields: Json) -> Season:
    for name, value in fields.items():
        setattr(season, name, value)
    if not season.includes(season.since):
        path = ["until" if "until" in fields else "since"]
        raise Problem.at(path, "range", _("A season cannot end before it starts."))
    season.save()
    return season
