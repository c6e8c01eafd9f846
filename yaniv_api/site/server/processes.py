"""Lanes with a copy of Django in a process of its own, for requests that compute a great deal.

Python runs one thread at a time, so on a thread they would slow every request beside them. Nor can
a thread be stopped, or be made to give its memory back.
"""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from itertools import count
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from django.core.handlers.wsgi import WSGIHandler

from yaniv_api import wsgi  # Sets Django up in the child, so it comes before the rest.
from yaniv_api.core.types import Json
from yaniv_api.site.server.answers import Answer, Piece, call_django
from yaniv_api.site.server.lanes import Job, Lane

logger = logging.getLogger(__name__)
T = TypeVar("T")
IDLE_SECONDS = 600
# A new process takes about as long to start, so work that is no longer wanted gets this to finish.
GRACE_SECONDS = 1
# On a busy machine a start can outlast a client's patience. Ending it would fail every retry too.
STARTING_GRACE_SECONDS = 30


@dataclass(eq=False)
class ProcessLane(Lane):
    """Its one thread starts the process when it is needed, and waits for each of its answers."""

    # Whether a request is so quickly answered that it is not worth starting a process for.
    is_light: Callable[[Json], bool] = lambda _environ: False

    def __post_init__(self) -> None:
        super().__post_init__()
        self._child: BaseProcess | None = None
        self._starting = False
        self._idle: asyncio.TimerHandle | None = None
        self._downloads: WeakValueDictionary[int, Callable[[], Piece]] = WeakValueDictionary()
        self._download_numbers = count()

    def answer(self, django: WSGIHandler, environ: Json) -> Answer:
        if self.is_light(environ):
            answer = super().answer(django, environ)
            gc.collect(1)  # A request is in a reference cycle, and may hold a refused 32 MB file.
            return answer
        if not (self._child and self._child.is_alive()):
            self._start()
        number = next(self._download_numbers)
        sent = environ | {"wsgi.input": BytesIO(environ["wsgi.input"].read())}
        status, headers, content, more = self._ask(number, sent)
        self._starting = False
        return Answer(status, headers, self._piece(number, content, more))

    def submit(self, rank: float, work: Callable[[], T]) -> Job[T]:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(self.seconds + IDLE_SECONDS, self._stop)
        return super().submit(rank, work)

    def abandon(self, job: Job[Any], seconds_left: float) -> None:
        def stop() -> None:
            if job in self.running:
                self._stop()

        grace = STARTING_GRACE_SECONDS if self._starting else GRACE_SECONDS
        # Other people's downloads would end with the process.
        delay = seconds_left if self._downloads else min(seconds_left, grace)
        asyncio.get_running_loop().call_later(delay, stop)

    def _start(self) -> None:
        self._starting = True
        # Spawned, since a fork would copy the server's threads and database connections.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        child = context.Process(target=_serve, args=[theirs], name=self.name, daemon=True)
        with theirs:
            child.start()
        self._child = child

    def _stop(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()

    def _ask(self, number: int, environ: Json | None) -> Any:
        try:
            self._pipe.send((number, environ, set(self._downloads)))
            reply = self._pipe.recv()
        except (EOFError, OSError) as error:
            self._stop()
            raise ChildProcessError(f"The process for {self.name} has ended.") from error
        if isinstance(reply, Exception):
            raise reply
        return reply

    def _piece(self, number: int, content: bytes, more: bool) -> Piece:
        if not more:
            return Piece(content)
        self._downloads[number] = read_next = partial(self._read_next, number)
        return Piece(content, read_next)

    def _read_next(self, number: int) -> Piece:
        return self._piece(number, *self._ask(number, None))


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    gc.freeze()
    gc.set_threshold(100_000)  # These requests make many objects, and little garbage.
    downloads: dict[int, Callable[[], Piece]] = {}
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_reply(downloads, *pipe.recv()))


def _reply(
    downloads: dict[int, Callable[[], Piece]], number: int, environ: Json | None, wanted: set[int]
) -> object:
    """The start of a new answer, or with no `environ` the next piece of an earlier one."""
    for dropped in downloads.keys() - wanted:
        del downloads[dropped]
    try:
        *head, piece = (
            call_django(wsgi.application, environ) if environ else [downloads.pop(number)()]
        )
    except Exception as error:
        logger.exception("A download failed")
        return ChildProcessError(type(error).__name__)
    assert isinstance(piece, Piece)
    if piece.read_next:
        downloads[number] = piece.read_next
    return *head, piece.content, bool(piece.read_next)


def _exit_with_server() -> None:
    """A killed server cannot stop its children."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
