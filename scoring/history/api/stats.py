"""Who is best."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history import statistics
from scoring.history.api.outputs import HeadToHeadSerializer, LeaderboardSerializer
from scoring.history.api.queries import FilterQuery, HeadToHeadQuery
from scoring.history.people import People
from yaniv_api.accounts.authentication import user_of


@extend_schema(tags=["history"])
class PlayersView(APIView):
    @extend_schema(
        operation_id="get_player_stats", parameters=[FilterQuery], responses=LeaderboardSerializer
    )
    def get(self, request: Request) -> Response:
        """A leaderboard of everyone in your finished matches.

        A seat that was played online or claimed is that account, and a bot is its level. Any other
        seat is its name, which joins an account if exactly one has sat under it in your matches.
        """
        query = FilterQuery.read(request.query_params)
        return Response(statistics.leaderboard(People(user_of(request).pk), query))


@extend_schema(tags=["history"])
class HeadToHeadView(APIView):
    @extend_schema(
        operation_id="get_head_to_head",
        parameters=[HeadToHeadQuery],
        responses=HeadToHeadSerializer,
    )
    def get(self, request: Request) -> Response:
        """Two players over your finished matches that both played.

        `/matches?player=A&player=B` lists those matches. A 400 has the code `unknown_player`,
        `ambiguous_player` or `same_player` in its `errors`.
        """
        query = HeadToHeadQuery.read(request.query_params)
        return Response(statistics.head_to_head(People(user_of(request).pk), query))
