"""Matches and their events, as the core's streams and long polls read them."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import OuterRef, Subquery

from scoring.models import Event, Kind, Match, Member, Seat, Status
from yaniv_api.accounts.models import Token
from yaniv_api.core.live.feed import Batch, StoredEvent

MAX_EVENTS_PER_READ = 5000


class MatchFeed:
    def read(self, match_id: UUID, after: int) -> Batch:
        match = Match.objects.filter(pk=match_id).values_list("version", "kind", "status").first()
        if not match:
            return Batch(after, after, (), {})
        latest, kind, status = match
        version = min(latest, after + MAX_EVENTS_PER_READ)
        rows = Event.objects.filter(match=match_id, seq__gt=after, seq__lte=version).order_by("seq")
        events = [StoredEvent(*row) for row in rows.values_list(*StoredEvent._fields)]
        # Read last, so that nobody is sent an event from after their removal.
        audience = self._audience(match_id)
        more = version < latest
        ended = kind == Kind.GAME and status == Status.FINISHED and not more
        return Batch(after, version, events, audience, more, ended)

    def versions(self, match_ids: Collection[UUID]) -> dict[UUID, int]:
        return dict(Match.objects.filter(pk__in=match_ids).values_list("id", "version"))

    def valid_tokens(self, token_ids: Collection[UUID]) -> set[UUID]:
        tokens = Token.objects.filter(pk__in=token_ids, user__is_active=True)
        return set(tokens.values_list("id", flat=True))

    def _audience(self, match_id: UUID) -> dict[UUID, int | None]:
        seat = Seat.objects.filter(match=match_id, user=OuterRef("user")).values("number")
        members = Member.objects.filter(match=match_id).annotate(seat=Subquery(seat))
        return dict(members.values_list("user", "seat"))
