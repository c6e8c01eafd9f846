"""Noticing that there is no room to store anything."""

import errno
import logging
import math
import sqlite3
import time
from pathlib import Path
from tempfile import TemporaryFile

import psycopg
from django.db import connection
from django.utils.translation import gettext as _

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

logger = logging.getLogger(__name__)

# How long the last finding stands, whether it was a trial write or a real one that failed.
TRUSTED_SECONDS = 5
TRIAL_BYTES = 256 * 1024
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# SQLite reports a quota, or a limit on a file's size, as a failed write.
NO_ROOM_IN_SQLITE = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
# A new table always needs new space, where a new row may fit into a page that has some left.
TRIAL_TABLE = """
    DO $$ BEGIN
        CREATE TEMPORARY TABLE room AS SELECT generate_series(1, 1000);
        DROP TABLE room;
    EXCEPTION WHEN insufficient_privilege THEN NULL;
    END $$
"""

_full_at = _tried_at = -math.inf


def is_full(error: BaseException | None) -> bool:
    match error:
        case None:
            return False
        case OSError():
            return error.errno in NO_ROOM
        case sqlite3.Error():
            return getattr(error, "sqlite_errorcode", None) in NO_ROOM_IN_SQLITE
    return isinstance(error, psycopg.errors.DiskFull) or is_full(error.__cause__)


def note_full() -> None:
    """Health fails for a while."""
    global _full_at
    _full_at = time.monotonic()
    logger.error("The disk is full")


def refusal() -> Problem:
    """The answer to a request that found the disk full."""
    note_full()
    return _problem()


def require_room() -> None:
    """Raises what a write would, on the database's disk or on the one that holds uploads."""
    global _tried_at
    now = time.monotonic()
    if now - _full_at < TRUSTED_SECONDS:
        raise _problem()
    if now - _tried_at < TRUSTED_SECONDS:
        return
    _try_file(None)
    if connection.vendor == "sqlite":
        # Beside the database, since a write to it would wait for every other.
        _try_file(Path(connection.settings_dict["NAME"]).parent)
    else:
        with connection.cursor() as cursor:
            cursor.execute(TRIAL_TABLE)
    _tried_at = now


def _try_file(folder: Path | None) -> None:
    try:
        with TemporaryFile(dir=folder) as trial:
            trial.write(bytes(TRIAL_BYTES))
    except OSError as error:
        # A container may have no folder for temporary files, and serve all but large imports.
        if is_full(error):
            raise


def _problem() -> Problem:
    detail = _("The server's disk is full, so it cannot store anything. Try again later.")
    return Problem(Code.UNAVAILABLE, detail, retry_after=TRUSTED_SECONDS)
