"""What becomes of a user's groups and merges when the user is merged into another, or deleted.

The caller holds their locks.
"""

from scoring.groups import access, lifecycle, members
from scoring.groups.models import GroupMember, GroupRole, Merge
from yaniv_api.accounts.models import User


def hand_over(guest: User, account: User) -> None:
    """The account gets the higher of their two roles, and keeps its own claim if it has one."""
    for member in guest.group_memberships.select_related("group"):
        if own := member.group.members.filter(user=account).first():
            own.delete()
            member.role = own.role if members.outranks(own.role, member.role) else member.role
            member.person_id = own.person_id or member.person_id
        member.user = account
        member.save()
        access.mark_changed(member.group)
    guest.merges.update(user=account)
    for column in ("kept_key", "merged_key"):
        Merge.objects.filter(**{column: f"user:{guest.pk}"}).update(
            **{column: f"user:{account.pk}"}
        )


def withdraw(user: User) -> None:
    """A group passes to another member. With none left, it is deleted as its owner would."""
    for member in user.group_memberships.select_related("group"):
        group = member.group
        others = list(group.members.exclude(user=user))
        if not others:
            lifecycle.delete(member)
            continue
        member.delete()
        if member.role == GroupRole.OWNER:
            heir = min(others, key=lambda other: _distance(member, other))
            heir.role = GroupRole.OWNER
            heir.save(update_fields=["role"])
        access.mark_changed(group)


def _distance(owner: GroupMember, other: GroupMember) -> tuple[bool, bool]:
    """A member before a viewer, and of those the owner's other browser first."""
    same_person = owner.person_id and other.person_id == owner.person_id
    return other.role == GroupRole.VIEWER, not same_person
