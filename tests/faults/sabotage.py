"""Faults that are planted inside a server process."""

import os
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

from django.db import OperationalError, connections
from django.utils import timezone

from games.bots import LEVELS
from games.engine import STOCK, Turn
from games.notifications import attempts
from games.services.wakeup import Wakeup, wakeup

SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.faults.settings"}


@contextmanager
def failing_statement(number):
    """Make this thread's statement of that number fail. A commit counts as one."""
    connection, counter, failed = connections["default"], count(1), []

    def run(execute, *arguments):
        if next(counter) == number:
            failed.append(number)
            raise OperationalError("planted")
        return execute(*arguments)

    commit = connection.commit
    with connection.execute_wrapper(run), patch.object(connection, "commit", lambda: run(commit)):
        yield failed


def raising_bot(position):
    raise RuntimeError(f"holding {position}")


def cheating_bot(position):
    return Turn((), STOCK, False)


def dying_bot(position):
    os._exit(1)


def set_clock(seconds):
    """This process alone sees the time of day as wrong by that much."""
    timezone.datetime = SimpleNamespace(now=lambda tz: datetime.now(tz) + timedelta(0, seconds))


def break_clock_task(broken):
    wakeup.sleep = raising_bot if broken else partial(Wakeup.sleep, wakeup)


def middleware(get_response):
    set_clock(int(os.environ.get("CLOCK_OFFSET", 0)))
    if os.environ.get("IDLE_SENDER"):
        attempts.claim = lambda calls: ([], False)
    for level in LEVELS:
        if name := os.environ.get(f"BROKEN_{level.upper()}"):
            LEVELS[level] = globals()[name]

    def handle(request):
        if "Set-Clock" in request.headers:
            set_clock(int(request.headers["Set-Clock"]))
        if "Break-Task" in request.headers:
            break_clock_task(request.headers["Break-Task"] == "yes")
        with failing_statement(int(request.headers.get("Fail-Statement", 0))) as failed:
            response = get_response(request)
        response["Statements-Failed"] = len(failed)
        return response

    return handle
