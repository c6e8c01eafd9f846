"""Claiming what is due, and noting how each attempt went."""

import random
from collections import Counter
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.notifications.models import Delivery, DisabledReason, Endpoint, Failure, State, Type
from yaniv_api.core.times import in_json

ATTEMPT_SECONDS = 10
# If the server that claimed a delivery dies, it falls due again after this long.
LEASE = timedelta(seconds=2 * ATTEMPT_SECONDS)
CLAIMED_AT_ONCE = 50
# In each process. Past half of the total, an endpoint gets one call, so that there is room for all.
MOST_CALLS, MOST_CALLS_TO_ONE = 1000, 8

# Each wait is twice the last.
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(days=1)
MAX_ATTEMPTS = 16
# An endpoint is switched off once this many attempts have failed, over this long, with no success.
MAX_FAILURES, MAX_FAILING = 10, timedelta(days=1)
MAX_WAITING = 10_000
KEPT_FOR = timedelta(days=3)


class Request(NamedTuple):
    url: str
    headers: dict[str, str]
    body: bytes


class Outcome(NamedTuple):
    status: int | None = None
    error: Failure | None = None
    retry_after: int = 0


def claim(calls: Counter[UUID]) -> tuple[list[Delivery], bool]:
    """What to send now, given the calls under way to each endpoint, and whether more is due."""
    now, calls = timezone.now(), calls.copy()
    # The join leaves out those of an endpoint that has been deleted.
    due = Delivery.objects.filter(due_at__lte=now, endpoint__created_at__isnull=False)
    busy = [id for id in calls if not _has_room(calls, id)]
    oldest = due.exclude(endpoint__in=busy).order_by("due_at")[:CLAIMED_AT_ONCE]
    found, chosen = list(oldest.values_list("pk", "endpoint")), []
    for id, endpoint_id in found:
        if _has_room(calls, endpoint_id):
            calls[endpoint_id] += 1
            chosen.append(id)
    if not chosen:
        return [], False
    with transaction.atomic():
        free = due.filter(pk__in=chosen).select_for_update(skip_locked=True, of=["self"])
        claimed = list(free.select_related("endpoint__token__user").order_by("due_at"))
        Delivery.objects.filter(pk__in=[each.pk for each in claimed]).update(due_at=now + LEASE)
    return claimed, len(found) == CLAIMED_AT_ONCE


def record(delivery: Delivery, outcome: Outcome) -> None:
    now, endpoint = timezone.now(), delivery.endpoint
    delivery.attempts.append({"at": in_json(now), "status": outcome.status, "error": outcome.error})
    health = Endpoint.objects.filter(pk=endpoint.pk)
    if outcome.status and 200 <= outcome.status < 300:
        end(delivery, State.DELIVERED)
        health.filter(failures__gt=0).update(failures=0, failing_since=None)
    else:
        if len(delivery.attempts) >= MAX_ATTEMPTS or delivery.type == Type.TEST:
            end(delivery, State.FAILED)
        else:
            put_off(delivery, _wait(len(delivery.attempts), outcome.retry_after))
        health.update(failures=F("failures") + 1, failing_since=Coalesce("failing_since", now))
    if reason := _reason_to_stop(endpoint, outcome, now):
        _switch_off(endpoint, reason)


def put_off(delivery: Delivery, wait: timedelta) -> None:
    _change(delivery, due_at=timezone.now() + wait)


def end(delivery: Delivery, state: State) -> None:
    if delivery.endpoint.is_push:  # Nobody can list them.
        Delivery.objects.filter(pk=delivery.pk).delete()
    else:
        _change(delivery, state=state, due_at=None, data={})


def _change(delivery: Delivery, **changes: object) -> None:
    """Not if another server has ended it, after this one's lease ran out."""
    waiting = Delivery.objects.filter(pk=delivery.pk, state=State.WAITING)
    waiting.update(attempts=delivery.attempts, **changes)


def _has_room(calls: Counter[UUID], endpoint_id: UUID) -> bool:
    total = calls.total()
    share = MOST_CALLS_TO_ONE if total < MOST_CALLS / 2 else 1
    return total < MOST_CALLS and calls[endpoint_id] < share


def _wait(attempts: int, retry_after: int) -> timedelta:
    backed_off: timedelta = FIRST_WAIT * 2 ** (attempts - 1) * random.uniform(1, 1.2)
    return min(max(backed_off, timedelta(seconds=retry_after)), LONGEST_WAIT)


def _reason_to_stop(endpoint: Endpoint, outcome: Outcome, now: datetime) -> DisabledReason | None:
    if outcome.status == 410 or (endpoint.is_push and outcome.status == 404):
        return DisabledReason.GONE
    hopeless = {"failures__gte": MAX_FAILURES, "failing_since__lte": now - MAX_FAILING}
    if endpoint.failures and Endpoint.objects.filter(pk=endpoint.pk, **hopeless).exists():
        return DisabledReason.FAILING
    if endpoint.deliveries.filter(due_at__isnull=False)[MAX_WAITING:].exists():
        return DisabledReason.BACKLOG
    return None


def _switch_off(endpoint: Endpoint, reason: DisabledReason) -> None:
    """A push subscription just ends, and the browser makes a new one at its next visit."""
    itself = Endpoint.objects.filter(pk=endpoint.pk)
    if endpoint.is_push:
        itself.delete()
        return
    itself.update(disabled_reason=reason)
    waiting = endpoint.deliveries.filter(due_at__isnull=False)
    waiting.update(state=State.FAILED, due_at=None, data={})
