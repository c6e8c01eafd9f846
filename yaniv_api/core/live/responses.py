"""Long polls and streams: ordinary responses that hand the rest of their work to the loop."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.renderers import JSONRenderer

from yaniv_api.core.error_codes import Code
from yaniv_api.core.live.channel import Watcher
from yaniv_api.core.live.hub import hub
from yaniv_api.core.problems import Problem
from yaniv_api.core.types import Json

HEARTBEAT_SECONDS = 15
MAX_OPEN_PER_USER = 50
Chunks = AsyncGenerator[bytes, None]

render = JSONRenderer().render


class LiveResponse(HttpResponse):
    """The server sends `chunks` as its body, holding no thread and no database connection."""

    def __init__(self, watcher: Watcher, chunks: Chunks, content_type: str) -> None:
        if settings.RATE_LIMITS and hub.open_by_user[watcher.user_id] >= MAX_OPEN_PER_USER:
            detail = _("You already have %(count)s streams open.") % {"count": MAX_OPEN_PER_USER}
            raise Problem(Code.TOO_MANY_STREAMS, detail, retry_after=HEARTBEAT_SECONDS)
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        super().__init__(content_type=content_type, headers=headers)
        self.chunks = chunks


def long_poll(watcher: Watcher, version: int, seconds: int) -> LiveResponse:
    async def chunks() -> Chunks:
        page = {"events": [], "version": version, "more": False}
        async with aclosing(hub.follow(watcher, version, seconds)) as batches:
            if batch := await anext(batches, None):
                page = batch.page(watcher.user_id, watcher.cursor)
        yield render(page)

    return LiveResponse(watcher, chunks(), "application/json")


def event_stream(watcher: Watcher, view: Json, ended: bool) -> LiveResponse:
    version = view["version"]
    # Handed over and not kept, so that an idle stream does not hold its first frame for hours.
    opening = [b"retry: 1000\nevent: view\ndata: %s\n\n" % render(view)]

    async def chunks() -> Chunks:
        yield opening.pop()
        if ended and watcher.cursor >= version:
            return
        async with aclosing(hub.follow(watcher, version, HEARTBEAT_SECONDS)) as batches:
            async for batch in batches:
                if not batch:
                    yield b": heartbeat\n\n"
                    continue
                yield b"".join(map(_frame, batch.page(watcher.user_id, watcher.cursor)["events"]))
                if batch.ended:
                    return

    return LiveResponse(watcher, chunks(), "text/event-stream")


def _frame(event: Json) -> bytes:
    return b"id: %d\nevent: %s\ndata: %s\n\n" % (
        event["seq"],
        event["type"].encode(),
        render(event),
    )
