"""Keeping games going when the time of day is set back or forward.

Games store times of day, which outlast a restart and which servers can share. Each correction
here can be made by every process in turn, and never shortens a turn.
"""

import logging
import time
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from games.models import Game
from scoring.models import Match, Status
from yaniv_api.core.db import locks
from yaniv_api.core.jumps import Jumps

logger = logging.getLogger(__name__)

# Less than this may be a paused thread, or two machines that differ a little.
TOLERANCE = timedelta(seconds=2)
LOOK_EVERY_SECONDS = 2


class WallClock:
    def __init__(self) -> None:
        self._jumps = Jumps()
        self._looked_at = 0.0
        # Kept until the database has taken the correction. At the start, anything may have been.
        self._jump: timedelta | None = timedelta(0)

    def keep_games_in_step(self) -> None:
        """Call it before claiming moves, or a jump forward would time every player out."""
        if abs(jump := self._jumps.since_last_look()) > TOLERANCE:
            logger.warning("The time has jumped by %+d seconds", round(jump.total_seconds()))
            self._jump = jump + (self._jump or timedelta(0))
        if self._jump is not None:
            live = Game.objects.filter(match__status__in=(Status.WAITING, Status.PLAYING))
            if self._jump > TOLERANCE:
                _give_back(live, self._jump)
            _restart_future_waits(live)
            self._jump = None
        elif time.monotonic() - self._looked_at > LOOK_EVERY_SECONDS:
            # A move may have been timed before a jump, and stored after it.
            self._looked_at = time.monotonic()
            _restart_future_waits(Game.objects.filter(due_at__gt=timezone.now() + TOLERANCE))


def _give_back(games: QuerySet[Game], skipped: timedelta) -> None:
    begun_before = games.filter(waiting_since__lte=timezone.now() - skipped)
    _move(begun_before, waiting_since=F("waiting_since") + skipped, due_at=F("due_at") + skipped)


def _restart_future_waits(games: QuerySet[Game]) -> None:
    now = timezone.now()
    in_future = games.filter(waiting_since__gt=now + TOLERANCE)
    _move(in_future, waiting_since=now, due_at=now + (F("due_at") - F("waiting_since")))


def _move(games: QuerySet[Game], **times: object) -> None:
    # Searched outside the transaction, which on SQLite stops every other write.
    for match_id in list(games.values_list("pk", flat=True)):
        with locks.in_order():
            locks.load(Match, match_id)
            # This outdates every process's copy of it.
            Match.objects.filter(pk=match_id).update(updated_at=timezone.now())
            games.filter(pk=match_id).update(**times)
