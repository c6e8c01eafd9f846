"""What `Table.emit` and `Table.save` do, for thousands of locked matches at once."""

from collections.abc import Sequence

from django.db.models import F, QuerySet
from django.utils import timezone

from scoring.models import Event, Match, Status
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.types import Json


def emit(matches: QuerySet[Match], type: str, data: Json, **changes: object) -> None:
    now = timezone.now()
    events = [
        Event(match_id=match_id, seq=version + 1, type=type, at=now, public=data)
        for match_id, version in matches.values_list("id", "version")
    ]
    if events:
        Event.objects.bulk_create(events)
        matches.update(version=F("version") + 1, updated_at=now, **changes)
        announce_sweep()


def replace_codes(matches: QuerySet[Match], names: Sequence[str]) -> None:
    """A finished match gets no event, or a group's history would grow with each removal."""
    ids = matches.values_list("pk", flat=True)
    Match.objects.bulk_update([Match(pk=id) for id in ids], names, batch_size=200)
    emit(matches.exclude(status=Status.FINISHED), "codes_changed", {})
