"""Players of a group's match, given by `person` or by name.

A phone that was offline sends what its roster said hours ago. So nothing here is refused because
someone has since been renamed, merged, archived or, if their name comes too, removed.
"""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Group, Match, Person, Seat
from scoring.people.names import fold_name, unused_name
from scoring.people.roster import Roster
from yaniv_api.core.db import locks
from yaniv_api.core.errors.problems import Path, Problem
from yaniv_api.core.types import Json


class Wanted(NamedTuple):
    """At least one of the two, and where in the request they were."""

    person_id: UUID | None
    name: str | None
    path: Path = ()


class Placed(NamedTuple):
    person_id: UUID | None
    name: str


def wanted_in(players: Sequence[Json]) -> list[Wanted]:
    """From a body's `players`."""
    return [
        Wanted(each.get("person"), each.get("name"), ("players", index))
        for index, each in enumerate(players)
    ]


def roster_of(match: Match) -> Roster | None:
    """Locked. The match's own lock keeps its group from going."""
    group = locks.load(Group, match.group_id) if match.group_id else None
    return Roster(group) if group else None


def place(
    roster: Roster | None, wanted: Sequence[Wanted], seated: Sequence[Seat] = ()
) -> list[Placed]:
    """The person and the name for each new seat beside those `seated`. It saves any newcomers."""
    if not roster:
        return [_outside_a_group(each) for each in wanted]
    taken = [seat.person_id for seat in seated]
    # Those given by id come first, so that no name is taken to mean one of them.
    chosen = [_by_id(roster, each, taken) for each in wanted]
    names = {seat.folded_name for seat in seated}
    typed = {fold_name(each.name) for each in wanted if each.name}
    placed = []
    for each, person in zip(wanted, chosen, strict=True):
        person = person or roster.find_or_add(each.name or "", taken)
        name = unused_name(each.name or person.name, names if each.name else names | typed)
        taken.append(person.id)
        names.add(fold_name(name))
        placed.append(Placed(person.id, name))
    roster.save()
    return placed


def _by_id(roster: Roster, wanted: Wanted, taken: list[UUID | None]) -> Person | None:
    if not wanted.person_id or (wanted.name and wanted.person_id not in roster.people):
        return None
    path = [*wanted.path, "person"]
    person = roster.get(wanted.person_id, path)
    if person.id in taken:
        detail = _("%(name)s is already at this table.") % {"name": person.name}
        raise Problem.at(path, "duplicate_name", detail)
    taken.append(person.id)
    return person


def _outside_a_group(wanted: Wanted) -> Placed:
    if not wanted.name:
        path, detail = [*wanted.path, "person"], _("This match is in no group. Give a name.")
        raise Problem.at(path, "unknown_person", detail)
    return Placed(None, wanted.name)


def name_taken(name: str) -> str:
    return _("There is already a player called %(name)s.") % {"name": name}
