"""Django as WSGI on a few threads, behind ASGI.

Django's own ASGI handler spends a thread on every open stream, and general WSGI bridges let a few
stalled uploads take every thread. Here all waiting on the network happens on the event loop.
"""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, aclosing
from tempfile import SpooledTemporaryFile

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse

from yaniv_api.core.error_codes import Code
from yaniv_api.core.live.responses import LiveResponse
from yaniv_api.core.problems import Problem
from yaniv_api.core.threads import Threads
from yaniv_api.core.types import Json
from yaniv_api.server.environ import Disconnected, Receive, Send, read_request

REQUEST_THREADS = 4
BODILESS_STATUSES = {204, 304}
STOPPING = "The server is stopping. Try again in a moment."


class Adapter:
    def __init__(
        self, django: WSGIHandler, lifespan: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        self.django = django
        self.lifespan = lifespan
        self.threads = Threads("request", REQUEST_THREADS)

    async def __call__(self, scope: Json, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            async with self.lifespan():
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})

    async def _serve(self, scope: Json, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(max_size=settings.BODY_LIMIT) as body:
            try:
                environ = await read_request(scope, receive, body)
                response, headers = await self.threads.run(self._call_django, environ)
            except Disconnected:
                return
            except asyncio.CancelledError:
                await _ask_to_retry(send)
                return
        del environ
        await send(
            {"type": "http.response.start", "status": response.status_code, "headers": headers}
        )
        if isinstance(response, LiveResponse) and scope["method"] != "HEAD":
            await _send_until_disconnect(response.chunks, receive, send)
        elif isinstance(response, StreamingHttpResponse):
            await _send_until_disconnect(self._pieces(response), receive, send)
        elif isinstance(response, HttpResponse):
            await send({"type": "http.response.body", "body": response.content})

    def _call_django(self, environ: Json) -> tuple[HttpResponseBase, list[tuple[bytes, bytes]]]:
        headers: list[tuple[str, str]] = []
        response = self.django(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
        if isinstance(response, HttpResponse):
            response.close()
            sized = response.has_header("Content-Length") or isinstance(response, LiveResponse)
            if not sized and response.status_code not in BODILESS_STATUSES:
                headers.append(("Content-Length", str(len(response.content))))
        return response, [(k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers]

    async def _pieces(self, response: StreamingHttpResponse) -> AsyncGenerator[bytes, None]:
        """Each piece takes its own thread hop, so a slow download holds no thread."""
        pieces = iter(response)
        try:
            while (piece := await self.threads.run(lambda: next(pieces, None))) is not None:
                yield piece
        finally:
            await self.threads.run(response.close)


async def _ask_to_retry(send: Send) -> None:
    """The server is stopping and will wait no longer. Uvicorn would answer 500, in plain text."""
    response = Problem(Code.UNAVAILABLE, STOPPING, retry_after=2).response()
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


async def _send_until_disconnect(
    chunks: AsyncGenerator[bytes, None], receive: Receive, send: Send
) -> None:
    async def watch(deadline: asyncio.Timeout) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        deadline.reschedule(0)

    try:
        async with aclosing(chunks), asyncio.timeout(None) as deadline:
            watching = asyncio.create_task(watch(deadline))
            try:
                async for chunk in chunks:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            finally:
                watching.cancel()
    except TimeoutError:
        return
    await send({"type": "http.response.body"})
