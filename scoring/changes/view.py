"""Changes as one user sees them."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from scoring import access, queries
from scoring.changes.models import Change
from scoring.changes.putting_back import WAYS, undoing_of
from scoring.groups.models import GroupMember
from scoring.models import Member
from scoring.table import Table
from yaniv_api.core.types import Json


def present_changes(
    changes: Sequence[Change], user_id: UUID, tables: Mapping[UUID | None, Table]
) -> list[Json]:
    """`tables` are the scorecards that any of them could be put back on."""
    editable = {id for id, table in tables.items() if access.may(table, user_id, access.Right.EDIT)}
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
            and bool(undoing_of(tables[change.match_id], change)),
        }
        for change in changes
    ]


def present_in_group(changes: Sequence[Change], member: GroupMember) -> list[Json]:
    ids = {change.match_id for change in changes if change.match_id and change.type in WAYS}
    own = {m.match_id: m for m in Member.objects.filter(user=member.user_id, match__in=ids)}
    rounds = queries.rounds_of(ids)
    tables: dict[UUID | None, Table] = {}
    for match in member.group.matches.filter(pk__in=ids).prefetch_related("seats"):
        table = tables[match.id] = Table(match)
        table.seats, table.rounds = list(match.seats.all()), tuple(rounds[match.id])
        table.note_member(member.user_id, own.get(match.id))
        table.note_group_member(member)
    return present_changes(changes, member.user_id, tables)


def _author(change: Change) -> Json | None:
    if not change.by_name:
        return None
    return {"user": change.by_id, "name": change.by.name if change.by else change.by_name}
