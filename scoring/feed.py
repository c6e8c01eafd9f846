"""Matches and their events, as the core's streams and long polls read them."""

from collections.abc import Collection
from uuid import UUID

from scoring import queries
from scoring.groups.models import GroupMember
from scoring.models import Kind, Match, Member, Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.live.feed import Batch, StoredEvent

MAX_EVENTS_PER_READ = 5000


class MatchFeed:
    def read(self, match_id: UUID, after: int) -> Batch:
        events = [
            StoredEvent(each.seq, each.type, each.at, each.public, each.by_seat)
            for each in queries.events(match_id, after, MAX_EVENTS_PER_READ)
        ]
        # Read last, so that nobody is sent an event from after their removal.
        audience = queries.audience(match_id)
        if not audience:
            return Batch(after, after, (), {})
        version = events[-1].seq if events else min(after, audience.version)
        more = version < audience.version
        ended = audience.kind == Kind.GAME and audience.status == Status.FINISHED and not more
        return Batch(after, version, events, audience.seats, more, ended)

    def versions(self, match_ids: Collection[UUID]) -> dict[UUID, int]:
        return dict(Match.objects.filter(pk__in=match_ids).values_list("id", "version"))

    def valid_tokens(self, token_ids: Collection[UUID]) -> set[UUID]:
        tokens = Token.objects.filter(pk__in=token_ids, user__is_active=True)
        return set(tokens.values_list("id", flat=True))

    def admitted(self, match_ids: Collection[UUID]) -> set[tuple[UUID, UUID]]:
        own = Member.objects.filter(match__in=match_ids).values_list("match", "user")
        in_groups = GroupMember.objects.filter(group__matches__in=match_ids).order_by()
        return set(own.union(in_groups.values_list("group__matches", "user"), all=True))
