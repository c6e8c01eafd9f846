"""Connections that notice when PostgreSQL has gone silent.

TCP's timeouts catch a dead route, but a proxy or a frozen server still acknowledges packets. A
plain deadline would catch those, and end every long import too. So a connection that hears nothing
asks the server, over a new one, whether its session is still at work.
"""

import math
import secrets
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

T = TypeVar("T")

QUIET_SECONDS = 1
RETRY_SECONDS = 0.5
AT_WORK = """
    SELECT FROM pg_stat_activity
    WHERE application_name = %s AND wait_event_type IS DISTINCT FROM 'Client'
"""
END_SESSIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE application_name = ANY(%s) AND usename = current_user
"""


class Outage:
    """What one thread has found out, so that the others need not wait to find it out too."""

    def __init__(self) -> None:
        self.lost_at = -math.inf
        # Zero while the database takes connections.
        self.retry_at = 0.0
        # The server may not have heard that these were closed, and would keep their locks.
        self.abandoned: set[str] = set()


outage = Outage()


class Session(psycopg.Connection[Any]):
    # Empty in a session that only asks after another.
    name = ""
    options: dict[str, Any]
    opened_at = math.inf

    @property
    def is_stale(self) -> bool:
        """Connections are seldom lost one at a time, so none from before a loss is trusted."""
        return self.opened_at <= outage.lost_at

    def wait(self, gen: PQGen[T], *args: Any, **kwargs: Any) -> T:
        try:
            return super().wait(self._unless_silent(gen), *args, **kwargs)
        except psycopg.Error as error:
            # After a failover, the old primary may live on as a standby.
            demoted = isinstance(error, psycopg.errors.ReadOnlySqlTransaction)
            if (self.closed or demoted) and self.name and not self.is_stale:
                outage.lost_at = time.monotonic()
            raise

    def close(self) -> None:
        if self.is_stale:
            outage.abandoned.add(self.name)
        super().close()

    def _unless_silent(self, steps: PQGen[T]) -> PQGen[T]:
        """psycopg resumes this when the socket is ready, and ten times a second when it is not."""
        try:
            wanted, heard_at = next(steps), time.monotonic()
            while True:
                ready = yield wanted
                if not ready and time.monotonic() - heard_at > QUIET_SECONDS:
                    # A session that has just answered is not at work either, so look once more.
                    if not self._is_at_work() and not (ready := (yield wanted)):
                        self.pgconn.finish()
                        raise psycopg.OperationalError("the connection has gone silent")
                    heard_at = time.monotonic()
                if ready:
                    heard_at = time.monotonic()
                wanted = steps.send(ready)
        except StopIteration as done:
            return done.value  # type: ignore[no-any-return]

    def _is_at_work(self) -> bool:
        if self.is_stale or not self.name:
            return False
        info = self.info
        same_server = {"host": info.host, "hostaddr": info.hostaddr, "port": info.port}
        try:
            with _open(self.options | same_server) as other:
                return bool(other.execute(AT_WORK, [self.name]).rowcount)
        except psycopg.OperationalError:
            return False


def connect(options: dict[str, Any]) -> Session:
    """The session is in autocommit mode."""
    name = f"{options.get('application_name', 'yaniv')[:40]} {secrets.token_hex(6)}"
    session = _open(options | {"application_name": name})
    session.name, session.options, session.opened_at = name, options, time.monotonic()
    if abandoned := outage.abandoned.copy():
        session.execute(END_SESSIONS, [list(abandoned)])
        outage.abandoned -= abandoned
    return session


def _open(options: dict[str, Any]) -> Session:
    """In an outage, one thread at a time waits to connect and the rest are refused at once."""
    if outage.retry_at:
        if time.monotonic() < outage.retry_at:
            raise psycopg.OperationalError("the last attempt to connect failed")
        outage.retry_at = time.monotonic() + float(options["connect_timeout"])
    options = options | {"autocommit": True}
    try:
        session = Session.connect(**options)
    except psycopg.OperationalError:
        outage.retry_at = time.monotonic() + RETRY_SECONDS
        raise
    outage.retry_at = 0
    return session
