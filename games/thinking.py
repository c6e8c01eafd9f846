"""Processes for the strong bot's thinking, which would slow every request beside it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import TypeVar, TypeVarTuple

from games.bots import warm_up

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

PROCESSES = 2
# A decision takes milliseconds, so one that takes this long has stalled.
STALL_SECONDS = 3.0
START_SECONDS = 30.0
# A fork would copy the server's threads and database connections.
_spawning = multiprocessing.get_context("spawn")


class ThinkerLost(Exception):
    """The process died or stalled before it answered."""


class Thinker:
    """One process, for one thread at a time. It starts on first use, and again if it is lost."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: multiprocessing.process.BaseProcess | None = None

    def call(
        self, seconds: float, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        if not (self._process and self._process.is_alive()):
            self._start()
        with self._killed_after(seconds):
            self._pipe.send((function, arguments))
            answer: T | Exception = self._pipe.recv()
        if isinstance(answer, Exception):
            raise answer
        return answer

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def _start(self) -> None:
        self._pipe, theirs = _spawning.Pipe()
        with theirs:
            process = _spawning.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
            process.start()
        self._process = process
        with self._killed_after(START_SECONDS):
            self._pipe.recv()

    @contextmanager
    def _killed_after(self, seconds: float) -> Iterator[None]:
        """Its death closes the pipe, which ends any wait to send or receive."""
        watchdog = threading.Timer(seconds, self.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        except (EOFError, OSError):
            if process := self._process:
                process.kill()
                process.join()
            self._process = None
            raise ThinkerLost from None
        finally:
            watchdog.cancel()


class Thinkers:
    """The thinkers of bots and hints, for whom someone is waiting. Reviews have their own."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(PROCESSES, thread_name_prefix="thinker")
        self._all = [Thinker(niceness=5) for _ in range(PROCESSES)]
        # Last in, first out, so that a quiet server starts only one.
        self._idle: LifoQueue[Thinker] = LifoQueue()
        for thinker in self._all:
            self._idle.put(thinker)

    def submit(
        self,
        function: Callable[[*Arguments], T],
        *arguments: *Arguments,
        seconds: float = STALL_SECONDS,
    ) -> Future[T]:
        def think() -> T:
            thinker = self._idle.get()
            try:
                return thinker.call(seconds, function, *arguments)
            finally:
                self._idle.put(thinker)

        return self._threads.submit(think)

    def stop(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for thinker in self._all:
            thinker.kill()


def _serve(pipe: Connection, niceness: int) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warm_up()  # At full priority, or on a busy machine the first question would wait seconds.
    if hasattr(os, "nice"):
        os.nice(niceness)
    answer: object = "ready"
    # The pipe closes with the server, even one that is killed.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(answer)
            function, arguments = pipe.recv()
            try:
                answer = function(*arguments)
            except Exception as error:
                answer = error


thinkers = Thinkers()
