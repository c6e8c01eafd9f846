from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.base import BaseGameView
from games.review.api import outputs
from games.review.api.inputs import PositionInput, ReviewQuery, description_in, names_in
from games.review.hints import present_advice
from games.review.judge.advice import analyse
from games.review.judge.described import position_of
from games.review.progress import present_progress
from games.review.rounds import present_round_review
from games.review.view import present_review
from scoring.api.base import pointing_into
from scoring.history.api.queries import FilterQuery
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.limits import Limit, client_address
from yaniv_api.core.http.routes import HEAVY, PLAY, READ, route

ANALYSES_BY_ADDRESS = Limit("analyses by address", 600)
RETRY_AFTER = OpenApiParameter(
    "Retry-After", int, OpenApiParameter.HEADER, description="Seconds to wait.", response=[202]
)


class ReviewView(BaseGameView):
    error_statuses = (409,)

    @route(
        "get_review",
        READ,
        PLAY,
        parameters=[ReviewQuery, RETRY_AFTER],
        responses={200: outputs.ReviewSerializer, 202: outputs.PendingReviewSerializer},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Every move of one seat in a finished game, graded. It answers 202 until it is ready.

        A huge game is reviewed to the end of the round that holds its 2,000th move.
        """
        loaded = self.load(id)
        loaded.require_finished()
        own = loaded.seat_of(self.user.pk)
        number = ReviewQuery.read(request.query_params).get("seat", own.number if own else 0)
        if review := present_review(loaded, loaded.seat(number)):
            return Response(review)
        return Response({"status": "pending"}, 202, headers={"Retry-After": "1"})


class RoundReviewView(BaseGameView):
    error_statuses = (403, 409)

    @route(
        "get_round_review",
        READ,
        PLAY,
        work=HEAVY,
        is_urgent=True,
        responses=outputs.RoundReviewSerializer,
    )
    def get(self, request: Request, id: UUID, number: int) -> Response:
        """Your own moves in one finished round, graded.

        Against bots alone it need not wait for the end of the game. With other people, it does.
        """
        return Response(present_round_review(self.load(id), self.user.pk, number))


class ProgressView(APIView):
    error_statuses = (404,)

    @route(
        "get_my_accuracy",
        READ,
        tags=["history"],
        parameters=[FilterQuery],
        responses=outputs.ProgressSerializer,
    )
    def get(self, request: Request) -> Response:
        """Your accuracy in your latest 50 finished online games, and your costliest habits.

        Games with no review yet are reviewed in the background, and counted in `pending`.
        """
        query = FilterQuery.read(request.query_params)
        return Response(present_progress(user_of(request).pk, query))


class AnalyseView(PublicView):
    error_statuses = (429,)

    @route(
        "analyse_position",
        work=HEAVY,
        is_urgent=True,
        tags=["games"],
        request=PositionInput,
        responses=outputs.AnalysisSerializer,
    )
    def post(self, request: Request) -> Response:
        """The best moves in a position that you describe. It needs no token and stores nothing."""
        ANALYSES_BY_ADDRESS.spend(client_address(request))
        body = PositionInput.read(request.data)
        with pointing_into(body):
            position = position_of(description_in(body))
        return Response(present_advice(analyse(position), names_in(body)))
