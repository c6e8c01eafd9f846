"""Who gets a right when its holder goes, and who is brought along to a rematch."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When

from scoring.matches.access.groups import EDITORS
from scoring.matches.access.matches import is_editor, require_not_lapsed
from scoring.matches.loaded import LoadedMatch
from scoring.models import GroupMember, GroupRole, Match, Member, Role


class Rematch(NamedTuple):
    group_id: UUID | None
    members: list[Member]


def may_own(loaded: LoadedMatch, user_id: UUID) -> bool:
    """An owner from outside could take a group's scorecard out of it."""
    return not loaded.match.group_id or is_editor(loaded, user_id)


def heirs_of(matches: QuerySet[Match], owner_id: UUID) -> QuerySet[Member]:
    """For each, the first scorer to have joined, or outside a group a viewer if there is none."""
    edits = GroupMember.objects.filter(
        group=OuterRef("match__group"), user=OuterRef("user"), role__in=EDITORS
    )
    able = Member.objects.filter(
        Q(match__group=None) | Q(Exists(edits), role=Role.SCORER), match=OuterRef("pk")
    ).exclude(user=owner_id)
    first = able.order_by(Case(When(role=Role.SCORER, then=0), default=1), "id").values("pk")[:1]
    return Member.objects.filter(pk__in=matches.values_list(Subquery(first)))


def heir_of_group(owner: GroupMember) -> GroupMember | None:
    """The first member to have joined, or a viewer if there is none."""
    others = owner.group.members.exclude(user=owner.user_id).select_related("user")
    return min(others, key=lambda other: other.role == GroupRole.VIEWER, default=None)


def plan_rematch(loaded: LoadedMatch, asker_id: UUID) -> Rematch:
    """It stays in the group while someone at the table may add to that, less those who left it."""
    if not (group_id := loaded.match.group_id):
        return Rematch(None, loaded.members)
    at_table = [asker_id, *(member.user_id for member in loaded.members)]
    in_group = GroupMember.objects.filter(group=group_id, user__in=at_table)
    roles = dict(in_group.values_list("user", "role"))
    if not any(role in EDITORS for role in roles.values()):
        return Rematch(None, loaded.members)
    require_not_lapsed(loaded, asker_id)
    return Rematch(group_id, [m for m in loaded.members if not m.lapsed or m.user_id in roles])


def counts_for_its_group(loaded: LoadedMatch) -> bool:
    """Of a game about to be dealt: whether anyone who has come to it may add to the group."""
    present = loaded.match.members.filter(in_history=True).values("user")
    editors = GroupMember.objects.filter(group=loaded.match.group_id, role__in=EDITORS)
    return editors.filter(user__in=present).exists()
