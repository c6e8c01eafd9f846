from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.base import pointing_into
from scoring.api.inputs import RecordInput, take_record
from scoring.api.outputs import SheetSerializer
from scoring.matches.view import present_sheet
from scoring.rules import check_and_score
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.routes import route


class ScoreView(PublicView):
    @route("score_record", tags=["scoring"], request=RecordInput, responses=SheetSerializer)
    def post(self, request: Request) -> Response:
        """Score up to 1,000 rounds. It needs no token and stores nothing."""
        with pointing_into(request.data):
            sheet = check_and_score(take_record(RecordInput.read(request.data)))
        return Response(present_sheet(sheet))
