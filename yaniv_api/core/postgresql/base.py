"""Django's PostgreSQL backend, on connections that notice silence. Each thread keeps its own."""

from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.postgresql import base
from psycopg import IsolationLevel

from yaniv_api.core.postgresql import sessions

# PostgreSQL's side of the deadlines: a server that goes silent must not keep its locks.
SERVER_TIMEOUTS = """
    SET lock_timeout = '4s';
    SET idle_in_transaction_session_timeout = '5s';
    SET tcp_keepalives_idle = 5;
    SET tcp_keepalives_interval = 1;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '8s'
"""


class DatabaseWrapper(base.DatabaseWrapper):
    isolation_level = IsolationLevel.READ_COMMITTED

    def get_new_connection(self, conn_params: dict[str, Any]) -> sessions.Session:
        return sessions.connect(conn_params)

    def is_usable(self) -> bool:
        """Asked before each request's first query. Django's own answer costs a round trip."""
        session = self.connection
        return bool(session and not session.closed and not session.is_stale)


def set_server_timeouts(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    """Only a server sets them. A migration or a backup may take its time."""
    if connection.vendor == "postgresql":
        connection.connection.execute(SERVER_TIMEOUTS, prepare=False)
