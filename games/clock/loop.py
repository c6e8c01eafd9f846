"""The loop, one in each server process, that makes bots' moves and plays for late players."""

import asyncio
import logging
import math
import time
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError

from games.bots import LEVELS, normal, warm_up
from games.clock import due, outages, pulse
from games.engine import Move
from games.services.presence import Visit, presence
from games.services.wakeup import wakeup
from yaniv_api.core.background.threads import Threads
from yaniv_api.core.background.workers import Worker
from yaniv_api.core.live.hub import hub
from yaniv_api.core.text import first_line

logger = logging.getLogger(__name__)

MOVES_AT_ONCE = 8
LONGEST_SLEEP_SECONDS = 1.0
THINKING_SECONDS = due.LEASE.total_seconds() - 1
# A decision takes milliseconds, so one that takes this long has stalled.
STALL_SECONDS = 3.0

# The strong bot has a process to itself, so that its move waits for no other kind of work.
_thinker = Worker(warm_up, idle_seconds=600)
_thinking = Threads("thinking", 1)


class Clock:
    def __init__(self) -> None:
        # Two, so that one works while the other waits for the database.
        self._threads = Threads("clock", 2)
        self._pulse = pulse.Pulse()
        self._beat_at = -math.inf

    async def run(self) -> None:
        self._moving = 0
        async with asyncio.TaskGroup() as moves:
            while True:
                claimed, pause = await self._claim()
                self._moving += len(claimed)
                for match_id in claimed:
                    moves.create_task(self._move(match_id))
                await wakeup.sleep(min(pause, LONGEST_SLEEP_SECONDS))

    async def _claim(self) -> tuple[list[UUID], float]:
        try:
            # First, so that after an outage no turn is claimed before it has had its time back.
            if time.monotonic() - self._beat_at > pulse.BEAT_SECONDS:
                await self._threads.run(self._beat, presence.count_here(hub.attending()))
            if room := MOVES_AT_ONCE - self._moving:
                return await self._threads.run(due.claim, room)
        except DatabaseError as error:
            _report(error)
        return [], LONGEST_SLEEP_SECONDS

    def _beat(self, here: frozenset[Visit]) -> None:
        self._pulse.beat(here)
        outages.restart_turns_from_the_future()
        self._beat_at = time.monotonic()

    async def _move(self, match_id: UUID) -> None:
        try:
            if turn := await self._threads.run(due.read_turn, match_id):
                await self._threads.run(due.play_turn, turn, await _think(turn))
        except (OperationalError, InterfaceError) as error:
            _report(error)
        except Exception:
            # The lease runs out and the move is tried again. Other games carry on meanwhile.
            logger.exception("The clock could not move in game %s", match_id)
        finally:
            if self._moving == MOVES_AT_ONCE:
                wakeup.ring_within(0)
            self._moving -= 1


def _report(error: DatabaseError) -> None:
    logger.warning("The clock cannot use the database: %s", first_line(error))


async def _think(turn: due.DueTurn) -> Move:
    try:
        bot = LEVELS[turn.level]
        if turn.level != "strong":
            return bot(turn.position)
        async with asyncio.timeout(THINKING_SECONDS):
            return await _thinking.run(_thinker.call, STALL_SECONDS, bot, turn.position)
    except Exception as error:
        # Only its type: the error's text could name a hidden card.
        logger.error("The %s bot failed (%s), so normal moves", turn.level, type(error).__name__)
        return normal(turn.position)
