"""A lane for each kind of work: a few threads behind a fair queue, so that it delays no other."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from django.conf import settings

from yaniv_api.core.background.threads import Threads
from yaniv_api.core.background.workers import Worker
from yaniv_api.core.http.limits import network_of
from yaniv_api.core.http.routes import HEAVY, ORDINARY, STREAM
from yaniv_api.core.live import notifications
from yaniv_api.core.types import Json
from yaniv_api.site.server.answers import Answer, call_django, call_django_in_worker, django

# PostgreSQL can go silent. SQLite cannot, and has a write wait up to 20 seconds for its lock.
ON_SQLITE = "sqlite" in settings.DATABASES["default"]["ENGINE"]
SECONDS = "yaniv.seconds"
# A process is as large as the server, so the spare is started only behind work that is this slow.
SLOW_SECONDS = 3
GIVE_WAY_SECONDS = 0.05

_worker, _spare = Worker(django, idle_seconds=600), Worker(django, idle_seconds=30)


class Busy(Exception):
    """The lane has no place for a request."""


@dataclass(eq=False)
class Lane:
    name: str
    threads: int
    # Requests at work or waiting: in all, and with one token. One address may have half of all.
    places: int
    share: int
    # Of one caller's requests, how many can be ahead of someone else's.
    ahead: int
    # For a request's wait and its work together.
    seconds: float
    urgent_seconds: float = 10
    answer: Callable[[Json, bytes | Path], Answer] = call_django

    def __post_init__(self) -> None:
        self.taken: Counter[str] = Counter()
        self._threads = Threads(self.name, self.threads)
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @contextmanager
    def place(self, environ: Json, count: int = 1) -> Iterator[None]:
        most: dict[str, float] = {"all": self.places}
        if settings.RATE_LIMITS:
            most[network_of(environ["REMOTE_ADDR"])] = self.places // 2
            most.setdefault(caller_of(environ), self.share)
        if any(self.taken[who] >= limit for who, limit in most.items()):
            raise Busy
        self.taken.update(dict.fromkeys(most, count))
        try:
            yield
        finally:
            for who in most:
                self.taken[who] -= count
                if not self.taken[who]:
                    del self.taken[who]

    async def run(self, queue: str, environ: Json, body: bytes | Path) -> Answer:
        """If it is cancelled, work that has not started never does."""
        turn = self._turns.setdefault(queue, asyncio.Semaphore(self.ahead))
        await turn.acquire()
        job, loop = self._threads.submit(self.answer, environ, body), asyncio.get_running_loop()
        job.add_done_callback(lambda _job: loop.call_soon_threadsafe(turn.release))
        try:
            return await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            job.add_done_callback(_drop_answer)
            raise


def caller_of(environ: Json) -> str:
    token = environ.get("HTTP_AUTHORIZATION")
    return f"token {token}" if token else network_of(environ["REMOTE_ADDR"])


def _in_another_process(environ: Json, body: bytes | Path) -> Answer:
    patience = 0 if _spare.is_running else _worker.used_at + SLOW_SECONDS - time.monotonic()
    with ExitStack() as held:
        if is_free := _worker.in_use.acquire(timeout=max(patience, 0)):
            held.callback(_worker.in_use.release)
        worker = _worker if is_free else _spare
        answer, announced = worker.call(environ[SECONDS], call_django_in_worker, environ, body)
    for payload in announced if ON_SQLITE else ():  # PostgreSQL has passed them on.
        notifications.act_on(payload)
    return answer


def _after_ordinary_work(environ: Json, body: bytes | Path) -> Answer:
    """Two busy threads take turns only every 5 ms, which would triple the time of a round."""
    latest = time.monotonic() + GIVE_WAY_SECONDS
    while LANES[ORDINARY].taken["all"] and time.monotonic() < latest:
        time.sleep(0.002)
    return call_django(environ, body)


def _drop_answer(job: Future[Answer]) -> None:
    if not job.cancelled() and not job.exception() and isinstance(body := job.result().body, Path):
        body.unlink()


LANES = {
    ORDINARY: Lane(
        "ordinary", 4, places=2000, share=200, ahead=4, seconds=30 if ON_SQLITE else 4.5
    ),
    # After a restart every stream comes back at once, and an EventSource gives up on a 503.
    STREAM: Lane(
        "stream", 1, places=20_000, share=100, ahead=1, seconds=120, answer=_after_ordinary_work
    ),
    HEAVY: Lane("heavy", 2, places=128, share=16, ahead=1, seconds=600, answer=_in_another_process),
}
