"""All that one user's stream is about: their games and their invitations."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.services import invitations
from games.view import present_invitations, present_summary
from scoring.matches.feed import MatchFeed
from scoring.models import Match, Member
from yaniv_api.core.types import Json

# A game can be joined and finished between two looks, so each look takes in the games that have
# ended since the last. This allows for slow commits, and for servers whose clocks differ.
OVERLAP = timedelta(minutes=1)


@dataclass(frozen=True)
class Listing:
    at: datetime = field(default_factory=timezone.now)
    game_ids: Set[UUID] = frozenset()
    invitation_ids: Set[UUID] = frozenset()


@dataclass(frozen=True)
class Changes:
    """What a listing has that the one before did not, and what it has lost."""

    listing: Listing
    games: list[Json]
    invitations: list[Json]
    ended_invitations: Set[UUID]


def read_changes(user_id: UUID, before: Listing, watched: Collection[UUID] = ()) -> Changes:
    """A `watched` game stays listed however long ago it ended, so long as it is theirs."""
    now = max(timezone.now(), before.at)
    mine = _memberships([user_id], _recent(before.at) | Q(match__in=watched))
    game_ids = set(mine.values_list("match", flat=True))
    matches = Match.objects.filter(pk__in=game_ids - before.game_ids).order_by("-played_at", "-id")
    games = [
        present_summary(match, list(match.seats.all()), user_id)
        for match in matches.select_related("game").prefetch_related("seats")
    ]
    pending = invitations.pending_for(user_id).order_by("-created_at", "-id")
    invitation_ids = set(pending.values_list("id", flat=True))
    arrived = pending.filter(pk__in=invitation_ids - before.invitation_ids)
    return Changes(
        Listing(now, game_ids, invitation_ids),
        games,
        present_invitations(arrived, user_id),
        before.invitation_ids - invitation_ids,
    )


class GameFeed(MatchFeed):
    def listings(self, user_ids: Collection[UUID]) -> Mapping[UUID, Set[UUID]]:
        games = _memberships(user_ids, _recent(timezone.now())).values_list("user", "match")
        found = defaultdict(set)
        for user_id, listed in [*games, *invitations.pending_for_each(user_ids)]:
            found[user_id].add(listed)
        return found


def _recent(since: datetime) -> Q:
    return Q(match__finished_at=None) | Q(match__finished_at__gte=since - OVERLAP)


def _memberships(user_ids: Collection[UUID], which: Q) -> QuerySet[Member]:
    return Member.objects.filter(which, user__in=user_ids, match__game__isnull=False)
