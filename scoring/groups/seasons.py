"""A season is a name for some days. Changing one touches no match."""

from collections.abc import Sequence
from datetime import date
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.groups import limits
from scoring.groups.models import Group, Season
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem
from yaniv_api.core.types import Json


def add(group: Group, fields: Json) -> Season:
    limits.SEASONS.require_room(group.seasons.count())
    return _store(Season(group=group), fields)


def change(group: Group, season_id: UUID, changes: Json) -> Season:
    return _store(find(group, season_id), changes)


def delete(group: Group, season_id: UUID) -> None:
    find(group, season_id).delete()


def find(group: Group, season_id: UUID) -> Season:
    season = group.seasons.filter(pk=season_id).first()
    if not season:
        raise Problem(Code.NOT_FOUND, _("This group has no such season."))
    return season


def current(seasons: Sequence[Season], today: date) -> Season | None:
    """Of those that include today, the last to start."""
    return next((season for season in reversed(seasons) if season.includes(today)), None)


def _store(season: Season, fields: Json) -> Season:
    for name, value in fields.items():
        setattr(season, name, value)
    if not season.includes(season.since):
        path = ["until" if "until" in fields else "since"]
        raise Problem.at(path, "range", _("A season cannot end before it starts."))
    season.save()
    return season
