"""A lane: a few threads behind a fair queue of bounded length, so that its work delays no other."""

import asyncio
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from queue import Empty, PriorityQueue
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections

from yaniv_api.core.http.limits import network_of
from yaniv_api.core.types import Json
from yaniv_api.site.server.answers import Answer, call_django

T = TypeVar("T")
KEEP_CONNECTION_SECONDS = 10
# Of a lane's deadline: how long later requests may go ahead of one, for each step of its rank.
# With no such bound, a steady flow of lower ranks would keep it waiting until it was refused.
GIVE_WAY = 0.1
MOST_DEFERRING_SECONDS = 0.025


class Busy(Exception):
    """The lane has no place for a request, or did not get through it in time."""


class Job(Generic[T]):
    """Work that is skipped if its `result` has been settled by the time that its turn comes."""

    def __init__(self, work: Callable[[], T]) -> None:
        self.work: Callable[[], T] | None = work
        self.result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.overdue = False

    def settle(self, value: Any = None, error: Exception | None = None) -> None:
        self.work = None  # A job that is still queued must not keep its request's body.
        if self.result.done():
            return
        if error:
            self.result.set_exception(error)
        else:
            self.result.set_result(value)

    def run(self) -> None:
        work, value, error = self.work, None, None
        if not work or self.result.done():
            return
        try:
            value = work()
        except Exception as raised:
            error = raised
        with suppress(RuntimeError):  # The server has stopped.
            self.result.get_loop().call_soon_threadsafe(self.settle, value, error)


@dataclass(eq=False)
class Lane:
    name: str
    threads: int
    # Requests at work or waiting: in all, and with one token. One address may have half of all.
    places: int
    share: int
    # For a request's wait and its work together.
    seconds: float
    # Python runs one thread at a time, so a lane that is never idle would slow this other one.
    defers_to: "Lane | None" = None

    def __post_init__(self) -> None:
        self.running: set[Job[Any]] = set()
        self._taken = 0
        self._by_address: Counter[str] = Counter()
        self._by_token: Counter[str] = Counter()
        self._queue: PriorityQueue[tuple[float, int, Job[Any]]] = PriorityQueue()
        self._numbers = count()

    @property
    def stuck(self) -> bool:
        return sum(job.overdue for job in self.running.copy()) == self.threads

    @contextmanager
    def place(self, environ: Json) -> Iterator[float]:
        """Yields the request's rank. The more places its caller has, the later its turn."""
        address, token = network_of(environ["REMOTE_ADDR"]), environ.get("HTTP_AUTHORIZATION", "")
        by_address, by_token = self._by_address[address], self._by_token[token] if token else 0
        greedy = by_address >= self.places // 2 or by_token >= self.share
        if self._taken >= self.places or (greedy and settings.RATE_LIMITS):
            raise Busy
        self._count(address, token, 1)
        try:
            # An address only breaks ties, since a whole hostel shares one.
            yield by_token + by_address / self.places if token else by_address
        finally:
            self._count(address, token, -1)

    def submit(self, rank: float, work: Callable[[], T]) -> Job[T]:
        job, number = Job(work), next(self._numbers)
        if number < self.threads:  # So a lane that is never used costs no thread.
            threading.Thread(target=self._work, name=self.name, daemon=True).start()
        self._queue.put((time.monotonic() + rank * GIVE_WAY * self.seconds, number, job))
        return job

    def answer(self, django: WSGIHandler, environ: Json) -> Answer:
        """Called on one of the lane's threads."""
        return call_django(django, environ)

    def abandon(self, job: Job[Any], seconds_left: float) -> None:
        """Nobody is waiting for it any more. If it has started, a thread can only finish it."""

    def _count(self, address: str, token: str, change: int) -> None:
        self._taken += change
        for counts, key in ((self._by_address, address), (self._by_token, token)):
            counts[key] += change
            if not counts[key]:
                del counts[key]

    def _work(self) -> None:
        while True:
            job = self._next_job()
            self._defer()
            self.running.add(job)
            job.run()
            self.running.remove(job)
            del job  # Or an idle thread would keep its last answer.

    def _defer(self) -> None:
        until = time.monotonic() + MOST_DEFERRING_SECONDS
        while self.defers_to and self.defers_to._taken and time.monotonic() < until:
            time.sleep(MOST_DEFERRING_SECONDS / 5)

    def _next_job(self) -> Job[Any]:
        try:
            return self._queue.get(timeout=KEEP_CONNECTION_SECONDS)[-1]
        except Empty:
            connections.close_all()
        return self._queue.get()[-1]
