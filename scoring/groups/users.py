"""What becomes of a user's groups and merges when the user is merged into another, or deleted.

The caller holds their locks.
"""

from scoring.groups import lifecycle, members
from scoring.matches import access
from scoring.models import Group, GroupRole, Merge, PastClaim
from scoring.people.identities import identity_of
from scoring.people.roster import Roster
from yaniv_api.accounts.models import User


def hand_over(guest: User, account: User) -> None:
    """The account gets the higher of their two roles, and keeps its own claim if it has one."""
    for member in guest.group_memberships.select_related("group"):
        if own := member.group.members.filter(user=account).first():
            own.left_out.update(member=member)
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
            _keep_identities(member.group)
            lifecycle.delete(member)
            continue
        if member.person_id:
            PastClaim.objects.create(person_id=member.person_id, former_user=user.pk)
        access.end_links_of(member)
        members.remove(member, by=user)
        if heir:
            members.set_role(heir, GroupRole.OWNER, by=user)
        member.group.mark_changed()


def _keep_identities(group: Group) -> None:
    """Those who keep its matches must still know who is who in them."""
    roster = Roster(group)
    for person in roster.people.values():
        person.seats.update(identity=identity_of(roster.counts_as(person).player_key))
