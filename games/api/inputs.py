"""What the game routes take."""

from django.utils.translation import gettext_lazy
from drf_spectacular.utils import OpenApiExample, extend_schema_serializer
from rest_framework import serializers

from games.bots import LEVELS
from games.engine import CARDS, MAX_SEATS, STOCK, Draw
from scoring.api.inputs import VersionInput
from scoring.api.rules import RulesInput
from scoring.models import Status
from yaniv_api.core.fields import BoundedList, Choice, Flag, Input, WholeNumber
from yaniv_api.core.pagination import PageQuery
from yaniv_api.core.text import plain

# The last is the selector that makes a phone's keyboard draw a suit as an emoji.
SUIT_SYMBOLS = str.maketrans("♣♦♥♠", "CDHS", " \ufe0f")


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


class DrawField(CardField):
    known = CardField.known | {STOCK.upper(): STOCK}
    default_error_messages = {"unknown_card": gettext_lazy('Draw "stock", or a card such as 10H.')}


@extend_schema_serializer(
    examples=[OpenApiExample("Against two bots", {"bots": ["normal", "strong"], "bot_delay_ms": 0})]
)
class GameInput(Input):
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


class BotInput(VersionInput):
    level = Choice(LEVELS, default="normal")


@extend_schema_serializer(
    examples=[OpenApiExample("A pair of kings", {"discard": ["KH", "KS"], "draw": "stock"})]
)
class TurnInput(VersionInput):
    discard = BoundedList(CardField(), 20, help_text="In the order in which they should lie.")
    draw = DrawField(help_text='"stock", or a card from `legal.draws`.')
    slapdown = Flag(
        default=True, help_text="Whether to slap the drawn card down, if the rules allow."
    )


class GamesQuery(PageQuery):
    status = Choice(Status.values, required=False)
    my_turn = Flag(
        required=False, allow_null=True, help_text="Whether the game waits for your move."
    )
