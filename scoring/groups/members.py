"""Who is in a group, and in which role."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from scoring.groups import access, limits
from scoring.groups.models import Group, GroupMember, GroupRole
from scoring.models import Kind, Match, Member, Role
from yaniv_api.accounts.models import User
from yaniv_api.core import limits as rates
from yaniv_api.core import locks
from yaniv_api.core.codes import new_code
from yaniv_api.core.error_codes import Code
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.problems import Problem

WRITERS = (Role.OWNER, Role.SCORER)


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
    elif outranks(role, member.role):
        _set_role(member, role)
    else:
        return member
    access.mark_changed(group)
    return member


def add(group: Group, user: User, role: GroupRole) -> GroupMember:
    limits.GROUPS.require_room(user.group_memberships.count())
    limits.MEMBERS.require_room(group.members.count())
    return group.members.create(user=user, role=role)


def outranks(role: str, other: str) -> bool:
    return GroupRole.values.index(role) < GroupRole.values.index(other)


def replace_codes(group: Group) -> None:
    group.write_code, group.read_code = new_code(), new_code()
    group.save()


def change_role(owner: GroupMember, user_id: UUID, role: str) -> None:
    """Making someone the owner hands the group on."""
    member = _find(owner.group, user_id)
    if member.role == role:
        return
    _require_not_owner(member)
    if role == GroupRole.OWNER:
        _set_role(owner, GroupRole.MEMBER)
    elif role == GroupRole.VIEWER:
        _end_scoring(member)
    _set_role(member, role)


def dismiss(by: GroupMember, user_id: UUID) -> None:
    if user_id != by.user_id:
        access.require_role(by, access.OWNER)
    member = _find(by.group, user_id)
    _require_not_owner(member)
    _end_scoring(member)
    member.delete()
    announce_sweep()


def scored_by(group_id: UUID, user_id: UUID) -> QuerySet[Match]:
    """The group's scorecards that a user may change in their own right."""
    return Match.objects.filter(
        group=group_id, kind=Kind.SCORECARD, members__user=user_id, members__role__in=WRITERS
    )


def _end_scoring(member: GroupMember) -> None:
    """What they scored stays in their history, but they can no longer change the group's table."""
    ids = scored_by(member.group_id, member.user_id).values_list("pk", flat=True)
    # They have seen these scorers' codes.
    recoded = [Match(pk=each, write_code=new_code()) for each in ids]
    Match.objects.bulk_update(recoded, ["write_code"], batch_size=200)
    own = Member.objects.filter(user=member.user_id, match__group=member.group_id)
    own.filter(role__in=WRITERS, match__kind=Kind.SCORECARD).update(role=Role.VIEWER)


def _set_role(member: GroupMember, role: str) -> None:
    member.role = role
    member.save(update_fields=["role"])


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
