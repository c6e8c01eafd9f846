"""The hint route, and the shape of its answer."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, FloatField, IntegerField

from games.api.base import BaseGameView
from games.api.outputs import Draw, HintReasonSerializer
from games.review import hints
from games.review.api.outputs import PricedMoveSerializer
from scoring.api.outputs import cards
from yaniv_api.core.api.fields import Output
from yaniv_api.core.http.routes import HEAVY, PLAY, READ, route


class HintSerializer(Output):
    """The move that the strong bot would make in your seat."""

    yaniv = BooleanField(help_text="Call now. There is then no discard or draw.")
    discard = cards(allow_null=True)
    draw = Draw(allow_null=True)
    slapdown = BooleanField(help_text="To send as the turn's `slapdown`.")
    assaf_chance = FloatField(allow_null=True, help_text="From 0 to 1, if you may call.")
    reasons = HintReasonSerializer(many=True)
    moves = PricedMoveSerializer(many=True, help_text="Every legal move, best first.")
    version = IntegerField(help_text="The version that the hint is for.")


class HintView(BaseGameView):
    error_statuses = (403, 409)

    @route("get_hint", READ, PLAY, work=HEAVY, is_urgent=True, responses=HintSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """On your turn: what the strong bot would do, seeing only what you see, and why."""
        return Response(hints.present_hint(self.load(id), self.user.pk))
