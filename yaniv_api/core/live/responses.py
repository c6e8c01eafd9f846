"""Long polls and streams: ordinary responses that hand the rest of their work to the loop."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.feed import render
from yaniv_api.core.live.follower import Follower
from yaniv_api.core.live.hub import Events, Tick, hub
from yaniv_api.core.types import Json

HEARTBEAT_SECONDS = 15
HEARTBEAT = b": heartbeat\n\n"
RETRY = b"retry: 1000\n"
MAX_OPEN_PER_USER = 50
Chunks = AsyncGenerator[bytes, None]


class LiveResponse(HttpResponse):
    """The server sends `chunks` as its body, holding no thread and no database connection."""

    def __init__(self, follower: Follower, chunks: Chunks, content_type: str) -> None:
        if settings.RATE_LIMITS and hub.count_open(follower.user_id) >= MAX_OPEN_PER_USER:
            detail = _("You already have %(count)s streams open.") % {"count": MAX_OPEN_PER_USER}
            raise Problem(Code.TOO_MANY_STREAMS, detail, retry_after=HEARTBEAT_SECONDS)
        headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
        super().__init__(content_type=content_type, headers=headers)
        self.chunks = chunks


def frame(name: str, data: object) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (name.encode(), render(data))


def long_poll(follower: Follower, match_id: UUID, version: int, seconds: int) -> LiveResponse:
    async def chunks() -> Chunks:
        page = {"events": [], "version": version, "more": False}
        with hub.opened(follower):
            hub.watch(follower, match_id, version, version)
            async with aclosing(hub.follow(follower, seconds)) as all_news:
                if isinstance(news := await anext(all_news, None), Events):
                    page = news.batch.page(follower.user_id, version)
        yield render(page)

    return LiveResponse(follower, chunks(), "application/json")


def event_stream(follower: Follower, view: Json, after: int, ended: bool) -> LiveResponse:
    match_id, version = view["id"], view["version"]
    # Handed over and not kept, so that an idle stream does not hold its first frame for hours.
    opening = [RETRY + frame("view", view)]

    async def chunks() -> Chunks:
        with hub.opened(follower):
            yield opening.pop()
            if ended and after >= version:
                return
            hub.watch(follower, match_id, after, version)
            async with aclosing(hub.follow(follower, HEARTBEAT_SECONDS)) as all_news:
                async for news in all_news:
                    if isinstance(news, Tick):
                        yield HEARTBEAT
                    elif isinstance(news, Events):
                        yield _event_frames(news, follower.user_id)
                    if not follower.watchers:
                        return

    return LiveResponse(follower, chunks(), "text/event-stream")


def _event_frames(news: Events, user_id: UUID) -> bytes:
    return b"".join(
        b"id: %d\nevent: %s\ndata: %s\n\n"
        % (event.seq, event.type.encode(), news.batch.json(event, user_id))
        for event in news.events
    )
