"""The backups that a server on SQLite makes unasked: one each day, and one before it migrates."""

import asyncio
import logging
import shutil
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connection

from yaniv_api.accounts.models import User
from yaniv_api.core.background.threads import Threads
from yaniv_api.site import backups, database

logger = logging.getLogger(__name__)

DAILY, UPGRADE = "daily", "before-upgrade"
DAILY_KEPT = 7
LIFETIME = timedelta(days=30)
LOOK_EVERY, AFTER_A_FAILURE = timedelta(minutes=1), timedelta(hours=1)
# What backups leave free, for the database to grow into.
SPARE_BYTES = 64 * 1024 * 1024


class Kept(NamedTuple):
    path: Path
    made_at: datetime
    size: int


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def kept() -> list[Kept]:
    """Newest first. One that a wrong clock dated in the future counts as old."""
    files = [file for kind in (DAILY, UPGRADE) for file in folder().glob(f"{kind}-*.sqlite3")]
    found = [
        Kept(file, datetime.fromtimestamp(status.st_mtime, UTC), status.st_size)
        for file, status in ((file, file.stat()) for file in files)
    ]
    return sorted(found, key=_age)


def back_up_and_migrate() -> None:
    if connection.vendor == "sqlite":
        with database.reachable():
            database.refuse_newer_release(DEFAULT_DB_ALIAS)
            applied, pending = database.count_migrations()
        if not applied:
            _refuse_to_start_afresh()
        elif pending:
            # An upgrade that fails half way, and is tried again, does not replace this one.
            _make(f"{UPGRADE}-{_today()}-from-{applied}")
    database.migrate()


async def keep_backed_up() -> None:
    if connection.vendor != "sqlite":
        return
    threads = Threads("backups", 1)
    while True:
        pause = LOOK_EVERY if await threads.run(tend) else AFTER_A_FAILURE
        await asyncio.sleep(pause.total_seconds())


def tend() -> bool:
    """False if today's backup is due and could not be made."""
    name = f"{DAILY}-{_today()}"
    is_due = not _path(name).exists() and User.objects.exists()
    succeeded = not is_due or _make(name)
    try:
        _rotate()
    except OSError as error:
        logger.error("Could not remove an old backup: %s", error)
    return succeeded


def _refuse_to_start_afresh() -> None:
    """An empty site would sign every phone out, and its backups would push out the real ones."""
    if found := kept():
        raise CommandError(
            f"The database is missing or empty. Get it back with `yaniv restore {found[0].path}`, "
            "or move the folder of backups away to start afresh."
        )


def _make(name: str) -> bool:
    """The server goes on, whatever stops a backup."""
    try:
        folder().mkdir(mode=0o700, exist_ok=True)
        for draft in folder().glob(f"{backups.DRAFT}{DAILY}-*"):  # What a kill has left.
            shutil.rmtree(draft)
        if not _make_room(Path(connection.settings_dict["NAME"]).stat().st_size):
            raise CommandError("The disk is too full.")
        backups.back_up(_path(name))
    except (OSError, CommandError) as error:
        logger.error("Could not make the backup %s: %s", name, error)
        return False
    logger.info("Made the backup %s", name)
    return True


def _rotate() -> None:
    found = kept()
    surplus = [each for each in found if each.path.name.startswith(DAILY)][DAILY_KEPT:]
    for each in found[1:]:
        if each in surplus or _age(each) > LIFETIME:
            each.path.unlink()
    _make_room(0)


def _make_room(size: int) -> bool:
    """Older backups give way, but never the newest."""
    older = kept()[1:]
    while shutil.disk_usage(settings.DATA_DIR).free < size + SPARE_BYTES:
        if not older:
            return False
        logger.warning("The disk is nearly full, so the backup %s goes", older[-1].path.stem)
        older.pop().path.unlink()
    return True


def _age(backup: Kept) -> timedelta:
    return timedelta(seconds=abs(time.time() - backup.made_at.timestamp()))


def _path(name: str) -> Path:
    return folder() / f"{name}.sqlite3"


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
