"""Processes for the strong bot and hints, whose thinking would slow every request beside it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from games.bots import warm_up

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
PROCESSES = 2


class Thinkers:
    """Started on first use, and again if one of them is killed."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pool: ProcessPoolExecutor | None = None

    def submit(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> Future[T]:
        with self._lock:
            self._pool = self._pool or _new_pool()
            try:
                return self._pool.submit(function, *arguments)
            except BrokenProcessPool:
                self._pool = _new_pool()
                return self._pool.submit(function, *arguments)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, since a fork would copy the server's threads and database connections.
    return ProcessPoolExecutor(PROCESSES, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    warm_up()


def _exit_with_server() -> None:
    """A killed server cannot stop its pool."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


thinkers = Thinkers()
