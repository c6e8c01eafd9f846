"""PostgreSQL's side of the deadlines: a server that goes silent must not keep its locks."""

from django.db.backends.base.base import BaseDatabaseWrapper

# With `jit`, PostgreSQL can take a second to compile a history's query, and a tenth to run it.
DEADLINES = """
    SET jit = off;
    SET lock_timeout = '4s';
    SET idle_in_transaction_session_timeout = '5s';
    SET tcp_keepalives_idle = 5;
    SET tcp_keepalives_interval = 1;
    SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = '8s'
"""


def set_deadlines(connection: BaseDatabaseWrapper, **_signal: object) -> None:
    """For `connection_created`, in a server alone. A migration or a backup may take its time."""
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.connection.execute(DEADLINES)
