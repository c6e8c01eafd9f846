"""Django as WSGI in a few lanes, behind ASGI.

Django's own ASGI handler spends a thread on every open stream, and general WSGI bridges let a few
stalled uploads take every thread. Here all waiting on the network happens on the event loop.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, suppress
from functools import partial
from io import BytesIO
from typing import TypeVar

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from yaniv_api.core.http.guard import UNSERVED, body_limit
from yaniv_api.core.types import Json
from yaniv_api.site.server.answers import Answer, Piece, call_django
from yaniv_api.site.server.environ import Disconnected, Receive, Send, read_body, read_head
from yaniv_api.site.server.lanes import Busy, Job, Lane
from yaniv_api.site.server.routing import HEALTH, ORDINARY, lane_for

logger = logging.getLogger(__name__)
T = TypeVar("T")
# Most requests are answered sooner, and so never pay for a task that watches their client.
WATCH_AFTER_SECONDS = 0.1
UNREAD_SECONDS = 300


class Adapter:
    def __init__(
        self, django: WSGIHandler, lifespan: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        self.django = django
        self.lifespan = lifespan

    async def __call__(self, scope: Json, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            if chunks := await Exchange(self.django, scope, receive, send).serve():
                await _send_until_disconnect(chunks, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            async with self.lifespan():
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})


class Exchange:
    """One request, for as long as it has a place in a lane."""

    def __init__(self, django: WSGIHandler, scope: Json, receive: Receive, send: Send) -> None:
        self.django = django
        self.environ, self.limit = read_head(scope), body_limit(scope["path"])
        self.receive, self.send = receive, send
        self.started = False

    async def serve(self) -> AsyncGenerator[bytes, None] | None:
        """Returns a stream's chunks, which need no place."""
        try:
            return await self._through_a_lane()
        except Disconnected:
            return None
        except (Busy, asyncio.CancelledError):  # Uvicorn cancels what is left when it stops.
            pass
        except Exception:  # A killed process, or a download that has lost its source.
            logger.exception("A request failed outside its view")
        # An answer that has begun is left unfinished, which its client can tell.
        if not self.started:
            await self._refuse({UNSERVED: True})
        return None

    async def _through_a_lane(self) -> AsyncGenerator[bytes, None] | None:
        # A file is accepted only once it has a place. Any other body takes none while it arrives.
        is_upload = self.limit > settings.BODY_LIMIT
        if not is_upload and not await self._read_body():
            return None
        lane = lane_for(self.environ)
        if lane is HEALTH and ORDINARY.stuck:
            raise Busy
        with lane.place(self.environ) as rank:
            if is_upload and not await self._read_body():
                return None
            answer = await self._run(lane, rank, partial(lane.answer, self.django, self.environ))
            await self._start(answer)
            piece = answer.body
            del answer
            if not isinstance(piece, Piece):
                return piece
            while piece.read_next:
                await self._send_part(piece.content)
                piece = await self._run(lane, rank, piece.read_next)
        await self.send({"type": "http.response.body", "body": piece.content})
        return None

    async def _read_body(self) -> bool:
        if not (whole := await read_body(self.environ, self.receive, self.limit)):
            await self._refuse({})
        return whole

    async def _run(self, lane: Lane, rank: float, work: Callable[[], T]) -> T:
        job, loop = lane.submit(rank, work), asyncio.get_running_loop()
        deadline = loop.time() + lane.seconds
        watching: asyncio.TimerHandle | asyncio.Task[None]

        def watch() -> None:
            nonlocal watching
            watching = loop.create_task(self._watch(lane, job, deadline))

        watching = loop.call_later(0 if self.started else WATCH_AFTER_SECONDS, watch)
        try:
            return await job.result
        finally:
            watching.cancel()

    async def _watch(self, lane: Lane, job: Job[T], deadline: float) -> None:
        try:
            async with asyncio.timeout_at(deadline):
                await _disconnect(self.receive)
            job.settle(error=Disconnected())
        except TimeoutError:
            job.overdue = True
            job.settle(error=Busy())
        lane.abandon(job, deadline - asyncio.get_running_loop().time())

    async def _start(self, answer: Answer) -> None:
        self.started = True
        start = {"type": "http.response.start", "status": answer.status, "headers": answer.headers}
        await self.send(start)

    async def _send_part(self, content: bytes) -> None:
        try:
            async with asyncio.timeout(UNREAD_SECONDS):
                await self.send({"type": "http.response.body", "body": content, "more_body": True})
        except TimeoutError:
            raise Disconnected from None

    async def _refuse(self, reason: Json) -> None:
        """The guard answers before any query, so this can be done on the loop, with no lane.

        Going through Django gives the refusal its language, its CORS headers and its log line.
        """
        answer = call_django(self.django, self.environ | reason | {"wsgi.input": BytesIO()})
        assert isinstance(answer.body, Piece)
        await self._start(answer)
        await self.send({"type": "http.response.body", "body": answer.body.content})


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _send_until_disconnect(
    chunks: AsyncGenerator[bytes, None], receive: Receive, send: Send
) -> None:
    async def watch(deadline: asyncio.Timeout) -> None:
        await _disconnect(receive)
        deadline.reschedule(0)

    with suppress(TimeoutError):
        async with aclosing(chunks), asyncio.timeout(None) as deadline:
            watching = asyncio.create_task(watch(deadline))
            try:
                async for chunk in chunks:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            finally:
                watching.cancel()
        await send({"type": "http.response.body"})
