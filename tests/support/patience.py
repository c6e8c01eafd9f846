"""The product's own deadlines, made so long that a busy machine does not miss them.

A test of a deadline keeps it, as in `Server(folder, real_deadlines="thinkers")`.
"""

from django.conf import settings

# No test waits longer for anything. It only keeps a failure from hanging.
PATIENCE_SECONDS = 120


def _thinkers():
    """Or `normal` would move for a slow `strong`."""
    from games.clock import loop
    from yaniv_api.core.background import workers

    loop.THINKING_SECONDS = loop.STALL_SECONDS = workers.START_SECONDS = PATIENCE_SECONDS


def _lanes():
    from yaniv_api.site.server.lanes import LANES

    for lane in LANES.values():
        lane.seconds = lane.urgent_seconds = max(lane.seconds, PATIENCE_SECONDS)


def _database():
    if "postgresql" not in settings.DATABASES["default"]["ENGINE"]:
        return
    from yaniv_api.core.db import deadlines

    settings.DATABASES["default"]["OPTIONS"]["connect_timeout"] = PATIENCE_SECONDS
    for timeout in ("lock_timeout", "idle_in_transaction_session_timeout"):
        deadlines.DEADLINES += f"; SET {timeout} = '{PATIENCE_SECONDS}s'"


DEADLINES = {"thinkers": _thinkers, "lanes": _lanes, "database": _database}


def lengthen_deadlines(but):
    assert set(but) <= DEADLINES.keys(), but
    for name in DEADLINES.keys() - but:
        DEADLINES[name]()
