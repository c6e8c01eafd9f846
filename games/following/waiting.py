"""Holding a list of games until there is something in it."""

from collections.abc import Callable
from contextlib import aclosing
from uuid import UUID

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from games.following.listing import Changes
from games.following.news import follow_user, take_snapshot
from scoring.api.following import follower_of
from yaniv_api.core.live.feed import render
from yaniv_api.core.live.hub import Events, Tick, hub
from yaniv_api.core.live.responses import Chunks, LiveResponse
from yaniv_api.core.types import Json

CHANGES_OF_STATUS = {"game_started", "match_finished"}


def page_or_wait(request: Request, query: Json, read_page: Callable[[], Json]) -> HttpResponseBase:
    page = read_page()
    if page["results"] or not query["wait"]:
        return Response(page)
    follower = follower_of(request)
    _snapshot, start = take_snapshot(follower.user_id)

    async def chunks() -> Chunks:
        latest = page
        with hub.opened(follower):
            # The first news is always of changes, so nothing since the first read is missed.
            async with aclosing(follow_user(follower, start, query["wait"])) as all_news:
                async for news in all_news:
                    if isinstance(news, Changes) or (
                        isinstance(news, Events) and _could_fill(news, follower.user_id, query)
                    ):
                        latest = await hub.read(read_page)
                    if latest["results"] or isinstance(news, Tick):
                        break
        yield render(page if follower.closed else latest)

    return LiveResponse(follower, chunks(), "application/json")


def _could_fill(news: Events, user_id: UUID, query: Json) -> bool:
    """So that other people's moves cost no query."""
    if query.get("my_turn"):
        turns = (event for event in news.events if event.type == "turn_started")
        return any(turn.public["seat"] == news.batch.audience[user_id] for turn in turns)
    return query.get("my_turn") is False or any(e.type in CHANGES_OF_STATUS for e in news.events)
