"""What the game routes take."""

from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.api import outputs
from games.bots import LEVELS
from games.engine import CARDS, MAX_SEATS, STOCK, Draw
from scoring.api.inputs import VersionInput, WhoInput, group_field
from scoring.api.outputs import Card
from scoring.api.rules import RulesInput
from scoring.models import Status
from yaniv_api.core.fields import BoundedList, Choice, Flag, Input, WholeNumber
from yaniv_api.core.pagination import PageQuery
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


class NewGameInput(Input):
    """A table's rules, bots and pace. Everything is optional."""

    rules = RulesInput(required=False)
    bots = BoundedList(Choice(LEVELS), MAX_SEATS - 1, required=False, help_text="A seat for each.")
    turn_seconds = WholeNumber(
        1,
        86_400,
        required=False,
        allow_null=True,
        help_text="After this, a turn is played for you.",
    )
    bot_delay_ms = WholeNumber(
        0, 10_000, required=False, help_text="A bot's pause. 900 by default; 0 suits programs."
    )
    hints = Flag(required=False, help_text="Whether players may ask for hints. True by default.")
    group = group_field("A group that you may add to. Its rules stand for any that you leave out.")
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
        return attrs


class BotInput(VersionInput):
    """The bot to seat."""

    level = Choice(LEVELS, default="normal")


class TurnInput(VersionInput):
    """A discard and a draw."""

    discard = BoundedList(CardField(), 20, help_text="In the order in which they should lie.")
    draw = DrawField(help_text="One of `legal.draws`.")
    slapdown = Flag(
        default=True, help_text="Whether to slap the drawn card down, if the rules allow."
    )


class GamesQuery(PageQuery):
    status = Choice(Status.values, required=False, help_text="Only games in this state.")
    my_turn = Flag(
        required=False, allow_null=True, help_text="Whether the game waits for your move."
    )
