"""Matches and their events, as the core's streams and long polls read them."""

from collections.abc import Collection, Mapping, Set
from uuid import UUID

from django.db.models import F, FilteredRelation, Q

from scoring.models import Event, GroupMember, Kind, Match, Member, Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.live.feed import Batch, StoredEvent

MAX_EVENTS_PER_READ = 5000


class MatchFeed:
    def read(self, match_id: UUID, after: int) -> Batch:
        wanted = Event.objects.filter(match=match_id, seq__gt=after).order_by("seq")
        rows = wanted.values_list(*StoredEvent._fields)[:MAX_EVENTS_PER_READ]
        events = list(map(StoredEvent._make, rows))
        # Read last, so that nobody is sent an event from after their removal.
        own_seat = FilteredRelation("seats", condition=Q(seats__user=F("members__user")))
        members = (
            Match.objects.filter(pk=match_id)
            .annotate(seat=own_seat)
            .values_list("members__user", "seat__number", "group", "version", "kind", "status")
        )
        if not members:
            return Batch(after, after, (), {})
        _user, _seat, group_id, latest, kind, status = members[0]
        audience = {user: seat for user, seat, *_match in members if user}
        if group_id:
            in_group = GroupMember.objects.filter(group=group_id).values_list("user", flat=True)
            audience = dict.fromkeys(in_group) | audience
        version = events[-1].seq if events else min(after, latest)
        more = version < latest
        ended = kind == Kind.GAME and status == Status.FINISHED and not more
        return Batch(after, version, events, audience, more, ended)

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
