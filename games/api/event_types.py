"""The schema of each event that a game has."""

from rest_framework.serializers import (
    BooleanField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
)

from games.api.outputs import LegalMovesSerializer, PublicTurnSerializer
from scoring.api.event_types import SHARED_EVENTS, PlayerData, events_of
from scoring.api.outputs import PLAYED_BY, Card, cards
from yaniv_api.core.api.fields import Output

OWN_SEAT_ONLY = "Only for that seat's own player."


class SeatData(Output):
    """The seat that it happened to."""

    seat = IntegerField()


class HostChangedData(Output):
    """Who hosts now."""

    seat = IntegerField(allow_null=True, help_text="Null if a host with no seat has signed in.")


class PlayerMarkedData(SeatData):
    """What that seat's user now says of themselves."""

    is_bot = BooleanField()


class OwnHand(Output):
    hand = cards(required=False, help_text=OWN_SEAT_ONLY)
    hand_total = IntegerField(required=False, help_text=OWN_SEAT_ONLY)


class MoveData(SeatData):
    """Which seat moved, and who chose the move."""

    played_by = ChoiceField(
        PLAYED_BY,
        help_text="With `autoplay` and `timeout`, the server moved for a person.",
    )


class GameStartedData(Output):
    """The table as it starts."""

    decks = IntegerField()
    players = PlayerData(many=True)


class RoundDealtData(OwnHand):
    """The deal, as you may see it."""

    round_number = IntegerField()
    starter = IntegerField(help_text="The seat that moves first.")
    discard = cards(help_text="The card that was turned up.")
    stock_count = IntegerField()
    card_counts = ListField(child=IntegerField(), help_text="By seat.")


class TurnStartedData(SeatData, OwnHand):
    """Whose turn it is, and until when."""

    deadline = DateTimeField(allow_null=True, help_text="When the turn is played for its player.")
    away_at = DateTimeField(
        required=False,
        allow_null=True,
        help_text="With no timer, from when autoplay may take over.",
    )
    legal = LegalMovesSerializer(required=False, help_text=OWN_SEAT_ONLY)


class TurnPlayedData(PublicTurnSerializer, MoveData, OwnHand):
    """The turn, as you may see it. The counts and the hand are those after it."""

    card_count = IntegerField()
    stock_count = IntegerField()
    drawn = Card(required=False, help_text=OWN_SEAT_ONLY)


class StockReshuffledData(Output):
    """The new stock's size."""

    stock_count = IntegerField()


GAME_EVENTS = SHARED_EVENTS | events_of(
    {
        "host_changed": ("The host has gone or sat down, and this seat hosts.", HostChangedData),
        "player_arrived": ("Someone whom a rematch seated has come.", SeatData),
        "player_marked": ("A seat's user changed `is_bot`.", PlayerMarkedData),
        "invitations_changed": ("The view's `invited` has changed.", None),
        "game_started": ("The seats are now fixed.", GameStartedData),
        "round_dealt": ("A new round, with your own hand.", RoundDealtData),
        "turn_started": ("A seat is to move. If it is yours, `legal` is there.", TurnStartedData),
        "turn_played": ("A seat discarded and drew.", TurnPlayedData),
        "stock_reshuffled": ("The older discards became a new stock.", StockReshuffledData),
        "yaniv_called": ("A seat called. `round_scored` follows.", MoveData),
        "autoplay_started": ("A bot plays this seat until its player returns.", SeatData),
        "autoplay_ended": ("The seat's player is back.", SeatData),
    }
)
