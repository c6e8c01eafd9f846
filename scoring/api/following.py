"""Following a match of either kind: polling, long polling and the stream."""

from collections.abc import Callable, Mapping
from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema_view
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.event_types import event_page
from scoring.api.matches import MatchView
from scoring.matches.feed import MatchFeed
from scoring.matches.reading import read_as_member
from scoring.models import Kind, Status
from yaniv_api.accounts.authentication import token_of, user_of
from yaniv_api.accounts.scopes import hide_codes
from yaniv_api.core.api.fields import Input, WholeNumber
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import PLAY, READ, SCORE, STREAM, route
from yaniv_api.core.live.follower import Follower
from yaniv_api.core.live.responses import event_stream, long_poll

MAX_WAIT_SECONDS = 30
LAST_EVENT_ID = "Last-Event-ID"
SCOPES = {Kind.GAME: PLAY, Kind.SCORECARD: SCORE}


class EventsQuery(Input):
    after = WholeNumber(default=0, help_text="The last event that you have.")
    wait = WholeNumber(0, MAX_WAIT_SECONDS, default=0, help_text="Seconds to wait for a new one.")


class StreamQuery(Input):
    after = WholeNumber(
        required=False, help_text="As `Last-Event-ID`, which wins if both are given."
    )


def follower_of(request: Request, kind: Kind | None = None) -> Follower:
    """Of one match of that kind, or of all their games, which only a program plays that way."""
    user, token = user_of(request), token_of(request)
    attends = kind == Kind.GAME if kind else user.is_bot or bool(token.name)
    return Follower(user.pk, token.pk, attends)


class EventsView(MatchView):
    error_statuses = (429,)

    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """The events after a number, as you may see them. With `wait`, this is a long poll."""
        self.of_this_kind(read_as_member(self.user.pk, id))
        query = EventsQuery.read(request.query_params)
        batch = MatchFeed().read(id, query["after"])
        if self.user.pk not in batch.audience:
            raise Problem.not_found()
        self.note_visit(id, stays=bool(query["wait"]))
        if batch.events or not query["wait"]:
            return Response(batch.page(self.user.pk, query["after"]))
        return long_poll(follower_of(request, self.kind), id, batch.version, query["wait"])


class StreamView(MatchView):
    error_statuses = (429,)

    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """Server-sent events: first `event: view` with the current view, then each event.

        An event's frame has `id: <seq>`, `event: <type>`, and as `data` the same JSON that polling
        gives. A comment comes every 15 seconds as a heartbeat. Reconnect with `Last-Event-ID` to
        get the view, then everything after that event. A game's stream closes after its last event.
        """
        view = hide_codes(self.show(id), token_of(request).scopes)
        query = request.query_params.dict()
        if resume := request.headers.get(LAST_EVENT_ID):
            query["after"] = resume
        # A client is ahead of the match if a backup was restored. It must not miss what comes next.
        after = min(StreamQuery.read({"after": view["version"]} | query)["after"], view["version"])
        self.note_visit(id, stays=True)
        ended = self.kind == Kind.GAME and view["status"] == Status.FINISHED
        return event_stream(follower_of(request, self.kind), view, after, ended)


def events_schema(kind: Kind, events: Mapping[str, Any]) -> Callable[[Any], Any]:
    page = event_page(kind.title(), events)
    return extend_schema_view(
        get=route(
            f"list_{kind}_events",
            READ,
            SCOPES[kind],
            work=STREAM,
            parameters=[EventsQuery],
            responses=page,
        )
    )


def stream_schema(kind: Kind) -> Callable[[Any], Any]:
    resume = OpenApiParameter(
        LAST_EVENT_ID, int, OpenApiParameter.HEADER, description="The last event that you have."
    )
    data = {
        "description": "The `data` of one frame: the view, or an event, which alone has a `type`.",
        "oneOf": [{"$ref": f"#/components/schemas/{kind.title()}{part}"} for part in ("", "Event")],
    }
    return extend_schema_view(
        get=route(
            f"stream_{kind}",
            READ,
            SCOPES[kind],
            work=STREAM,
            parameters=[StreamQuery, resume],
            responses={(200, "text/event-stream"): data},
        )
    )
