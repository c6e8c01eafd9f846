"""What each role may do in a group."""

from collections.abc import Collection
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import Group, GroupMember, GroupRole
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

OWNER = (GroupRole.OWNER,)
EDITORS = (*OWNER, GroupRole.MEMBER)
EVERYONE = (*EDITORS, GroupRole.VIEWER)


def admit(user_id: UUID, group_id: UUID, roles: Collection[GroupRole] = EVERYONE) -> GroupMember:
    """The user's place in the group, with the group itself."""
    found = GroupMember.objects.filter(group=group_id, user=user_id).select_related("group", "user")
    member = found.first()
    if not member:
        raise Problem.not_found()
    require_role(member, roles)
    return member


def require_role(member: GroupMember, roles: Collection[GroupRole]) -> None:
    if member.role in roles:
        return
    if GroupRole.MEMBER in roles:
        detail = _("You can only view this group. Ask for a member's link to change it.")
    else:
        detail = _("Only the owner of this group can do that.")
    raise Problem(Code.FORBIDDEN, detail)


def enter(user_id: UUID, group_id: UUID, roles: Collection[GroupRole] = EDITORS) -> GroupMember:
    """Lock the group, and only then see whether the user may change it."""
    locks.load(Group, group_id)
    return admit(user_id, group_id, roles)
