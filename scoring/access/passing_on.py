"""Who gets a right when its holder goes, and who is brought along to a rematch."""

from typing import NamedTuple
from uuid import UUID

from scoring.access.groups import EDITORS
from scoring.access.matches import is_editor, require_not_lapsed
from scoring.groups.models import GroupMember, GroupRole
from scoring.models import Member, Role
from scoring.table import Table


class Rematch(NamedTuple):
    group_id: UUID | None
    members: list[Member]


def may_own(table: Table, user_id: UUID) -> bool:
    """An owner from outside could take a group's scorecard out of it."""
    return not table.match.group_id or is_editor(table, user_id)


def heir_of_scorecard(table: Table, owner_id: UUID) -> Member | None:
    """The first scorer to have joined, or outside a group a viewer if there is none."""
    others = [
        member
        for member in table.members
        if member.user_id != owner_id
        and (member.role == Role.SCORER or not table.match.group_id)
        and may_own(table, member.user_id)
    ]
    return min(others, key=lambda member: member.role != Role.SCORER, default=None)


def heir_of_group(owner: GroupMember) -> GroupMember | None:
    """The first member to have joined, or a viewer if there is none."""
    others = owner.group.members.exclude(user=owner.user_id).select_related("user")
    return min(others, key=lambda other: other.role == GroupRole.VIEWER, default=None)


def plan_rematch(table: Table, asker_id: UUID) -> Rematch:
    """It stays in the group while someone at the table may add to that, less those who left it."""
    if not (group_id := table.match.group_id):
        return Rematch(None, table.members)
    at_table = [asker_id, *(member.user_id for member in table.members)]
    in_group = GroupMember.objects.filter(group=group_id, user__in=at_table)
    roles = dict(in_group.values_list("user", "role"))
    if not any(role in EDITORS for role in roles.values()):
        return Rematch(None, table.members)
    require_not_lapsed(table, asker_id)
    return Rematch(group_id, [m for m in table.members if not m.lapsed or m.user_id in roles])


def counts_for_its_group(table: Table) -> bool:
    """Of a game about to be dealt: whether anyone who has come to it may add to the group."""
    present = table.match.members.filter(in_history=True).values("user")
    editors = GroupMember.objects.filter(group=table.match.group_id, role__in=EDITORS)
    return editors.filter(user__in=present).exists()
