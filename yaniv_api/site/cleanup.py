"""Removing what has expired. Every server process does it, so no cron job is needed."""

import asyncio
import logging
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from games.notifications.attempts import KEPT_FOR
from games.notifications.models import Delivery, Endpoint
from scoring.models import Match, Status
from yaniv_api.accounts.models import DeviceLink, ResetCode, User
from yaniv_api.core.background.threads import Threads
from yaniv_api.core.db import locks
from yaniv_api.core.models import IdempotencyKey, RateWindow

logger = logging.getLogger(__name__)

INTERVAL = timedelta(hours=1)
LOBBY_LIFETIME = timedelta(days=7)
GUEST_LIFETIME = timedelta(days=30)
# A date that is wrong by a month would make everything look expired.
TIME_TO_CORRECT_A_CLOCK = timedelta(days=1)
BATCH = 50


def expired() -> dict[str, QuerySet[Any]]:
    now = timezone.now()
    long_ago = now - GUEST_LIFETIME
    guests = User.objects.filter(username=None, created_at__lt=long_ago)
    return {
        "idempotency keys": IdempotencyKey.objects.filter(expires_at__lte=now),
        "rate counts": RateWindow.objects.filter(expires_at__lte=now),
        "device links": DeviceLink.objects.filter(expires_at__lte=now),
        "reset codes": ResetCode.objects.filter(expires_at__lte=now),
        "deliveries": Delivery.objects.filter(due_at=None, created_at__lt=now - KEPT_FOR),
        "deliveries to nobody": Delivery.objects.filter(due_at__isnull=False).exclude(
            endpoint__in=Endpoint.objects.all()
        ),
        "lobbies": Match.objects.filter(status=Status.WAITING, updated_at__lt=now - LOBBY_LIFETIME),
        # What a kill left of an import or a deletion.
        "hidden matches": Match.objects.filter(
            hidden_by__isnull=False, updated_at__lt=now - INTERVAL
        ),
        "guests": guests.filter(
            memberships=None, group_memberships=None, seats=None, idempotencykey=None
        ).exclude(tokens__created_at__gte=long_ago),
    }


def remove_some(rows: QuerySet[Any]) -> int:
    """Open streams notice within the hub's next sweep."""
    # Searched outside the transaction, which on SQLite stops every other write.
    found = list(rows.values_list("pk", flat=True)[:BATCH])
    if not found:
        return 0

    def remove() -> int:
        if rows.model is Match:
            locks.hold(Match.objects.filter(rematch__in=found))  # They will no longer point there.
        # What is in use is passed over, so these locks wait for nothing and need no order.
        free = rows.model.objects.filter(pk__in=found).select_for_update(skip_locked=True)
        # Asked again under the locks: someone may just have joined the lobby, or made a match.
        _all, by_model = rows.filter(pk__in=list(free.values_list("pk", flat=True))).delete()
        return by_model.get(rows.model._meta.label, 0)

    return locks.run_and_give_way(remove)


async def keep_clean() -> None:
    threads = Threads("cleanup", 1)
    while True:
        for name, rows in expired().items():
            try:
                removed = 0
                while count := await threads.run(remove_some, rows):
                    removed += count
                if removed:
                    logger.info("Cleaned up %s: %d", name, removed)
            except Exception:
                logger.exception("Could not clean up %s", name)
        latest = timezone.now() + 2 * INTERVAL
        await asyncio.sleep(INTERVAL.total_seconds())
        if timezone.now() > latest:
            logger.warning("The time has jumped forward, so the clean-up waits for a day")
            await asyncio.sleep(TIME_TO_CORRECT_A_CLOCK.total_seconds())
