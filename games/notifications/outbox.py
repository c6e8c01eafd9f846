"""Storing what is owed, in the transaction of the change that causes it.

`Match.subscribed` remembers what anyone wanted to hear of a match, so that any other change costs
no query. Whatever could add to that makes it null, and the next change then looks again.
"""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import Invitation
from games.notifications.models import Delivery, Endpoint, Type
from games.notifications.notices import about, data_of, notices_of, topic_of
from games.services.wakeup import Wakeup
from scoring.api.following import SCOPES
from scoring.matches.loaded import LoadedMatch
from scoring.models import Group, GroupMember, Kind, Match, Member, Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.db import locks
from yaniv_api.core.http.routes import READ

# Whoever sat down or dealt is still on their way to the table, and needs no push.
TIME_TO_ARRIVE = timedelta(seconds=8)

sender_wakeup = Wakeup()


def may_read(token: Token, kind: str) -> bool:
    return token.scopes is None or not {READ, SCOPES[Kind(kind)]}.isdisjoint(token.scopes)


def may_owe(loaded: LoadedMatch) -> bool:
    """Whether anyone might want to hear of its unsaved events. It runs no query."""
    topics = loaded.match.subscribed
    return any(topics is None or notice.topic in topics for notice in notices_of(loaded))


def owe_changes(loaded: LoadedMatch) -> None:
    match = loaded.match
    if may_owe(loaded):
        wanted = {each: _topics(each, loaded) for each in _endpoints_of(_audience(match))}
        match.subscribed = sorted(set[str]().union(*wanted.values()))
        owed = []
        for notice in notices_of(loaded):
            told = [endpoint for endpoint, topics in wanted.items() if notice.topic in topics]
            data = data_of(loaded, notice) if told else {}
            owed += [
                Delivery(endpoint=e, match_id=match.id, type=notice.type, data=data) for e in told
            ]
        for each in owed:
            if each.endpoint.is_push and _has_just_begun(loaded):
                each.due_at = each.created_at + TIME_TO_ARRIVE
        store(owed)
    if match.status == Status.FINISHED:
        match.subscribed = None  # `look_again` passes over it, and it may yet be reopened.


def owe_invitation(loaded: LoadedMatch, invitation: Invitation) -> None:
    sender = {"id": str(invitation.sender_id), "name": invitation.sender.name}
    data = about(loaded) | {"invitation": str(invitation.pk), "sender": sender}
    store(
        Delivery(endpoint=each, match_id=loaded.id, type=Type.INVITED, data=data)
        for each in _endpoints_of(Q(token__user__invitations=invitation))
        if Type.INVITED in each.events
    )


def store(deliveries: Iterable[Delivery]) -> None:
    if Delivery.objects.bulk_create(deliveries):
        transaction.on_commit(partial(sender_wakeup.ring_by, timezone.now()))


def look_again(user_id: UUID) -> None:
    """They have a new endpoint, or have come by matches other than through joining each."""
    if not _endpoints_of(Q(token__user=user_id)).exists():
        return
    groups = Group.objects.filter(members__user=user_id)
    unfinished = Match.objects.exclude(status=Status.FINISHED)
    theirs = [unfinished.filter(members__user=user_id), unfinished.filter(group__in=groups)]
    locks.hold(*theirs, groups)
    for matches in theirs:
        # The time outdates every process's copy of a game.
        matches.filter(subscribed__isnull=False).update(subscribed=None, updated_at=timezone.now())


def _audience(match: Match) -> Q:
    users = Member.objects.filter(match=match).values("user")
    if match.group_id:
        users = users.union(
            GroupMember.objects.filter(group=match.group_id).order_by().values("user")
        )
    return Q(token__user__in=users)


def _endpoints_of(users: Q) -> QuerySet[Endpoint]:
    return Endpoint.objects.filter(users, disabled_reason="").select_related("token")


def _topics(endpoint: Endpoint, loaded: LoadedMatch) -> set[str]:
    token, kind = endpoint.token, loaded.match.kind
    plays = kind == Kind.GAME and loaded.seat_of(token.user_id)
    if not may_read(token, kind) or (endpoint.is_push and not plays):
        return set()
    return {topic_of(type, token.user_id) for type in endpoint.events}


def _has_just_begun(loaded: LoadedMatch) -> bool:
    game = loaded.match.game
    return game.round_number == 1 and len(game.round.turns) < len(loaded.seats)
