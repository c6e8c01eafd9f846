"""Finding a match, and reading it."""

from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history import removal
from scoring.history.api.outputs import MatchPageSerializer, MatchSheetSerializer
from scoring.history.api.queries import MatchesQuery
from scoring.history.filters import select, with_matches
from scoring.history.listing import present_rows, present_whole
from scoring.history.scope import read_scope
from scoring.matches.reading import read_sheet
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.pagination import paginate
from yaniv_api.core.http.routes import READ, route


@extend_schema(tags=["history"])
class MatchesView(APIView):
    error_statuses = (404,)

    @route("list_matches", READ, parameters=[MatchesQuery], responses=MatchPageSerializer)
    def get(self, request: Request) -> Response:
        """Every scorecard and game that you are in on, or that `group` has, newest first.

        Yours include a group's matches in which the person that you claimed has a seat.
        """
        user_id = user_of(request).pk
        people, query = read_scope(user_id, MatchesQuery.read(request.query_params))
        rows = with_matches(select(people, query))
        present = partial(present_rows, user_id=user_id, people=people)
        return Response(paginate(request, query, rows, ("played_at", "match_id"), present))


@extend_schema(tags=["history"])
class MatchView(APIView):
    error_statuses = (403,)

    @route("get_match", READ, responses=MatchSheetSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The sheet of a scorecard or a game: places, and every round's points and totals."""
        user_id = user_of(request).pk
        return Response(present_whole(read_sheet(user_id, id), user_id))

    @route("delete_imported_game", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Take a finished match, or an imported game, out of your own history.

        Its group and its other members keep it. If there are none, it is deleted.
        """
        user = user_of(request)
        write_as(user.pk, lambda: removal.remove(user, id))
        return Response(status=204)
