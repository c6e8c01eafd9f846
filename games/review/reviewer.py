"""The thread and process, one of each in a server process, that work reviews out in turn."""

import logging
import threading
import time
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import close_old_connections, transaction

from games.bots import warm_up
from games.review import storing
from games.review.judge.rounds import Verdict, judge_round
from scoring.models import Match
from scoring.rules import Rules
from yaniv_api.core.background.workers import Worker
from yaniv_api.core.types import Json

logger = logging.getLogger(__name__)

MOST_WAITING = 500
# Clients ask again until a review is ready, so after this long nobody is waiting for it.
FORGET_SECONDS = 120
ROUND_SECONDS = 60


class Wish(NamedTuple):
    """The least goes first, so that neither statistics nor huge games hold up a usual review."""

    for_statistics: bool
    events: int
    asked_at: float


class Reviewer:
    """Its queue is only in memory: whichever server is asked again can take a review over."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: dict[UUID, Wish] = {}
        self._working = False
        self._worker = Worker(warm_up, idle_seconds=5)

    def ask(self, match: Match, for_statistics: bool = False) -> None:
        wish = Wish(for_statistics, match.version, time.monotonic())
        transaction.on_commit(partial(self._add, match.pk, wish))

    def _add(self, match_id: UUID, wish: Wish) -> None:
        with self._lock:
            waiting = self._waiting
            if wish.for_statistics <= waiting.get(match_id, wish).for_statistics:
                waiting[match_id] = wish
            if len(waiting) > MOST_WAITING:
                del waiting[max(waiting, key=waiting.__getitem__)]
            if not self._working:
                threading.Thread(target=self._work, name="reviewer", daemon=True).start()
                self._working = True

    def _next(self) -> UUID | None:
        with self._lock:
            since = time.monotonic() - FORGET_SECONDS
            waiting = {pk: wish for pk, wish in self._waiting.items() if wish.asked_at > since}
            self._waiting, self._working = waiting, bool(waiting)
            if match_id := min(waiting, key=waiting.__getitem__, default=None):
                del waiting[match_id]
            return match_id

    def _work(self) -> None:
        while match_id := self._next():
            try:
                storing.work_out(match_id, self._judge)
            except storing.ClaimLost:
                pass
            except Exception:
                logger.exception("Game %s could not be reviewed", match_id)
            finally:
                close_old_connections()

    def _judge(self, rules: Rules, played: Json, calls: tuple[int, ...]) -> list[Verdict]:
        return self._worker.call(ROUND_SECONDS, judge_round, rules, played, calls)


reviewer = Reviewer()
