"""Changes as one user sees them."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from scoring.changes.putting_back import WAYS, undoing_of
from scoring.matches import access
from scoring.matches.loaded import LoadedMatch, rounds_of
from scoring.models import Change, GroupMember, Member
from yaniv_api.core.types import Json


def present_changes(
    changes: Sequence[Change], user_id: UUID, scorecards: Mapping[UUID | None, LoadedMatch]
) -> list[Json]:
    """`scorecards` are the scorecards that any of them could be put back on."""
    editable = {
        id for id, loaded in scorecards.items() if access.may(loaded, user_id, access.Right.EDIT)
    }
    return [
        {
            "id": change.id,
            "at": change.at,
            "by": _author(change),
            "type": change.type,
            "before": change.before,
            "after": change.after,
            "match": change.about and change.about["id"],
            "about": change.about,
            "can_put_back": change.match_id in editable
            and bool(undoing_of(scorecards[change.match_id], change)),
        }
        for change in changes
    ]


def present_in_group(changes: Sequence[Change], member: GroupMember) -> list[Json]:
    ids = {change.match_id for change in changes if change.match_id and change.type in WAYS}
    own = {m.match_id: m for m in Member.objects.filter(user=member.user_id, match__in=ids)}
    rounds = rounds_of(ids)
    scorecards: dict[UUID | None, LoadedMatch] = {}
    for match in member.group.matches.filter(pk__in=ids).prefetch_related("seats"):
        loaded = scorecards[match.id] = LoadedMatch(match, list(match.seats.all()))
        loaded.rounds = rounds[match.id]
        loaded.note_member(member.user_id, own.get(match.id))
        loaded.group_roles[member.user_id] = member.role
    return present_changes(changes, member.user_id, scorecards)


def _author(change: Change) -> Json | None:
    if not change.by_name:
        return None
    return {"user": change.by_id, "name": change.by.name if change.by else change.by_name}
