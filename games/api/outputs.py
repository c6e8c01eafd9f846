"""The shapes of the game routes' answers, for the schema. Tests hold every answer to them."""

from drf_spectacular.utils import extend_schema_field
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

from scoring.api.outputs import (
    CARD_PATTERN,
    GROUP,
    PERSON,
    Card,
    ScoredRoundSerializer,
    cards,
    seat_list,
)
from scoring.api.rules import RulesSerializer
from scoring.models import Status
from yaniv_api.core.fields import Output
from yaniv_api.core.pagination import Page


@extend_schema_field(
    {
        "type": "string",
        "description": "`stock`, or a card taken from the discard before.",
        "pattern": f"^(stock|{CARD_PATTERN})$",
        "examples": ["stock", "3D"],
    },
    component_name="Draw",
)
class Draw(CharField):
    pass


class GameSummaryPlayerSerializer(Output):
    """A seat at a table, and where it stands."""

    seat = IntegerField()
    name = CharField()
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    player_key = CharField(help_text="The person behind the seat, for filters and statistics.")
    person = UUIDField(allow_null=True, help_text=PERSON)
    total = IntegerField()
    out = BooleanField()
    out_reason = ChoiceField(["limit", "left"], allow_null=True)
    place = IntegerField(help_text="From 1. Equals share a place.")


class GamePlayerSerializer(GameSummaryPlayerSerializer):
    """A seat, with what everyone knows of its cards."""

    card_count = IntegerField()
    known_cards = cards(help_text="Taken from a discard, and not seen to be discarded since.")
    autoplay = BooleanField(help_text="A bot plays this seat until its player returns.")


class GameSummarySerializer(Output):
    """A game in a list: no cards."""

    id = UUIDField()
    status = ChoiceField(Status.values)
    version = IntegerField(help_text="The number of the latest event.")
    played_at = DateTimeField()
    rematch_id = UUIDField(allow_null=True, help_text="The game that followed this one.")
    group = UUIDField(allow_null=True, help_text=GROUP)
    your_seat = IntegerField(allow_null=True, help_text="Null for a spectator.")
    players = GameSummaryPlayerSerializer(many=True)
    round_number = IntegerField(help_text="From 1; 0 in the lobby.")
    turn_seat = IntegerField(allow_null=True, help_text="Null in the lobby and at the end.")
    winners = seat_list("Empty until the game is finished.")


class GamePageSerializer(Page):
    """A page of games."""

    results = GameSummarySerializer(many=True)


class GameCodesSerializer(Output):
    """For `POST /games/join`: one gives a seat, and the other lets people watch."""

    player = CharField(allow_null=True, help_text="Null for a spectator.")
    spectator = CharField()


class OwnSeatSerializer(Output):
    """Your seat, and the cards that only you see."""

    seat = IntegerField()
    hand = cards()
    hand_total = IntegerField()


class PublicTurnSerializer(Output):
    """A turn, as everyone saw it."""

    seat = IntegerField()
    discard = cards(help_text="As laid. A slapped card lies after these.")
    draw = Draw()
    slapped = Card(allow_null=True, help_text="The drawn card, if it was slapped down.")


class LegalMovesSerializer(Output):
    """What you may do now. Any of the discards goes with any of the draws."""

    yaniv = BooleanField(help_text="Whether you may call.")
    discards = ListField(child=cards(), help_text="Each group once, ready to be posted back.")
    draws = ListField(child=Draw(), help_text="`stock`, and the cards that you may take.")


class LastRoundSerializer(ScoredRoundSerializer):
    """The latest scored round, with the hands that were shown."""

    hands = ListField(child=cards(allow_null=True), help_text="By seat; null for one that is out.")


class ExpectedPlayerSerializer(Output):
    """Someone of the group for whom a seat is kept. They take it with `POST /games/{id}/sit`."""

    person = UUIDField()
    name = CharField()


class GameSerializer(GameSummarySerializer):
    """Everything on one viewer's screen."""

    codes = GameCodesSerializer()
    rules = RulesSerializer()
    host_seat = IntegerField(help_text="Who arranges the table and starts the game.")
    expected = ExpectedPlayerSerializer(many=True, help_text="Picked, and not yet in the lobby.")
    turn_seconds = IntegerField(allow_null=True, help_text="Null if turns are not timed.")
    bot_delay_ms = IntegerField(help_text="A bot's pause before each move.")
    hints = BooleanField(help_text="Whether players may ask for hints.")
    you = OwnSeatSerializer(allow_null=True, help_text="Null for a spectator.")
    players = GamePlayerSerializer(many=True)
    deadline = DateTimeField(allow_null=True, help_text="When this turn is played for its player.")
    away_at = DateTimeField(
        allow_null=True,
        help_text="From when any player may start the game, or put the seat on turn on autoplay.",
    )
    stock_count = IntegerField()
    discard = cards(help_text="The latest discard, as it lies.")
    round_turns = PublicTurnSerializer(many=True, help_text="This round's, oldest first.")
    legal = LegalMovesSerializer(allow_null=True, help_text="Null unless it is your turn.")
    last_round = LastRoundSerializer(allow_null=True, help_text="Null until a round has ended.")


class HintReasonSerializer(Output):
    """One reason for a hint."""

    code = CharField(help_text="Stable, such as `shed_pair`. Later releases may add more.")
    text = CharField(help_text="In the language of `Accept-Language`.")


class HintSerializer(Output):
    """The move that the strong bot would make in your seat."""

    yaniv = BooleanField(help_text="Call now. There is then no discard or draw.")
    discard = cards(allow_null=True)
    draw = Draw(allow_null=True)
    slapdown = BooleanField(help_text="To send as the turn's `slapdown`.")
    assaf_chance = FloatField(allow_null=True, help_text="From 0 to 1, if you may call.")
    reasons = HintReasonSerializer(many=True)
    version = IntegerField(help_text="The version that the hint is for.")
