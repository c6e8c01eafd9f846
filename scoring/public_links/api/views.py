"""Making and revoking a public link, and opening one."""

from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history.api.queries import Query
from scoring.matches import access
from scoring.matches.reading import read_as_member
from scoring.models import PublicLink
from scoring.public_links import view
from scoring.public_links.api.outputs import (
    PublicLinkSerializer,
    PublicLinkStateSerializer,
    PublicResultSerializer,
)
from scoring.public_links.switching import Subject, turn_off, turn_on
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.origins import shareable_origin
from yaniv_api.core.http.routes import HEAVY, READ, route
from yaniv_api.core.types import Json

# No shared cache may go on showing a link that has been revoked.
UNLISTED = {"X-Robots-Tag": "noindex, nofollow", "Cache-Control": "no-store"}
CODE = OpenApiParameter("code", str, OpenApiParameter.PATH, description="A public link's `code`.")


class PublicQuery(Query):
    revision = serializers.CharField(
        required=False, help_text="From your last answer. While it is still current, you get 204."
    )
    season = serializers.UUIDField(required=False, help_text="Of a group. By default, all time.")


def _answer(request: Request, link: PublicLink | None, status: int = 200) -> Response:
    url = link and f"{shareable_origin(request)}/p/{link.code}"
    answer: Json = {"code": link and link.code, "url": url}
    if link and link.maker:
        answer["made_by"] = {"id": link.maker.pk, "name": link.maker.name}
    return Response(answer, status)


@extend_schema(tags=["sharing"])
class MatchLinkView(APIView):
    error_statuses = (403,)

    @route("get_match_link", READ, responses=PublicLinkStateSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The match's public link, if someone has made one."""
        read_as_member(user_of(request).pk, id)
        return _answer(request, Subject("match_id", id).links.first())

    @route("create_match_link", request=None, responses={201: PublicLinkSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Let anyone with the link see this match's names and scores, as they happen.

        A match has one link, so asking again gives the same. Its players and scorers may ask.
        It ends when its maker no longer may.
        """
        return _answer(request, turn_on(user_of(request), Subject("match_id", id)), 201)

    @route("revoke_match_link", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Turn the link off for good. The next one has a new code."""
        turn_off(user_of(request), Subject("match_id", id))
        return Response(status=204)


@extend_schema(tags=["sharing"])
class GroupLinkView(APIView):
    error_statuses = (403,)

    @route("get_group_link", READ, responses=PublicLinkStateSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The group's public link, if someone has made one."""
        access.admit(user_of(request).pk, id)
        return _answer(request, Subject("group_id", id).links.first())

    @route("create_group_link", request=None, responses={201: PublicLinkSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Let anyone with the link see this group's league table, but none of its matches.

        A group has one link, so asking again gives the same. A viewer may not ask. It ends when
        its maker no longer may.
        """
        return _answer(request, turn_on(user_of(request), Subject("group_id", id)), 201)

    @route("revoke_group_link", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Turn the link off for good. The next one has a new code."""
        turn_off(user_of(request), Subject("group_id", id))
        return Response(status=204)


@extend_schema(tags=["sharing"])
class PublicResultView(PublicView):
    @route(
        "open_public_link",
        work=HEAVY,
        parameters=[CODE, PublicQuery],
        responses={200: PublicResultSerializer, 204: None},
    )
    def get(self, request: Request, code: str) -> Response:
        """Names and scores: no join code, user, note or card. It needs no token.

        To follow a match, ask every few seconds with the last answer's `revision`.
        """
        query, link = PublicQuery.read(request.query_params), view.find(code)
        season = query.get("season")
        # First, so that a change made meanwhile shows as a new revision next time.
        revision = f"{view.revision_of(link)}{f'-{season}' if season else ''}"
        if query.get("revision") == revision:
            return Response(status=204, headers=UNLISTED)
        return Response({"revision": revision, **view.present_link(link, season)}, headers=UNLISTED)
