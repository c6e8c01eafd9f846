"""A group's online game: which person each player is, and for whom a seat is kept."""

from collections.abc import Sequence
from uuid import UUID

from scoring import access
from scoring.groups.models import Group, Person
from scoring.groups.roster import Roster
from scoring.groups.seating import Wanted, place, roster_of
from scoring.models import Seat, Status
from scoring.table import Table
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def expect(group: Group | None, wanted: Sequence[Wanted]) -> list[Json]:
    """For `Game.expected`."""
    if not wanted:
        return []
    assert group, "only a group's game expects anyone"
    roster = Roster(group)
    people = [roster.people[each.person_id] for each in place(roster, wanted) if each.person_id]
    return [{"person": str(p.id), "name": p.name} for p in map(roster.counts_as, people)]


def seat_for(table: Table, user: User, person_id: UUID | None = None) -> Seat:
    """In a group, they are the person given, the one that they claimed, or the one so named."""
    roster = roster_of(table.match)
    if roster and not person_id:
        claimed = _claimed(roster, user.pk)
        if claimed and not roster.is_among(claimed, (seat.person_id for seat in table.seats)):
            person_id = claimed.id
    [placed] = place(roster, [Wanted(person_id, None if person_id else user.name)], table.seats)
    return Seat(name=placed.name, user=user, user_is_bot=user.is_bot, person_id=placed.person_id)


def still_expected(table: Table) -> list[Json]:
    if table.match.status != Status.WAITING or not table.match.group_id:
        return []
    seated = {str(seat.person_id) for seat in table.seats}
    return [each for each in table.match.game.expected if each["person"] not in seated]


def is_expected(table: Table, user_id: UUID) -> bool:
    """Anyone can claim to be anyone, so a viewer's claim gets them no seat."""
    roster = roster_of(table.match) if access.is_editor(table, user_id) else None
    claimed = _claimed(roster, user_id) if roster else None
    expected = (UUID(each["person"]) for each in still_expected(table))
    return bool(roster and claimed and roster.is_among(claimed, expected))


def stop_expecting(table: Table, seat: Seat) -> None:
    game = table.match.game
    game.expected = [each for each in game.expected if each["person"] != str(seat.person_id)]


def confirm(table: Table) -> None:
    """At the deal. A game that the group's members have left to others is theirs alone."""
    if not table.match.group_id or access.counts_for_its_group(table):
        return
    table.match.group = None
    for seat in table.seats:
        seat.person = None
    table.rewrite(table.record)
    table.emit("group_changed", {"group": None})


def _claimed(roster: Roster, user_id: UUID) -> Person | None:
    member = roster.group.members.filter(user=user_id).first()
    if not member or not member.person_id:
        return None
    return roster.counts_as(roster.people[member.person_id])
