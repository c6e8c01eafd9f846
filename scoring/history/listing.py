"""A match as history shows it: a row of the list, or the whole sheet."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from scoring.history.filters import Entry, match_of
from scoring.history.removal import present_removal
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.matches.view import present_match, present_seats
from scoring.models import Kind, Match, Member, Seat, Status
from scoring.people import claims
from scoring.people.in_history import People
from scoring.people.naming import Names
from yaniv_api.core.types import Json


def present_rows(entries: Sequence[Entry], user_id: UUID, people: People) -> list[Json]:
    matches, seats = list(map(match_of, entries)), defaultdict(list)
    for seat in (all_seats := list(Seat.objects.filter(match__in=matches))):
        seats[seat.match_id].append(seat)
    names, members = Names(all_seats), _memberships(entries, user_id)
    return [
        _row(match, seats[match.id], names)
        | _in_history(match, user_id)
        | {
            "your_seat": claims.own_seat(seats[match.id], user_id, people.own_people),
            "can_bring_in": _can_bring_in(match, members.get(match.id)),
        }
        for match in matches
    ]


def present_whole(loaded: LoadedMatch, user_id: UUID) -> Json:
    own_seat = loaded.seat_in_history(user_id)
    return (
        present_match(loaded)
        | _in_history(loaded.match, user_id)
        | {
            "your_seat": own_seat,
            "role": access.role_of(loaded, user_id),
            "may": access.present_rights(loaded, user_id),
            "deletion": present_removal(loaded, user_id, sits=own_seat is not None),
        }
    )


def _memberships(entries: Sequence[Entry], user_id: UUID) -> dict[UUID, Member]:
    """At least of those that are in no group."""
    unread = [each for each in entries if isinstance(each, Match) and not each.group_id]
    own = [*entries, *Member.objects.filter(user=user_id, match__in=unread)]
    return {each.match_id: each for each in own if isinstance(each, Member)}


def _can_bring_in(match: Match, member: Member | None) -> bool:
    if not member or match.group_id:
        return False
    loaded = LoadedMatch(match)
    loaded.note_member(member.user_id, member)
    return access.may(loaded, member.user_id, access.Right.BRING_IN)


def _row(match: Match, seats: Sequence[Seat], names: Names) -> Json:
    return {
        "id": match.id,
        "kind": match.kind,
        "status": match.status,
        "title": match.title,
        "group": match.group_id,
        "played_at": match.played_at,
        "finished_at": match.finished_at,
        "edited": match.edited,
        "rules": match.full_rules,
        "stake": match.stake,
        "players": present_seats(seats, names.at_table(seats, match)),
        "winners": [seat.number for seat in seats if seat.won],
    }


def _in_history(match: Match, user_id: UUID) -> Json:
    imported = match.origin_id is not None
    return {
        "round_count": match.round_count,
        "rounds_dealt": match.round_count - match.line_count,
        "external_id": match.external_id_for(user_id),
        "imported": imported,
        "has_replay": match.kind == Kind.GAME and match.status == Status.FINISHED and not imported,
    }
