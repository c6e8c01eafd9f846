"""Django as WSGI in three lanes, behind ASGI.

Django's own ASGI handler spends a thread on every open stream, and general WSGI bridges let a few
stalled uploads take every thread. Here all waiting on the network happens on the event loop.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import (
    AbstractAsyncContextManager,
    ExitStack,
    aclosing,
    asynccontextmanager,
    suppress,
)
from pathlib import Path

from yaniv_api.core.errors import disk
from yaniv_api.core.http.guard import DISK_FULL, UNSERVED
from yaniv_api.core.http.routes import BODY_LIMIT, HEAVY, route_at
from yaniv_api.core.types import Json
from yaniv_api.site.server.answers import Answer, call_django
from yaniv_api.site.server.environ import (
    Disconnected,
    Receive,
    Refused,
    Send,
    read_body,
    read_file,
    read_head,
)
from yaniv_api.site.server.lanes import LANES, SECONDS, Busy, caller_of

logger = logging.getLogger(__name__)

# A body of about 100 rounds makes any request heavy.
LARGE_BODY = 8 * 1024
# So that the files that wait can fill no disk, each takes a further place for so much of it.
BYTES_IN_A_PLACE = 16 * 1024 * 1024
PIECE_BYTES = 64 * 1024
UNREAD_SECONDS = 300


class Adapter:
    def __init__(self, lifespan: Callable[[], AbstractAsyncContextManager[None]]) -> None:
        self.lifespan = lifespan

    async def __call__(self, scope: Json, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            with suppress(Disconnected, TimeoutError):  # Or it has stopped reading a download.
                await _serve(scope, receive, send)
        elif scope["type"] == "lifespan":
            await receive()
            async with self.lifespan():
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})


async def _serve(scope: Json, receive: Receive, send: Send) -> None:
    with ExitStack() as held:
        status, headers, body = await _answer_or_refuse(scope, receive, held)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        if isinstance(body, bytes):
            return await send({"type": "http.response.body", "body": body})
        if isinstance(body, Path):
            held.callback(body.unlink)
            return await _send_file(body, receive, send)
    del held, headers  # A stream holds no place, and as little else as it can.
    async with aclosing(body), _while_connected(receive):
        async for chunk in body:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
    return await send({"type": "http.response.body"})


async def _answer_or_refuse(scope: Json, receive: Receive, held: ExitStack) -> Answer:
    environ = read_head(scope)
    try:
        return await _answer(environ, scope["path"], receive, held)
    except Disconnected:
        raise
    except Refused:
        pass
    except (Busy, TimeoutError, asyncio.CancelledError):  # Uvicorn cancels it when it stops.
        environ[UNSERVED] = True
    except Exception as error:
        logger.exception("A request failed outside its view")
        environ[DISK_FULL if disk.is_full(error) else UNSERVED] = True
    # The guard refuses it before any query, so this can be done on the loop. Going through Django
    # gives the refusal its language, its CORS headers and its log line.
    return call_django(environ)


async def _answer(environ: Json, path: str, receive: Receive, held: ExitStack) -> Answer:
    route, is_read = route_at(path, method := environ["REQUEST_METHOD"]), method in ("GET", "HEAD")
    body: bytes | Path
    if route.body_limit > BODY_LIMIT:
        # A file is accepted only once it has its places. Everyone's files share one queue.
        size = min(int(environ["CONTENT_LENGTH"]) or route.body_limit, route.body_limit)
        lane, queue = LANES[HEAVY], "files"
        held.enter_context(lane.place(environ, 1 + size // BYTES_IN_A_PLACE))
        body = await read_file(environ, receive, route.body_limit)
        held.callback(_discard, body)
    else:
        body, queue = await read_body(environ, receive), caller_of(environ)
        lane = LANES[HEAVY if len(body) > LARGE_BODY and not is_read else route.work]
        held.enter_context(lane.place(environ))
    environ[SECONDS] = lane.urgent_seconds if route.is_urgent else lane.seconds
    async with _while_connected(receive, environ[SECONDS]):
        return await lane.run(queue, environ, body)


async def _send_file(path: Path, receive: Receive, send: Send) -> None:
    async with _while_connected(receive):
        with path.open("rb") as file:
            while piece := file.read(PIECE_BYTES):
                async with asyncio.timeout(UNREAD_SECONDS):
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
                await asyncio.sleep(0)  # A quick reader must not keep the loop to itself.
    await send({"type": "http.response.body"})


def _discard(path: Path) -> None:
    with suppress(PermissionError):  # On Windows, if a worker is still reading it.
        path.unlink()


@asynccontextmanager
async def _while_connected(receive: Receive, seconds: float | None = None) -> AsyncIterator[None]:
    """Ends the block when the client leaves, or with `TimeoutError` after `seconds`."""

    async def watch() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        if not deadline.expired():
            deadline.reschedule(0)

    watching = asyncio.create_task(watch())
    try:
        async with asyncio.timeout(seconds) as deadline:
            yield
    except TimeoutError:
        if watching.done():
            raise Disconnected from None
        raise
    finally:
        watching.cancel()
