"""The shapes of the game routes' answers, for the schema. Tests hold every answer to them."""

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.models import AcceptFrom
from scoring.api.outputs import (
    CARD_PATTERN,
    EXTERNAL_ID,
    GROUP,
    PERSON,
    PLAYED_BY,
    SHUT_OUT,
    Card,
    ScoredRoundSerializer,
    cards,
    seat_list,
)
from scoring.api.rules import RulesSerializer
from scoring.api.stakes import shown_stake
from scoring.models import Status
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.pagination import Page

SEATS = "With this many at the table it deals itself. Null if the host deals."
PATIENCE = "How long after a turn starts, or a lobby's seats change, `away_at` comes."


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


class LobbyPlayerSerializer(Output):
    """Who sits in a seat."""

    id = UUIDField(help_text="Unlike `seat`, it stays when an earlier seat is removed.")
    seat = IntegerField()
    name = CharField()
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    is_bot = BooleanField(help_text="One of this server's bots, or a user who has set `is_bot`.")
    present = BooleanField(help_text="False if a rematch seated them, and they have not come.")
    connected = BooleanField(
        help_text="Whether its player is following the game's events, to within 30 seconds. "
        "It changes with no event. True for this server's bots."
    )


class GameSummaryPlayerSerializer(LobbyPlayerSerializer):
    """A seat at a table, and where it stands."""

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
    late_turns = IntegerField(
        help_text="Timed-out turns since they last moved or took the seat back. "
        "From 1, any player may put the seat on autoplay."
    )


class GameSummarySerializer(Output):
    """A game in a list: no cards."""

    id = UUIDField()
    title = CharField(allow_blank=True)
    status = ChoiceField(Status.values)
    version = IntegerField(help_text="The number of the latest event.")
    played_at = DateTimeField()
    rematch_id = UUIDField(allow_null=True, help_text="The game that followed this one.")
    group = UUIDField(allow_null=True, help_text=GROUP)
    external_id = CharField(allow_null=True, help_text=EXTERNAL_ID)
    your_seat = IntegerField(allow_null=True, help_text="Null for a spectator.")
    players = GameSummaryPlayerSerializer(many=True)
    round_number = IntegerField(help_text="From 1; 0 in the lobby.")
    turn_seat = IntegerField(allow_null=True, help_text="Null in the lobby and at the end.")
    deadline = DateTimeField(allow_null=True, help_text="When this turn is played for its player.")
    seats = IntegerField(allow_null=True, help_text=SEATS)
    public = BooleanField(help_text="Whether anyone may sit down, with no code.")
    winners = seat_list("Empty until the game is finished.")


class GamePageSerializer(Page):
    """A page of games."""

    results = GameSummarySerializer(many=True)


class LobbySerializer(Output):
    """A table, as it shows to someone who might sit at it."""

    id = UUIDField()
    version = IntegerField(help_text="The number of the latest event.")
    title = CharField(allow_blank=True)
    host = CharField(help_text="The host's name.")
    your_seat = IntegerField(allow_null=True, help_text="Null unless you already sit there.")
    players = LobbyPlayerSerializer(many=True)
    seats = IntegerField(allow_null=True, help_text=SEATS)
    free_seats = IntegerField()
    rules = RulesSerializer()
    stake = shown_stake()
    turn_seconds = IntegerField(allow_null=True, help_text="Null if turns are not timed.")
    patience_seconds = IntegerField(help_text=PATIENCE)
    waiting_since = DateTimeField(help_text="When its seats last changed.")


class LobbyPageSerializer(Page):
    """A page of open tables."""

    results = LobbySerializer(many=True)


class NamedUserSerializer(Output):
    """A user, by the name that they show."""

    id = UUIDField()
    name = CharField()


class SpectatorsSerializer(Output):
    """Those who watch a game, in the order in which they came."""

    results = NamedUserSerializer(many=True)


class SenderSerializer(NamedUserSerializer):
    """Who sent an invitation."""

    is_bot = BooleanField()


class InvitationSerializer(Output):
    """A seat on offer. It is not kept: the table may fill first."""

    id = UUIDField()
    game_id = UUIDField()
    name = CharField(help_text="The username or the person that was invited.")
    sender = SenderSerializer()
    created_at = DateTimeField()
    declined = BooleanField(help_text="True if you ask someone who has said no. They are not told.")
    game = LobbySerializer()


class InvitationPageSerializer(Page):
    """A page of invitations."""

    results = InvitationSerializer(many=True)


class InvitedSerializer(Output):
    """Someone who was invited, and has not sat down."""

    id = UUIDField(help_text="The invitation's.")
    name = CharField()
    declined = BooleanField()


class InvitationSettingsSerializer(Output):
    """Whose invitations reach you. The others' senders are not told."""

    accept_from = ChoiceField(AcceptFrom.values)
    blocked = NamedUserSerializer(many=True)


class GameCodesSerializer(Output):
    """For `POST /games/join`: one gives a seat, and the other lets people watch."""

    player = CharField(allow_null=True, help_text="Null for a spectator who is not the host.")
    spectator = CharField(allow_null=True, help_text=SHUT_OUT)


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
    """What you may do now. Any of the discards goes with any of the `draws`."""

    yaniv = BooleanField(help_text="Whether you may call.")
    discards = ListField(child=cards(), help_text="Each group once, ready to be posted back.")
    draws = ListField(child=Draw(), help_text="`stock`, and the cards that you may take.")
    draws_after_group = cards(
        required=False,
        help_text="Only while `take_after_group` holds you back: the cards that you may take if "
        "you discard a set or run now.",
    )


class LastRoundSerializer(ScoredRoundSerializer):
    """The latest scored round, with the hands that were shown."""

    hands = ListField(child=cards(allow_null=True), help_text="By seat; null for one that is out.")
    played_by = ChoiceField(PLAYED_BY, allow_null=True, help_text="Who chose to call, if known.")


class ExpectedPlayerSerializer(Output):
    """Someone of the group for whom a seat is kept. They take it with `POST /games/{id}/sit`."""

    person = UUIDField()
    name = CharField()


class GameSerializer(GameSummarySerializer):
    """Everything on one viewer's screen."""

    codes = GameCodesSerializer()
    rules = RulesSerializer()
    stake = shown_stake()
    host_seat = IntegerField(
        allow_null=True,
        help_text="Who arranges the table and starts the game. Null if the host has no seat.",
    )
    is_host = BooleanField(help_text="Whether you are the host.")
    free_seats = IntegerField(help_text="0 once the game has started.")
    invited = InvitedSerializer(many=True, help_text="Empty once the game has started.")
    expected = ExpectedPlayerSerializer(many=True, help_text="Picked, and not yet in the lobby.")
    turn_seconds = IntegerField(allow_null=True, help_text="Null if turns are not timed.")
    patience_seconds = IntegerField(help_text=PATIENCE)
    autoplay_after_late_turns = IntegerField(
        allow_null=True, help_text="How many late turns running put a seat on autoplay."
    )
    bot_delay_ms = IntegerField(help_text="A bot's pause before each move.")
    hints = BooleanField(help_text="Whether players may ask for hints.")
    you = OwnSeatSerializer(allow_null=True, help_text="Null for a spectator.")
    players = GamePlayerSerializer(many=True)
    away_at = DateTimeField(
        allow_null=True,
        help_text="From when any player may start the game, or put the seat on turn on autoplay.",
    )
    stock_count = IntegerField()
    discard = cards(help_text="The latest discard, as it lies.")
    round_turns = PublicTurnSerializer(many=True, help_text="This round's, oldest first.")
    round_played_by = ListField(
        child=ChoiceField(PLAYED_BY), help_text="Who chose each of `round_turns`."
    )
    legal = LegalMovesSerializer(allow_null=True, help_text="Null unless it is your turn.")
    last_round = LastRoundSerializer(allow_null=True, help_text="Null until a round has ended.")


class HintReasonSerializer(Output):
    """One reason for a hint."""

    code = CharField(help_text="Stable, such as `shed_pair`. Later releases may add more.")
    text = CharField(help_text="In the language of `Accept-Language`.")
