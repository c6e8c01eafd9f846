"""What follows from saying "I am Ana" in a group. Like a role, it is worked out each time."""

from collections.abc import Collection, Sequence
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from scoring.models import GroupMember, LeftOut, Member, Merge, Seat
from scoring.people.identities import join, with_linked


def claimed_people(user_id: UUID) -> set[UUID]:
    """In all their groups, with anyone who is merged with them."""
    members = GroupMember.objects.filter(user=user_id).exclude(person=None)
    claimed = {f"person:{each}" for each in members.values_list("person", flat=True)}
    if not claimed:
        return set()
    merges = Merge.objects.filter(group__in=members.values("group"))
    heads = join(merges.values_list("kept_key", "merged_key"))
    return {UUID(key.removeprefix("person:")) for key in with_linked(claimed, heads)}


def own_seat(seats: Sequence[Seat], user_id: UUID, people: Collection[UUID]) -> int | None:
    """The one that they played or claimed, or else that of one of their `claimed_people`."""
    own = [seat for seat in seats if seat.user_id == user_id]
    own += [seat for seat in seats if seat.person_id in people]
    return own[0].number if own else None


def own_matches(user_id: UUID, people: Collection[UUID]) -> QuerySet[Any]:
    """The ids of a user's history: their memberships, and where their `claimed_people` sat."""
    left_out = LeftOut.objects.filter(member__user=user_id).values("match")
    sat = Seat.objects.filter(person__in=people, absent=False, match__hidden_by=None)
    joined = Member.objects.filter(user=user_id, in_history=True)
    return joined.values("match").union(sat.exclude(match__in=left_out).order_by().values("match"))
