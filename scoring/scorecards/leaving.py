"""Letting go of a match for good, so that it does not come back into a history by another way."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from scoring.matches import membership
from scoring.matches.loaded import LoadedMatch
from scoring.matches.locking import changing
from scoring.models import GroupMember, LeftOut, Match, Member
from scoring.scorecards import sharing
from yaniv_api.accounts.models import User
from yaniv_api.core.db import locks


@contextmanager
def for_good(loaded: LoadedMatch, user: User) -> Iterator[None]:
    """Around their leaving it. Their imported copies go too, and no claim brings it back."""
    match = loaded.match
    copies = Match.objects.filter(origin_id=match.origin_id or match.id, members__user=user)
    copy_ids = list(copies.exclude(pk=match.id).values_list("pk", flat=True))
    locks.hold(Match.objects.filter(pk__in=copy_ids))
    yield
    in_group = GroupMember.objects.filter(group=match.group_id, user=user)
    if match.pk and match.group_id and (member := in_group.first()):
        LeftOut.objects.get_or_create(match=match, member=member)
    for copy_id in copy_ids:
        with changing(copy_id, by=user) as copy:
            if copy:
                leave(copy, user.pk)


def leave(loaded: LoadedMatch, user_id: UUID) -> None:
    """Their seat stays theirs, so that nobody else's statistics change."""
    if not loaded.own_role_of(user_id):
        return
    if not other_keepers(loaded, user_id) and not loaded.match.group_id:
        loaded.delete()
    else:
        sharing.pass_on(loaded, user_id)
        membership.remove(loaded, user_id)


def other_keepers(loaded: LoadedMatch, user_id: UUID) -> list[Member]:
    return [each for each in loaded.members if each.in_history and each.user_id != user_id]
