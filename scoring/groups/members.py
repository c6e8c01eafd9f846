"""Who is in a group, and in which role."""

from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches import access
from scoring.matches.audit import log, snapshots
from scoring.models import ChangeType, Group, GroupMember, GroupRole
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http import limits as rates
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.types import Json


def find_by_code(code: str, user: User, address: str) -> UUID:
    with rates.CODES_BY_USER.on_failure(user.pk), rates.CODES_BY_ADDRESS.on_failure(address):
        groups = Group.objects.filter(Q(write_code=code) | Q(read_code=code))
        group_id = groups.values_list("id", flat=True).first()
        if not group_id:
            raise _unknown_code()
    return group_id


def join(group_id: UUID, user: User, code: str) -> GroupMember:
    """It never lowers a role."""
    group = locks.load(Group, group_id)
    # Asked again under the lock, since the codes may have changed after the group was found.
    if not group or code not in (group.write_code, group.read_code):
        raise _unknown_code()
    role = GroupRole.MEMBER if code == group.write_code else GroupRole.VIEWER
    member = group.members.filter(user=user).first()
    if not member:
        member = add(group, user, role)
        log.note_in_group(group, user, ChangeType.MEMBER_JOINED, None, _snapshot(member))
    elif outranks(role, member.role):
        set_role(member, role, by=user)
    else:
        return member
    group.mark_changed()
    return member


def add(group: Group, user: User, role: GroupRole) -> GroupMember:
    quotas.GROUPS.require_room(user.group_memberships.count())
    quotas.MEMBERS.require_room(group.members.count())
    return group.members.create(user=user, role=role)


def outranks(role: str, other: str) -> bool:
    return GroupRole.values.index(role) < GroupRole.values.index(other)


def replace_codes(owner: GroupMember) -> None:
    access.shut_out(owner.group)
    log.note_in_group(owner.group, owner.user, ChangeType.CODES_CHANGED)


def change_role(owner: GroupMember, user_id: UUID, role: str) -> None:
    """Making someone the owner hands the group on."""
    member = _find(owner.group, user_id)
    if member.role == role:
        return
    _require_not_owner(member)
    if role == GroupRole.OWNER:
        set_role(owner, GroupRole.MEMBER, by=owner.user)
    elif role == GroupRole.VIEWER:
        access.expel(member, readers_too=False)
    set_role(member, role, by=owner.user)


def dismiss(by: GroupMember, user_id: UUID) -> None:
    member = _find(by.group, user_id)
    _require_not_owner(member)
    (access.leave if user_id == by.user_id else access.expel)(member)
    remove(member, by=by.user)


def remove(member: GroupMember, by: User) -> None:
    log.note_in_group(member.group, by, ChangeType.MEMBER_REMOVED, _snapshot(member))
    member.delete()
    announce_sweep()


def set_role(member: GroupMember, role: str, by: User) -> None:
    before, member.role = _snapshot(member), role
    member.save(update_fields=["role"])
    log.note_in_group(member.group, by, ChangeType.MEMBER_CHANGED, before, _snapshot(member))


def _snapshot(member: GroupMember) -> Json:
    return snapshots.of_member(member.user, member.role)


def _find(group: Group, user_id: UUID) -> GroupMember:
    member = group.members.filter(user=user_id).first()
    if not member:
        raise Problem(Code.NOT_FOUND, _("That person is not a member of this group."))
    return member


def _require_not_owner(member: GroupMember) -> None:
    if member.role == GroupRole.OWNER:
        detail = _("Make someone else the owner first, or delete the group.")
        raise Problem(Code.OWNER_CANNOT_LEAVE, detail)


def _unknown_code() -> Problem:
    detail = _("No group has this code. Check it, or ask for a new one.")
    return Problem.at(["code"], "unknown_code", detail, Code.UNKNOWN_CODE)
