"""What the game routes take."""

from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api import outputs
from games.bots import LEVELS
from games.engine import CARDS, MAX_SEATS, STOCK, Draw
from games.models import LONGEST_WAIT, AcceptFrom
from scoring.api.following import MAX_WAIT_SECONDS
from scoring.api.inputs import (
    VersionInput,
    WhoInput,
    external_id_field,
    external_id_filter,
    group_field,
)
from scoring.api.outputs import Card
from scoring.api.rules import RulesInput
from scoring.api.stakes import NEW_STAKE, stake_field
from scoring.models import Status
from scoring.models.matches import MAX_TITLE_LENGTH
from scoring.rules import MIN_PLAYERS
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input, Name, WholeNumber
from yaniv_api.core.api.pagination import PageQuery
from yaniv_api.core.text import plain
from yaniv_api.core.types import Json

# The last is the selector that makes a phone's keyboard draw a suit as an emoji.
SUIT_SYMBOLS = str.maketrans("♣♦♥♠", "CDHS", " \ufe0f")


@extend_schema_field(Card)
class CardField(serializers.CharField):
    known: dict[str, Draw] = {**CARDS}
    default_error_messages = {
        "unknown_card": gettext_lazy(
            "This is not a card. Write rank then suit, as AS or 10H, or JK."
        )
    }

    def to_internal_value(self, data: str) -> Draw:  # type: ignore[override]
        code = plain(super().to_internal_value(data)).upper().translate(SUIT_SYMBOLS)
        if code not in self.known:
            self.fail("unknown_card")
        return self.known[code]


@extend_schema_field(outputs.Draw)
class DrawField(CardField):
    known = CardField.known | {STOCK.upper(): STOCK}
    default_error_messages = {"unknown_card": gettext_lazy('Draw "stock", or a card such as 10H.')}


class ExpectedPlayerInput(WhoInput):
    """Someone for whom to keep a seat."""


class PaceInput(Input):
    turn_seconds = WholeNumber(
        1,
        86_400,
        required=False,
        allow_null=True,
        help_text="After this, a turn is played for you.",
    )
    patience_seconds = WholeNumber(
        1,
        int(LONGEST_WAIT.total_seconds()),
        required=False,
        help_text="How long until `away_at`. 300 by default.",
    )
    bot_delay_ms = WholeNumber(
        0, 10_000, required=False, help_text="A bot's pause. 900 by default; 0 suits programs."
    )
    hints = Flag(required=False, help_text="Whether players may ask for hints. True by default.")


class NewGameInput(PaceInput):
    """A table's rules, bots and pace. Everything is optional."""

    rules = RulesInput(required=False)
    bots = BoundedList(Choice(LEVELS), MAX_SEATS - 1, required=False, help_text="A seat for each.")
    title = serializers.CharField(max_length=MAX_TITLE_LENGTH, required=False, allow_blank=True)
    seats = WholeNumber(
        MIN_PLAYERS,
        MAX_SEATS,
        required=False,
        allow_null=True,
        help_text="With this many at the table, bots included, it deals itself.",
    )
    public = Flag(required=False, help_text="List it in `GET /games/open`, for anyone to sit at.")
    seated = Flag(required=False, help_text="False to host and watch without playing.")
    autoplay_after_late_turns = WholeNumber(
        1,
        100,
        required=False,
        allow_null=True,
        help_text="After this many timed-out turns running, a seat goes on autoplay.",
    )
    group = group_field("A group that you may add to. Its rules stand for any that you leave out.")
    stake = stake_field(NEW_STAKE)
    external_id = external_id_field()
    person = serializers.UUIDField(
        required=False,
        allow_null=True,
        help_text="Who you are in `group`: by default the person you claimed, or else your name.",
    )
    players = BoundedList(
        ExpectedPlayerInput(),
        MAX_SEATS,
        required=False,
        help_text="People of `group` who may take a seat with no code.",
    )

    def validate(self, attrs: Json) -> Json:
        if not attrs.get("group") and (attrs.get("person") or attrs.get("players")):
            detail = gettext("This field is required.")
            raise serializers.ValidationError({"group": [detail]}, "required")
        taken = attrs.get("seated", True) + len(attrs.get("bots", ()))
        if taken > (attrs.get("seats") or MAX_SEATS):
            detail = gettext("This must be at least {min_value}.").format(min_value=taken)
            raise serializers.ValidationError({"seats": [detail]}, "min_value")
        return attrs


class GameChangeInput(PaceInput, VersionInput):
    """Fields left out stay as they are. `hints` is fixed at the deal."""


class QuickGameInput(Input):
    """The body may be empty, or left out."""

    hints = Flag(default=True, help_text="For the table that this opens, if it finds none.")


class StartInput(VersionInput):
    """Last changes to the seats. The body may be empty, or left out."""

    fill_with = Choice(
        LEVELS, required=False, help_text="Put such a bot in each of `seats` that is empty."
    )
    without_absent = Flag(
        required=False, help_text="Unseat those who are not `present`. They can watch."
    )


class NewInvitationInput(VersionInput):
    """Whom to invite: give one of the two."""

    username = Name(required=False, help_text="An account's, in any letter case.")
    person = serializers.UUIDField(
        required=False, help_text="Of any group of yours. It reaches all who have claimed them."
    )

    def validate(self, attrs: Json) -> Json:
        if ("username" in attrs) == ("person" in attrs):
            detail = gettext("Give either a username or a person.")
            raise serializers.ValidationError({"username": [detail]}, "required")
        return attrs


class DeclineInput(Input):
    """The body may be empty, or left out."""

    block = Flag(required=False, help_text="Also stop this sender's invitations and rematches.")


class InvitationSettingsChangeInput(Input):
    """Whose invitations to show."""

    accept_from = Choice(
        AcceptFrom.values, required=False, help_text="`groups`: members of any group of yours."
    )


class BotInput(VersionInput):
    """The bot to seat."""

    level = Choice(LEVELS, default="normal")


class TurnInput(VersionInput):
    """A discard and a draw."""

    discard = BoundedList(CardField(), 20, help_text="In the order in which they should lie.")
    draw = DrawField(
        help_text="One of `legal.draws`, or with a set or run, `legal.draws_after_group`."
    )
    slapdown = Flag(
        default=True, help_text="Whether to slap the drawn card down, if the rules allow."
    )


class GamesQuery(PageQuery):
    status = Choice(Status.values, required=False, help_text="Only games in this state.")
    my_turn = Flag(
        required=False, allow_null=True, help_text="Whether the game waits for your move."
    )
    external_id = external_id_filter()
    wait = WholeNumber(
        0, MAX_WAIT_SECONDS, default=0, help_text="Seconds to wait for the page to have a game."
    )
