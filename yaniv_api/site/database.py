"""Getting the database ready for a command, or saying in one line why it cannot be."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext

import psycopg
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.migrations.loader import MigrationLoader

# Any number will do, so long as every release uses the same one.
MIGRATION_LOCK = int.from_bytes(b"yaniv")


@contextmanager
def reachable() -> Iterator[None]:
    """Report what the database refuses inside the block as a command's error."""
    try:
        if connection.vendor == "postgresql":
            connection.ensure_connection()
        yield
    except (DatabaseError, psycopg.Error, sqlite3.Error) as error:
        reason = str(error).strip().partition("\n")[0]
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {reason}") from None


def migrate() -> None:
    """Servers that start together take turns, and all but the first find nothing to do."""
    with reachable(), _migration_lock():
        refuse_newer_release(DEFAULT_DB_ALIAS)
        call_command("migrate", verbosity=0)


def refuse_newer_release(alias: str) -> None:
    loader = MigrationLoader(connections[alias])
    if unknown := sorted(set(loader.applied_migrations) - set(loader.disk_migrations)):
        migration = ".".join(unknown[0])
        raise CommandError(f"This data is from a newer release ({migration}). Upgrade Yaniv first.")


@contextmanager
def sole_server() -> Iterator[None]:
    """A second server on one SQLite file would hear of the first one's moves seconds late."""
    if connection.vendor != "sqlite":
        yield
        return
    path = connection.settings_dict["NAME"]
    # SQLite's own file lock: it works on every system, and a killed process gives it back.
    with reachable():
        lock = sqlite3.connect(f"{path}.lock", timeout=0)
    with closing(lock):
        with reachable():
            _take(lock, path)
        yield


def _take(lock: sqlite3.Connection, path: str) -> None:
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CommandError(
            f"A server is already running on {path}. Stop it, or set another YANIV_DATA_DIR."
        ) from None


def _migration_lock() -> AbstractContextManager[object]:
    return _advisory_lock() if connection.vendor == "postgresql" else nullcontext()


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as session:
        if session.info.parameter_status("server_encoding") != "UTF8":
            raise CommandError("Names need a UTF8 database. Create it with: createdb -E UTF8")
        session.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
