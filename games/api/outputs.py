"""The shapes of the game routes' answers, for the schema. Tests hold every answer to them."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.outputs import ScoredRoundSerializer, seat_list
from scoring.api.rules import RulesSerializer
from scoring.models import Status
from yaniv_api.core.fields import Output
from yaniv_api.core.pagination import Page


def cards(**kwargs: Any) -> ListField:
    return ListField(child=CharField(), **kwargs)


class GameSummaryPlayerSerializer(Output):
    seat = IntegerField()
    name = CharField()
    bot = CharField(allow_null=True, help_text="A bot's level.")
    player_key = CharField(help_text="The person behind the seat, for filters and statistics.")
    total = IntegerField()
    out = BooleanField()
    out_reason = ChoiceField(["limit", "left"], allow_null=True)
    place = IntegerField()


class GamePlayerSerializer(GameSummaryPlayerSerializer):
    card_count = IntegerField()
    known_cards = cards(help_text="Taken from a discard, and not seen to be discarded since.")
    autoplay = BooleanField(help_text="A bot plays this seat until its player returns.")


class GameSummarySerializer(Output):
    id = UUIDField()
    status = ChoiceField(Status.values)
    version = IntegerField(help_text="The number of the latest event.")
    played_at = DateTimeField()
    rematch_id = UUIDField(allow_null=True)
    your_seat = IntegerField(allow_null=True)
    players = GameSummaryPlayerSerializer(many=True)
    round_number = IntegerField(help_text="From 1; 0 in the lobby.")
    turn_seat = IntegerField(allow_null=True)
    winners = seat_list("Empty until the game is finished.")


class GamePageSerializer(Page):
    results = GameSummarySerializer(many=True)


class GameCodesSerializer(Output):
    player = CharField(allow_null=True, help_text="Null for a spectator.")
    spectator = CharField()


class YouSerializer(Output):
    seat = IntegerField()
    hand = cards()
    hand_total = IntegerField()


class PublicTurnSerializer(Output):
    seat = IntegerField()
    discard = cards(help_text="As laid. A slapped card lies after these.")
    draw = CharField(help_text='"stock", or the card taken from the discard before.')
    slapped = CharField(allow_null=True)


class LegalSerializer(Output):
    """Any of the discards goes with any of the draws."""

    yaniv = BooleanField(help_text="Whether you may call.")
    discards = ListField(child=cards(), help_text="Each group once, ready to be posted back.")
    draws = cards()


class LastRoundSerializer(ScoredRoundSerializer):
    hands = ListField(child=cards(allow_null=True), help_text="By seat; null for one that is out.")


class GameSerializer(GameSummarySerializer):
    """Everything on one viewer's screen."""

    codes = GameCodesSerializer()
    rules = RulesSerializer()
    host_seat = IntegerField()
    turn_seconds = IntegerField(allow_null=True)
    bot_delay_ms = IntegerField()
    hints = BooleanField()
    you = YouSerializer(allow_null=True, help_text="Null for a spectator.")
    players = GamePlayerSerializer(many=True)
    deadline = DateTimeField(allow_null=True, help_text="When this turn is played for its player.")
    away_at = DateTimeField(
        allow_null=True,
        help_text="From when any player may start the game, or put the seat on turn on autoplay.",
    )
    stock_count = IntegerField()
    discard = cards(help_text="The latest discard, as it lies.")
    round_turns = PublicTurnSerializer(many=True)
    legal = LegalSerializer(allow_null=True, help_text="Null unless it is your turn.")
    last_round = LastRoundSerializer(allow_null=True)


class ReasonSerializer(Output):
    code = CharField()
    text = CharField(help_text="In the language of `Accept-Language`.")


class HintSerializer(Output):
    yaniv = BooleanField(help_text="Call now. There is then no discard or draw.")
    discard = cards(allow_null=True)
    draw = CharField(allow_null=True)
    slapdown = BooleanField()
    assaf_chance = FloatField(allow_null=True, help_text="From 0 to 1, if you may call.")
    reasons = ReasonSerializer(many=True)
    version = IntegerField(help_text="The version that the hint is for.")
