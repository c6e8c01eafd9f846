"""The schema of each event that a game has."""

from rest_framework.serializers import (
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
)

from games.api.outputs import LegalSerializer, PublicTurnSerializer, cards
from scoring.api.event_types import SHARED_EVENTS, PlayerData, events_of
from yaniv_api.core.fields import Output

OWN_SEAT_ONLY = "Only for that seat's own player."


class SeatData(Output):
    seat = IntegerField()


class OwnHand(Output):
    hand = cards(required=False, help_text=OWN_SEAT_ONLY)
    hand_total = IntegerField(required=False, help_text=OWN_SEAT_ONLY)


class MoveData(SeatData):
    played_by = ChoiceField(["player", "bot", "autoplay", "timeout"])


class GameStartedData(Output):
    decks = IntegerField()
    players = PlayerData(many=True)


class RoundDealtData(OwnHand):
    round_number = IntegerField()
    starter = IntegerField()
    discard = cards()
    stock_count = IntegerField()
    card_counts = ListField(child=IntegerField(), help_text="By seat.")


class TurnStartedData(SeatData, OwnHand):
    deadline = DateTimeField(allow_null=True)
    legal = LegalSerializer(required=False, help_text=OWN_SEAT_ONLY)


class TurnPlayedData(PublicTurnSerializer, MoveData, OwnHand):
    card_count = IntegerField()
    stock_count = IntegerField()
    drawn = CharField(required=False, help_text=OWN_SEAT_ONLY)


class StockData(Output):
    stock_count = IntegerField()


GAME_EVENTS = SHARED_EVENTS | events_of(
    {
        "host_changed": ("The host left the lobby, and this seat took over.", SeatData),
        "game_started": ("The seats are now fixed.", GameStartedData),
        "round_dealt": ("A new round, with your own hand.", RoundDealtData),
        "turn_started": ("A seat is to move. If it is yours, `legal` is there.", TurnStartedData),
        "turn_played": ("A seat discarded and drew.", TurnPlayedData),
        "stock_reshuffled": ("The older discards became a new stock.", StockData),
        "yaniv_called": ("A seat called. `round_scored` follows.", MoveData),
        "autoplay_started": ("A bot plays this seat until its player returns.", SeatData),
        "autoplay_ended": ("The seat's player is back.", SeatData),
    }
)
