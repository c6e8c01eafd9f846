"""A PostgreSQL `LISTEN` that outlives its connections."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from dataclasses import dataclass, field
from selectors import EVENT_READ, DefaultSelector
from typing import Any

import psycopg
from psycopg import pq

logger = logging.getLogger(__name__)
RETRY_SECONDS = 1
# How often the connection is asked for a sign of life, and how long it has to give one.
PING_SECONDS = 2


@dataclass
class Listener:
    """It has a thread, since psycopg's async mode refuses the event loop that Windows has."""

    options: dict[str, Any]
    channel: str
    receive: Callable[[str], None]
    # Called whenever it begins to listen: what was sent until then is lost.
    catch_up: Callable[[], None]
    _stop: threading.Event = field(default_factory=threading.Event)

    async def run(self) -> None:
        failure: Future[None] = Future()
        failure.set_running_or_notify_cancel()
        # A daemon, so that stopping the server does not wait for a database that is silent.
        threading.Thread(target=self._keep_on, args=[failure], name="listener", daemon=True).start()
        try:
            await asyncio.wrap_future(failure)
        finally:
            self._stop.set()

    def _keep_on(self, failure: Future[None]) -> None:
        while not self._stop.is_set():
            try:
                with closing(psycopg.connect(**self.options)) as connection:
                    self._listen(connection.pgconn)
            except psycopg.Error as error:
                logger.warning("Not listening for changes: %s", error)
                self._stop.wait(RETRY_SECONDS)
            except Exception as error:
                failure.set_exception(error)
                return

    def _listen(self, wire: pq.abc.PGconn) -> None:
        """After a failover the old connection may only go silent, so it is pinged.

        This drives libpq itself, because `execute` has no deadline.
        """
        next_ping, listening = time.monotonic(), False
        with DefaultSelector() as selector:
            selector.register(wire.socket, EVENT_READ)
            while not self._stop.is_set():
                if time.monotonic() >= next_ping:
                    if wire.transaction_status == pq.TransactionStatus.ACTIVE:
                        raise psycopg.OperationalError("the database has gone silent")
                    wire.send_query(f"LISTEN {self.channel}".encode())  # A repeat does no harm.
                    next_ping = time.monotonic() + PING_SECONDS
                selector.select(next_ping - time.monotonic())
                wire.consume_input()
                while not wire.is_busy() and (answer := wire.get_result()):
                    if answer.status != pq.ExecStatus.COMMAND_OK:
                        raise psycopg.OperationalError(answer.get_error_message())
                    if not listening:
                        listening = True
                        self.catch_up()
                while notification := wire.notifies():
                    self.receive(notification.extra.decode())
