"""A backup is an SQLite file, whichever database it came from and whichever it goes into."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from scoring.models import Match
from yaniv_api.accounts.models import User
from yaniv_api.site import database
from yaniv_api.site.environment import SQLITE

FILE = "backup"
DRAFT = ".draft-"
ROWS_AT_ONCE = 2000


def back_up(path: Path) -> None:
    """One moment's data, taken while servers go on writing. The file appears only when whole."""
    with database.reachable(), TemporaryDirectory("", DRAFT + path.name, path.parent) as folder:
        draft = Path(folder) / path.name
        draft.touch(mode=0o600)
        if Match._meta.db_table not in connection.introspection.table_names():
            name = connection.settings_dict["NAME"]
            raise CommandError(f"The database {name} is empty. Use the server's own settings.")
        if connection.vendor == "sqlite":
            _snapshot(Path(connection.settings_dict["NAME"]), draft)
        else:
            _copy_from_postgresql(draft)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)


def back_up_to_stream(stream: IO[bytes]) -> None:
    with TemporaryDirectory() as folder:
        back_up(path := Path(folder, "backup.sqlite3"))
        with path.open("rb") as file:
            shutil.copyfileobj(file, stream)
    stream.flush()


def restore_from_stream(stream: IO[bytes]) -> None:
    with TemporaryDirectory() as folder:
        with (path := Path(folder, "standard input")).open("wb") as file:
            shutil.copyfileobj(stream, file)
        restore(path)


def restore(path: Path) -> None:
    """All or nothing, into an empty database. An older release's backup is migrated on the way."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder, database.sole_server():
        copy = Path(folder) / "backup.sqlite3"
        try:
            _snapshot(path, copy)
        except sqlite3.Error as error:
            raise CommandError(f"{path.name} is not a Yaniv backup: {error}.") from None
        with database.reachable(), _opened(copy):
            database.migrate()
            with transaction.atomic():
                if User.objects.exists() or Match.objects.exists():
                    raise CommandError("The database already has data. Restore into an empty one.")
                _copy_rows(FILE, DEFAULT_DB_ALIAS)


def _snapshot(source: Path, target: Path) -> None:
    # Opened with a mode, so that a mistyped name is not created as an empty database.
    with closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as file:
        file.execute(f"SELECT 1 FROM {Match._meta.db_table} LIMIT 1")
        file.execute("VACUUM INTO ?", [str(target)])


def _copy_from_postgresql(path: Path) -> None:
    database.refuse_newer_release(DEFAULT_DB_ALIAS)
    _applied, pending = database.count_migrations()
    if pending:
        raise CommandError("An older release wrote this database. Back up with it, or pg_dump.")
    with _opened(path), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")  # A server sets one.
        _copy_rows(DEFAULT_DB_ALIAS, FILE)


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """The file as a second database, with this release's tables."""
    config = {DEFAULT_DB_ALIAS: {"ENGINE": SQLITE, "NAME": str(path)}}
    connections.settings[FILE] = connections.configure_settings(config)[DEFAULT_DB_ALIAS]
    try:
        database.refuse_newer_release(FILE)
        call_command("migrate", database=FILE, verbosity=0)
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy_rows(source: str, target: str) -> None:
    """In any order, since foreign keys are checked at the commit."""
    models = apps.get_models(include_auto_created=True)
    with transaction.atomic(target), connections[target].cursor() as cursor:
        for model in models:  # Migrating, or a server with no users yet, has made rows of its own.
            model._base_manager.using(target).all().delete()
        for model in models:
            rows = model._base_manager.using(source).order_by().iterator(ROWS_AT_ONCE)
            while batch := list(islice(rows, ROWS_AT_ONCE)):
                model._base_manager.using(target).bulk_create(batch)
        for statement in connections[target].ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
