"""The loop, one in each server process, that sends what is owed. No call waits for another."""

import asyncio
import logging
from collections import Counter
from uuid import UUID

from django.db import Error as DatabaseError

from games.notifications import attempts
from games.notifications.models import Delivery
from games.notifications.outbox import sender_wakeup
from yaniv_api.core.background.threads import Threads
from yaniv_api.core.text import first_line

logger = logging.getLogger(__name__)

LONGEST_SLEEP_SECONDS = 1.0


class Sender:
    def __init__(self) -> None:
        self._thread = Threads("sender", 1)
        self._calls = Counter[UUID]()

    async def run(self) -> None:
        self._calls.clear()
        async with asyncio.TaskGroup() as calls:
            while True:
                claimed, more = await self._claim()
                for delivery in claimed:
                    self._calls[delivery.endpoint_id] += 1
                    calls.create_task(self._send(delivery))
                await sender_wakeup.sleep(0 if more else LONGEST_SLEEP_SECONDS)

    async def _claim(self) -> tuple[list[Delivery], bool]:
        try:
            return await self._thread.run(attempts.claim, +self._calls)
        except DatabaseError as error:
            _report(error)
            return [], False

    async def _send(self, delivery: Delivery) -> None:
        # Only now, since their libraries take 17 MB that most servers never need.
        from games.notifications import calling, preparing

        try:
            if request := await self._thread.run(preparing.prepare, delivery):
                await self._thread.run(attempts.record, delivery, await calling.post(request))
        except DatabaseError as error:
            _report(error)
        except Exception:
            # Its lease runs out and it is tried again. The others carry on meanwhile.
            logger.exception("Could not send delivery %s", delivery.pk)
        finally:
            self._calls -= Counter([delivery.endpoint_id])
            sender_wakeup.ring_within(0)


def _report(error: DatabaseError) -> None:
    logger.warning("The sender cannot use the database: %s", first_line(error))
