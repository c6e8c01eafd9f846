"""Matches and their events, as the core's streams and long polls read them."""

from collections.abc import Collection, Mapping, Sequence, Set
from uuid import UUID

from scoring.matches import queries
from scoring.models import Event, GroupMember, Kind, Match, Member, Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.live.feed import Batch, StoredEvent
from yaniv_api.core.live.hub import hub

MAX_EVENTS_PER_READ = 5000


def publish(match: Match, events: Sequence[Event], same_audience: bool) -> None:
    """Tell this process's watchers of events that have just been committed.

    With `same_audience`, no member or seat changed hands, and they get the events with no read.
    """
    # A group's members come and go with no event, so who they are is read each time.
    if same_audience and not match.group_id:
        ended = match.kind == Kind.GAME and match.status == Status.FINISHED
        hub.publish(match.id, _stored(events), ended)
    else:
        hub.look_again(match.id, events[-1].seq)


class MatchFeed:
    def read(self, match_id: UUID, after: int) -> Batch:
        events = _stored(queries.events(match_id, after, MAX_EVENTS_PER_READ))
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

    def listings(self, user_ids: Collection[UUID]) -> Mapping[UUID, Set[UUID]]:
        """None without the games, whose feed builds on this one."""
        return {}


def _stored(events: Sequence[Event]) -> list[StoredEvent]:
    return [StoredEvent(e.seq, e.type, e.at, e.public, e.by_seat) for e in events]
