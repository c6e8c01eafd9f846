"""The replay route, and the shape of its answer."""

from uuid import UUID

from django.http import StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.serializers import (
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.api.base import BaseGameView
from games.api.outputs import Draw
from games.replay import write_replay
from scoring.api.outputs import Card, MatchPlayerSerializer, ScoredRoundSerializer, cards, seat_list
from scoring.api.rules import RulesSerializer
from yaniv_api.core.api.fields import Output
from yaniv_api.core.http.routes import HEAVY, PLAY, READ, route


class ReplayTableSerializer(Output):
    """The whole table, with every hand face up."""

    hands = ListField(child=cards(allow_null=True), help_text="By seat; null for one that is out.")
    hand_totals = ListField(child=IntegerField(allow_null=True), help_text="By seat.")
    discard = cards(help_text="The latest discard, as it lies.")
    stock_count = IntegerField()
    turn_seat = IntegerField(allow_null=True, help_text="Who moves next; null as the round ends.")


class ReplayStepSerializer(Output):
    """One thing that happened, and the table after it. A field that does not apply is null."""

    type = ChoiceField(
        ["deal", "turn", "yaniv", "resign", "turn_limit", "empty_stock"],
        help_text="`turn_limit` and `empty_stock` each end a round that nobody called.",
    )
    at = DateTimeField()
    seat = IntegerField(allow_null=True, help_text="Who moved, called or resigned.")
    played_by = ChoiceField(["player", "bot", "autoplay", "timeout"], allow_null=True)
    discard = cards(allow_null=True, help_text="As laid. A slapped card lies after these.")
    draw = Draw(allow_null=True)
    drawn = Card(allow_null=True, help_text="The card drawn, from wherever it came.")
    slapped = Card(allow_null=True, help_text="The drawn card, if it was slapped down.")
    new_stock = cards(
        allow_null=True,
        help_text="Top card first: after a deal, or a turn that caused a reshuffle.",
    )
    table = ReplayTableSerializer()


class ReplayRoundSerializer(Output):
    """A round, from its deal to its score."""

    number = IntegerField()
    starter = IntegerField(help_text="The seat that moved first.")
    totals = ListField(child=IntegerField(), help_text="By seat, before this round.")
    steps = ReplayStepSerializer(many=True, help_text="The deal comes first.")
    result = ScoredRoundSerializer(
        allow_null=True, help_text="Null if a resignation ended the game during the round."
    )


class ReplaySerializer(Output):
    """A whole game. To show any moment of it, draw that step's `table`."""

    id = UUIDField()
    played_at = DateTimeField()
    rules = RulesSerializer()
    players = MatchPlayerSerializer(many=True, help_text="As they finished.")
    winners = seat_list("The seats that won.")
    your_seat = IntegerField(allow_null=True, help_text="Null for a spectator.")
    rounds = ReplayRoundSerializer(many=True)


class ReplayView(BaseGameView):
    error_statuses = (409,)

    @route("get_replay", READ, PLAY, work=HEAVY, responses=ReplaySerializer)
    def get(self, request: Request, id: UUID) -> StreamingHttpResponse:
        """Every deal and move of a finished game, with all cards shown."""
        loaded = self.load(id)
        loaded.require_finished()
        return StreamingHttpResponse(write_replay(loaded, self.user.pk), "application/json")
