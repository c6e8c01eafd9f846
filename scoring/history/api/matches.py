"""Finding a match, and reading it."""

from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.history.api.outputs import MatchPageSerializer, MatchSheetSerializer
from scoring.history.api.queries import MatchesQuery
from scoring.history.filters import select
from scoring.history.listing import present_rows, present_whole
from scoring.history.people import People
from scoring.models import Kind
from scoring.reading import read_sheet
from scoring.writing import changing
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.error_codes import Code
from yaniv_api.core.pagination import paginate
from yaniv_api.core.problems import Problem


@extend_schema(tags=["history"])
class MatchesView(APIView):
    @extend_schema(
        operation_id="list_matches", parameters=[MatchesQuery], responses=MatchPageSerializer
    )
    def get(self, request: Request) -> Response:
        """Every scorecard and game that you are in on, newest first."""
        query = MatchesQuery.read(request.query_params)
        rows = select(People(user_of(request).pk), query).select_related("match")
        return Response(paginate(request, query, rows, ("played_at", "match_id"), present_rows))


@extend_schema(tags=["history"])
class MatchView(APIView):
    error_statuses = (403,)

    @extend_schema(operation_id="get_match", responses=MatchSheetSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The sheet of a scorecard or a game: places, and every round's points and totals."""
        user_id = user_of(request).pk
        return Response(present_whole(read_sheet(user_id, id), user_id))

    @extend_schema(operation_id="delete_imported_game", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Delete a game that you imported. A scorecard, imported or not, has its own route."""
        with changing(id) as table:
            if not table or not table.role_of(user_of(request).pk):
                raise Problem.not_found()
            if table.is_live(Kind(table.match.kind)):
                raise Problem(Code.FORBIDDEN, _("Only an imported game can be deleted here."))
            table.delete()
        return Response(status=204)
