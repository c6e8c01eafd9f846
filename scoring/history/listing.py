"""A match as history shows it: a row of the list, or the whole sheet."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from scoring.history.filters import Entry, match_of
from scoring.history.removal import present_removal
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.matches.view import present_match, present_seat
from scoring.models import Kind, Match, Member, Seat, Status
from yaniv_api.core.types import Json


def present_rows(members: Sequence[Entry], user_id: UUID | None = None) -> list[Json]:
    """As `user_id` sees them: by default, the user whose memberships they are."""
    seats = defaultdict(list)
    for seat in Seat.objects.filter(match__in=[match_of(each).id for each in members]):
        seats[seat.match_id].append(seat)
    return [
        _row(match := match_of(each), seats[match.id], getattr(each, "user_id", user_id))
        | {"can_bring_in": _can_bring_in(each)}
        for each in members
    ]


def present_whole(loaded: LoadedMatch, user_id: UUID) -> Json:
    return (
        present_match(loaded.match, loaded.seats, loaded.sheet)
        | _in_history(loaded.match, loaded.seats, user_id)
        | {
            "role": access.role_of(loaded, user_id),
            "may": access.present_rights(loaded, user_id),
            "deletion": present_removal(loaded, user_id),
        }
    )


def _can_bring_in(entry: Entry) -> bool:
    if not isinstance(entry, Member) or entry.match.group_id:
        return False
    loaded = LoadedMatch(entry.match)
    loaded.note_member(entry.user_id, entry)
    return access.may(loaded, entry.user_id, access.Right.BRING_IN)


def _row(match: Match, seats: Sequence[Seat], user_id: UUID | None) -> Json:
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
        "players": [present_seat(seat) for seat in seats],
        "winners": [seat.number for seat in seats if seat.won],
        **_in_history(match, seats, user_id),
    }


def _in_history(match: Match, seats: Sequence[Seat], user_id: UUID | None) -> Json:
    imported = match.origin_id is not None
    return {
        "round_count": match.round_count,
        "rounds_dealt": match.round_count - match.line_count,
        "your_seat": next(
            (seat.number for seat in seats if user_id and seat.user_id == user_id), None
        ),
        "imported": imported,
        "has_replay": match.kind == Kind.GAME and match.status == Status.FINISHED and not imported,
    }
