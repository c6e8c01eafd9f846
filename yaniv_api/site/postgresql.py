"""What a start needs of PostgreSQL: a session of its own, and its turn to migrate."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from django.core.management import CommandError
from django.db import connection

logger = logging.getLogger(__name__)

# Any number will do, so long as every release uses the same one.
MIGRATION_LOCK = int.from_bytes(b"yaniv")
LOOK_EVERY_SECONDS = 1
Session = psycopg.Connection[tuple[Any, ...]]


@contextmanager
def turn_to_migrate() -> Iterator[None]:
    with _connect() as holder, _connect() as watcher:
        if holder.info.parameter_status("server_encoding") != "UTF8":
            raise CommandError("Names need a UTF8 database. Create it with: createdb -E UTF8")
        _refuse_shared_sessions(holder, watcher)
        with _reporting_waits(watcher, [_process_of(holder), _process_of(connection.connection)]):
            holder.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            yield


def _connect() -> Session:
    session = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    session.prepare_threshold = None  # Behind a pooler it would fail before it could say why.
    return session


def _process_of(session: Session) -> int:
    ((process,),) = session.execute("SELECT pg_backend_pid()")
    return int(process)


def _refuse_shared_sessions(*sessions: Session) -> None:
    """A pooler in transaction mode gives both the same process, or one of them several."""
    first, second = ({_process_of(session) for _try in range(5)} for session in sessions)
    if first & second or len(first | second) > 2:
        raise CommandError(
            "DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer, where LISTEN "
            "and locks do not work. Use the database's direct address, or a pool in session mode."
        )


@contextmanager
def _reporting_waits(watcher: Session, processes: list[int]) -> Iterator[None]:
    done = threading.Event()

    def watch() -> None:
        reported: set[int] = set()
        blocking = "SELECT unnest(pg_blocking_pids(each)) FROM unnest(%s::int[]) each"
        with suppress(psycopg.Error):
            while not done.wait(LOOK_EVERY_SECONDS):
                holders = {process for (process,) in watcher.execute(blocking, [processes])}
                for process in holders - reported:
                    reported.add(process)
                    logger.warning(
                        "Waiting for a lock that PostgreSQL's process %d holds. If no other server "
                        "is starting, end it with: SELECT pg_terminate_backend(%d)",
                        *(process, process),
                    )

    thread = threading.Thread(target=watch, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
