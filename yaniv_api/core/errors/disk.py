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

# For so long after a write has found the disk full, health fails too.
REMEMBERED_SECONDS = 5
TRIAL_BYTES = 64 * 1024
NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
# SQLite reports a quota, or a limit on a file's size, as a failed write.
NO_ROOM_IN_SQLITE = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}

_full_at = -math.inf


def is_full(error: BaseException | None) -> bool:
    match error:
        case None:
            return False
        case OSError():
            return error.errno in NO_ROOM
        case sqlite3.Error():
            return getattr(error, "sqlite_errorcode", None) in NO_ROOM_IN_SQLITE
    return isinstance(error, psycopg.errors.DiskFull) or is_full(error.__cause__)


def refusal() -> Problem:
    """The answer to a request that found the disk full."""
    global _full_at
    _full_at = time.monotonic()
    logger.error("The disk is full")
    return _problem()


def require_room() -> None:
    if time.monotonic() - _full_at < REMEMBERED_SECONDS:
        raise _problem()
    if connection.vendor == "sqlite":
        # Beside the database, since a write to it would wait for every other.
        with TemporaryFile(dir=Path(connection.settings_dict["NAME"]).parent) as trial:
            trial.write(bytes(TRIAL_BYTES))


def _problem() -> Problem:
    detail = _("The server's disk is full, so it cannot store anything. Try again later.")
    return Problem(Code.UNAVAILABLE, detail, retry_after=REMEMBERED_SECONDS)
