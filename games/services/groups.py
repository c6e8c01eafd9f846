"""A group's online game: which person each player is, and for whom a seat is kept."""

from collections.abc import Sequence
from uuid import UUID

from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.models import Group, Person, Seat, Status
from scoring.people.roster import Roster
from scoring.people.seating import Wanted, place, roster_of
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


def seat_for(loaded: LoadedMatch, user: User, person_id: UUID | None = None) -> Seat:
    """In a group, they are the person given, the one that they claimed, or the one so named."""
    roster = roster_of(loaded.match)
    if roster and not person_id:
        claimed = _claimed(roster, user.pk)
        if claimed and not roster.is_among(claimed, (seat.person_id for seat in loaded.seats)):
            person_id = claimed.id
    [placed] = place(roster, [Wanted(person_id, None if person_id else user.name)], loaded.seats)
    return Seat(name=placed.name, user=user, user_is_bot=user.is_bot, person_id=placed.person_id)


def still_expected(loaded: LoadedMatch) -> list[Json]:
    if loaded.match.status != Status.WAITING or not loaded.match.group_id:
        return []
    seated = {str(seat.person_id) for seat in loaded.seats}
    return [each for each in loaded.match.game.expected if each["person"] not in seated]


def is_expected(loaded: LoadedMatch, user_id: UUID) -> bool:
    """Anyone can claim to be anyone, so a viewer's claim gets them no seat."""
    roster = roster_of(loaded.match) if access.is_editor(loaded, user_id) else None
    claimed = _claimed(roster, user_id) if roster else None
    expected = (UUID(each["person"]) for each in still_expected(loaded))
    return bool(roster and claimed and roster.is_among(claimed, expected))


def stop_expecting(loaded: LoadedMatch, seat: Seat) -> None:
    game = loaded.match.game
    game.expected = [each for each in game.expected if each["person"] != str(seat.person_id)]


def confirm(loaded: LoadedMatch) -> None:
    """At the deal. A game that the group's members have left to others is theirs alone."""
    if not loaded.match.group_id or access.counts_for_its_group(loaded):
        return
    loaded.match.group = None
    for seat in loaded.seats:
        seat.person = None
    loaded.rewrite(loaded.record)
    loaded.emit("group_changed", {"group": None})


def _claimed(roster: Roster, user_id: UUID) -> Person | None:
    member = roster.group.members.filter(user=user_id).first()
    if not member or not member.person_id:
        return None
    return roster.counts_as(roster.people[member.person_id])
