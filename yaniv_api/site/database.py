"""Getting the database ready for a command, or saying in one line why it cannot be."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections
from django.db.migrations.loader import MigrationLoader

from yaniv_api.core.text import first_line
from yaniv_api.site import environment, postgresql

# In the data folder: which database its server last used.
IN_USE = "database-in-use"


def describe() -> str:
    """With no password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite {config['NAME']}"
    place = ":".join(str(part) for part in (config["HOST"], config["PORT"]) if part)
    return f"PostgreSQL {config['NAME']} at {place or 'this machine'}"


def note_in_use() -> None:
    with suppress(OSError):  # A full disk must not stop a start.
        Path(settings.DATA_DIR, IN_USE).write_text(describe(), encoding="utf-8")


def refuse_abandoned_file() -> None:
    """A command that has lost `DATABASE_URL` would find the SQLite file from before it was set."""
    note = Path(settings.DATA_DIR, IN_USE)
    in_use = note.read_text(encoding="utf-8") if note.exists() else ""
    if in_use.startswith("PostgreSQL") and not environment.text("DATABASE_URL"):
        raise CommandError(
            f"The server uses {in_use}, but DATABASE_URL is not set here. "
            "Give this command the server's settings, with --env-file."
        )


def count_migrations() -> tuple[int, int]:
    """Those that have been applied, and those that have not."""
    loader = MigrationLoader(connection)
    applied = set(loader.applied_migrations)
    return len(applied), len(set(loader.disk_migrations) - applied)


@contextmanager
def reachable() -> Iterator[None]:
    """Report what the database refuses inside the block as a command's error."""
    try:
        if connection.vendor == "postgresql":
            connection.ensure_connection()
        yield
    except (DatabaseError, psycopg.Error, sqlite3.Error) as error:
        reason = first_line(error)
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {reason}") from None


def migrate() -> None:
    """Servers that start together take turns, and all but the first find nothing to do."""
    turn = postgresql.turn_to_migrate() if connection.vendor == "postgresql" else nullcontext()
    with reachable(), turn:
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
