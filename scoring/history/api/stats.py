"""Who is best."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history import statistics, trends
from scoring.history.api import outputs
from scoring.history.api.queries import FilterQuery, GroupQuery, HeadToHeadQuery, RivalsQuery
from scoring.history.scope import read_scope
from scoring.people.in_history import People
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.http.routes import HEAVY, READ, route
from yaniv_api.core.types import Json


@extend_schema(tags=["history"])
class StatsView(APIView):
    error_statuses = (404,)

    def scope(self, shape: type[GroupQuery]) -> tuple[People, Json]:
        return read_scope(user_of(self.request).pk, shape.read(self.request.query_params))


class PlayersView(StatsView):
    @route(
        "get_player_stats",
        READ,
        work=HEAVY,
        parameters=[FilterQuery],
        responses=outputs.LeaderboardSerializer,
    )
    def get(self, request: Request) -> Response:
        """A leaderboard of everyone in your finished matches, or in a group's.

        In a group, a seat is its person. Elsewhere, one that was played online or claimed is that
        account. Any other is its name, which joins an account if exactly one has sat under it in
        your matches. A bot is its level.
        """
        return Response(statistics.leaderboard(*self.scope(FilterQuery)))


class HeadToHeadView(StatsView):
    @route(
        "get_head_to_head",
        READ,
        work=HEAVY,
        parameters=[HeadToHeadQuery],
        responses=outputs.HeadToHeadSerializer,
    )
    def get(self, request: Request) -> Response:
        """Two players over your finished matches that both played.

        `/matches?player=A&player=B` lists those matches. A 400 has the code `unknown_player`,
        `ambiguous_player` or `same_player` in its `errors`.
        """
        return Response(statistics.head_to_head(*self.scope(HeadToHeadQuery)))


class RivalsView(StatsView):
    @route(
        "get_rivals", READ, work=HEAVY, parameters=[RivalsQuery], responses=outputs.RivalsSerializer
    )
    def get(self, request: Request) -> Response:
        """One player against each of the others, and which of them is their nemesis."""
        return Response(trends.rivals(*self.scope(RivalsQuery)))


class RatingsView(StatsView):
    @route(
        "get_ratings",
        READ,
        work=HEAVY,
        parameters=[FilterQuery],
        responses=outputs.RatingsSerializer,
    )
    def get(self, request: Request) -> Response:
        """Each player's rating over time, for a chart. It ends where the leaderboard stands."""
        return Response(trends.ratings_over_time(*self.scope(FilterQuery)))


class PeopleView(StatsView):
    @route(
        "list_players",
        READ,
        work=HEAVY,
        parameters=[GroupQuery],
        responses=outputs.EveryoneSerializer,
    )
    def get(self, request: Request) -> Response:
        """Everyone in your matches, finished or not, or on a group's roster: whom to filter by."""
        return Response({"results": statistics.everyone(self.scope(GroupQuery)[0])})
