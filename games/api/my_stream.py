"""`GET /me/stream`: every game of a user, and their invitations, on one connection."""

from collections.abc import Iterator
from contextlib import aclosing
from uuid import UUID

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.views import APIView

from games.api.my_stream_frames import FRAME
from games.following.listing import Changes
from games.following.news import follow_user, take_snapshot
from scoring.api.following import follower_of
from yaniv_api.core.http.routes import PLAY, READ, STREAM, route
from yaniv_api.core.live.feed import render
from yaniv_api.core.live.hub import Events, Lost, Tick, hub
from yaniv_api.core.live.responses import (
    HEARTBEAT,
    HEARTBEAT_SECONDS,
    RETRY,
    Chunks,
    LiveResponse,
    frame,
)


class MyStreamView(APIView):
    error_statuses = (429,)

    @route(
        "stream_my_games", READ, PLAY, work=STREAM, responses={(200, "text/event-stream"): FRAME}
    )
    def get(self, request: Request) -> HttpResponseBase:
        """Server-sent events for all your games and invitations, on one connection.

        First comes `event: snapshot`. Then `event: game` carries each event of each game, in order
        and with none missed, and `event: left` says that a game is no longer yours. Invitations
        come as `event: invitation`, and go as `event: invitation_ended`. Pass over other names.

        A comment comes every 15 seconds as a heartbeat. Frames have no `id`: a reconnect starts
        from a new snapshot.
        """

        follower = follower_of(request)
        snapshot, start = take_snapshot(follower.user_id)
        # Handed over and not kept, so that an idle stream does not hold it for days.
        opening = [RETRY + frame("snapshot", snapshot)]

        async def chunks() -> Chunks:
            writer = _Writer(follower.user_id)
            with hub.opened(follower):
                yield opening.pop()
                async with aclosing(follow_user(follower, start, HEARTBEAT_SECONDS)) as all_news:
                    async for news in all_news:
                        if chunk := b"".join(writer.frames(news)):
                            yield chunk

        return LiveResponse(follower, chunks(), "text/event-stream")


class _Writer:
    def __init__(self, user_id: UUID) -> None:
        self._user_id = user_id
        # Of the games just joined, each until its first event.
        self._summaries: dict[UUID, bytes] = {}

    def frames(self, news: Events | Lost | Changes | Tick) -> Iterator[bytes]:
        match news:
            case Events():
                yield from self._game_frames(news)
            case Lost():
                self._summaries.pop(news.match_id, None)
                yield frame("left", {"game_id": news.match_id})
            case Changes():
                self._summaries |= {game["id"]: render(game) for game in news.games}
                yield from (frame("invitation_ended", {"id": id}) for id in news.ended_invitations)
                yield from (frame("invitation", each) for each in reversed(news.invitations))
            case Tick():
                yield HEARTBEAT

    def _game_frames(self, news: Events) -> Iterator[bytes]:
        """Joined from pieces, since each event is rendered once for all who see the same."""
        start = b'event: game\ndata: {"game_id":"%s",' % str(news.match_id).encode()
        for event in news.events:
            yield start
            if summary := self._summaries.pop(news.match_id, None):
                yield b'"summary":%s,' % summary
            yield b'"event":%s}\n\n' % news.batch.json(event, self._user_id)
