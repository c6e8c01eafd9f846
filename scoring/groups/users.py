"""What becomes of a user's groups and merges when the user is merged into another, or deleted.

The caller holds their locks.
"""

from scoring.groups import lifecycle, members
from scoring.matches import access
from scoring.models import GroupRole, Merge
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
        member.group.mark_changed()
    guest.merges.update(user=account)
    for column in ("kept_key", "merged_key"):
        Merge.objects.filter(**{column: f"user:{guest.pk}"}).update(
            **{column: f"user:{account.pk}"}
        )


def withdraw(user: User) -> None:
    """A group passes to another member. With none left, it is deleted as its owner would."""
    for member in user.group_memberships.select_related("group"):
        owns = member.role == GroupRole.OWNER
        heir = access.heir_of_group(member) if owns else None
        if owns and not heir:
            lifecycle.delete(member)
            continue
        access.end_links_of(member)
        members.remove(member, by=user)
        if heir:
            members.set_role(heir, GroupRole.OWNER, by=user)
        member.group.mark_changed()
