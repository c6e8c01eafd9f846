from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone

from games.engine import RoundState, state_from_json, state_to_json
from scoring.models import Match
from scoring.rules import Rules

PATIENCE = timedelta(minutes=5)


class Game(models.Model):
    """The cards and the clock of an online match. It is changed only under its match's lock."""

    # What the host chose, and a rematch keeps.
    OPTIONS = ("turn_seconds", "bot_delay_ms", "hints")

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="game")
    host_seat = models.PositiveSmallIntegerField(default=0)
    turn_seconds = models.PositiveIntegerField(null=True)
    bot_delay_ms = models.PositiveIntegerField(default=900)
    hints = models.BooleanField(default=True)

    # In a group, the people whom the host picked: each a `person` and a `name`.
    expected = models.JSONField(default=list)

    round_number = models.PositiveSmallIntegerField(default=0)
    # The round in play, hidden cards included. Null in the lobby.
    state = models.JSONField(null=True)
    last_round = models.JSONField(null=True)
    turn_seat = models.PositiveSmallIntegerField(null=True)
    # The seats that a bot is playing until their players return.
    autoplay = models.JSONField(default=list)
    # Since when the table has waited for the player on turn, or in the lobby for the host.
    waiting_since = models.DateTimeField(default=timezone.now)

    # When the clock must next move. A server claims the move by pushing this forward.
    due_at = models.DateTimeField(null=True)
    # Whether people are waiting on that move, which then goes before those with no delay.
    paced = models.BooleanField(default=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due_games"
            )
        ]

    def __str__(self) -> str:
        return f"game {self.match_id}"

    @property
    def round(self) -> RoundState:
        return state_from_json(self.state, Rules.from_json(self.match.rules))

    @round.setter
    def round(self, state: RoundState) -> None:
        self.state, self.turn_seat = state_to_json(state), state.turn_seat

    @property
    def away_at(self) -> datetime:
        """From when the others need not wait any longer."""
        return self.waiting_since + PATIENCE
