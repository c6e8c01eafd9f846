"""Django's PostgreSQL backend, on connections that notice silence. Each thread keeps its own."""

from functools import partial
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.postgresql import base
from django.db.backends.signals import connection_created
from django.db.backends.utils import CursorWrapper
from psycopg import IsolationLevel, RawCursor

from yaniv_api.core.postgresql import sessions

PREPARE_AFTER_USES = 2
# PostgreSQL's side of the deadlines: a server that goes silent must not keep its locks.
SERVER_TIMEOUTS = """
    SET lock_timeout = '4s';
    SET idle_in_transaction_session_timeout = '{idle_seconds}s';
    SET tcp_keepalives_idle = 5;
    SET tcp_keepalives_interval = 1;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '8s'
"""


class DatabaseWrapper(base.DatabaseWrapper):
    isolation_level = IsolationLevel.READ_COMMITTED

    def get_new_connection(self, conn_params: dict[str, Any]) -> sessions.Session:
        # Only `prepared_cursor` heeds the threshold: Django's own cursors prepare nothing.
        return sessions.connect(conn_params | {"prepare_threshold": PREPARE_AFTER_USES})

    def prepared_cursor(self) -> CursorWrapper:
        """Takes `$1` for `%s`. PostgreSQL plans a statement that it often runs only once."""
        self.close_if_health_check_failed()
        self.ensure_connection()
        with self.wrap_database_errors:
            cursor: CursorWrapper = self._prepare_cursor(RawCursor(self.connection))  # type: ignore[attr-defined]
        return cursor

    def is_usable(self) -> bool:
        """Asked before each request's first query. Django's own answer costs a round trip."""
        session = self.connection
        return bool(session and not session.closed and not session.is_stale)


def set_server_timeouts(
    connection: BaseDatabaseWrapper, idle_seconds: int = 5, **_signal: object
) -> None:
    """Only a server sets them. A migration or a backup may take its time."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.connection.execute(SERVER_TIMEOUTS.format(idle_seconds=idle_seconds))


def connect_for_each_request() -> None:
    """For a process that is seldom asked, and so would be the last to hear of a restart.

    Its requests compute a great deal, so its transactions may be idle for longer.
    """
    connections[DEFAULT_DB_ALIAS].settings_dict["CONN_MAX_AGE"] = 0
    connection_created.connect(partial(set_server_timeouts, idle_seconds=30), weak=False)
