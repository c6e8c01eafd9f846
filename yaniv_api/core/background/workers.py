"""Another process, for work that computes a great deal.

Python runs one thread at a time, so on a thread it would slow every request beside it. Nor can a
thread be stopped, or be made to give its memory back.
"""

import asyncio
import multiprocessing
import os
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar, TypeVarTuple

from pebble import ProcessExpired, ProcessPool

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

START_SECONDS = 30
LOOK_EVERY_SECONDS = 5
NICENESS = 10

_workers: list["Worker"] = []


class WorkerLost(Exception):
    """The process died or stalled before it answered."""


class Worker:
    """One process, started when it is needed. It serves one thread at a time."""

    def __init__(self, prepare: Callable[[], object], idle_seconds: float) -> None:
        self.prepare, self.idle_seconds = prepare, idle_seconds
        self.in_use = threading.RLock()
        # When its last call began or ended.
        self.used_at = 0.0
        self._pool: ProcessPool | None = None
        _workers.append(self)

    @property
    def is_running(self) -> bool:
        return bool(self._pool and self._pool.active)

    def call(
        self, seconds: float, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        with self.in_use:
            self.used_at = time.monotonic()
            if not self._pool or not self.is_running:
                self.stop()
                # A fork would copy the server's threads and database connections.
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPool(1, 0, _begin, [self.prepare], spawn)
                seconds += START_SECONDS
            try:
                return self._pool.schedule(function, arguments).result(seconds)
            except (TimeoutError, ProcessExpired, BrokenExecutor) as error:
                self.stop()
                raise WorkerLost from error
            finally:
                self.used_at = time.monotonic()

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            pool.stop()  # type: ignore[no-untyped-call]
            pool.join()

    def stop_if_idle(self) -> None:
        if self.in_use.acquire(blocking=False):
            try:
                if time.monotonic() - self.used_at > self.idle_seconds:
                    self.stop()
            finally:
                self.in_use.release()


async def stop_idle_workers() -> None:
    """And all of them, when the server stops."""
    try:
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            for worker in _workers:
                await asyncio.to_thread(worker.stop_if_idle)
    finally:
        for worker in _workers:
            worker.stop()


def when_parent_ends(then: Callable[[], None]) -> None:
    """A process that is killed cannot stop its children."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            then()

    threading.Thread(target=wait, daemon=True).start()


def _begin(prepare: Callable[[], object]) -> None:
    when_parent_ends(lambda: os._exit(0))
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    prepare()  # At full priority, or on a busy machine the first answer would take seconds.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
