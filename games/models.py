from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.engine import RoundState, state_from_json, state_to_json
from scoring.models import Match
from scoring.rules import Rules
from yaniv_api.core.api.fields import MAX_NAME_LENGTH

PATIENCE = timedelta(minutes=5)
LONGEST_WAIT = timedelta(days=7)


class Game(models.Model):
    """The cards and the clock of an online match. It is changed only under its match's lock."""

    # What the host chose, and a rematch keeps.
    OPTIONS = (
        *("turn_seconds", "bot_delay_ms", "hints"),
        *("patience_seconds", "autoplay_after_late_turns", "seats", "public"),
    )

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="game")
    # The host has a seat, or else is the organiser.
    host_seat = models.PositiveSmallIntegerField(default=0, null=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="organised_games",
        db_index=False,
    )
    turn_seconds = models.PositiveIntegerField(null=True)
    bot_delay_ms = models.PositiveIntegerField(default=900)
    hints = models.BooleanField(default=True)
    patience_seconds = models.PositiveIntegerField(default=PATIENCE.seconds)
    autoplay_after_late_turns = models.PositiveSmallIntegerField(null=True)
    # With this many at the table, it deals itself.
    seats = models.PositiveSmallIntegerField(null=True)
    public = models.BooleanField(default=False)

    # Whether it is among the open tables: public, in its lobby, and with a free seat.
    listed = models.BooleanField(default=False)
    # In the lobby, the ids of the users whom the host removed. Only a code lets them back.
    removed = models.JSONField(default=list)
    # How many joins and other changes that are not moves it has had, since each stores events.
    changes = models.PositiveIntegerField(default=0)
    # In a group, the people whom the host picked: each a `person` and a `name`.
    expected = models.JSONField(default=list)

    round_number = models.PositiveSmallIntegerField(default=0)
    # The round in play, hidden cards included. Null in the lobby.
    state = models.JSONField(null=True)
    last_round = models.JSONField(null=True)
    turn_seat = models.PositiveSmallIntegerField(null=True)
    # The seats that a bot is playing until their players return.
    autoplay = models.JSONField(default=list)
    # Under a seat's number, how many of its turns running have timed out.
    late_turns = models.JSONField(default=dict)
    # Under a turn's index in this round, `timeout` or `autoplay` if it was played for a person.
    stand_ins = models.JSONField(default=dict)
    turns_since_a_person_moved = models.PositiveIntegerField(default=0)
    # Since when the table has waited for the player on turn, or in the lobby for the host.
    waiting_since = models.DateTimeField(default=timezone.now)

    # When the clock must next move. A server claims the move by pushing this forward.
    due_at = models.DateTimeField(null=True)
    # Whether people are waiting on that move, which then goes before those with no delay.
    paced = models.BooleanField(default=True)

    _decoded: tuple[object, RoundState] | None = None

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due_games"
            ),
            models.Index(
                fields=["waiting_since"], condition=models.Q(listed=True), name="open_tables"
            ),
            # Partial, so that a move at any other table has one index fewer to write.
            models.Index(
                fields=["organiser"],
                condition=models.Q(organiser__isnull=False),
                name="organised_games",
            ),
        ]

    def __str__(self) -> str:
        return f"game {self.match_id}"

    @property
    def round(self) -> RoundState:
        """Decoded once, since a move and its view need it many times."""
        if not self._decoded or self._decoded[0] is not self.state:
            rules = Rules.from_json(self.match.rules)
            self._decoded = self.state, state_from_json(self.state, rules)
        return self._decoded[1]

    @round.setter
    def round(self, state: RoundState) -> None:
        self.state, self.turn_seat = state_to_json(state), state.turn_seat
        self._decoded = self.state, state

    @property
    def away_at(self) -> datetime:
        """From when the others need not wait any longer."""
        return self.waiting_since + timedelta(seconds=self.patience_seconds)

    def late_turns_of(self, seat: int) -> int:
        count: int = self.late_turns.get(str(seat), 0)
        return count

    def set_late_turns(self, seat: int, count: int) -> None:
        if count != self.late_turns_of(seat):
            self.late_turns = self.late_turns | {str(seat): count}


class ServerProcess(models.Model):
    """One that is up, or was the last to be. Only it writes its row."""

    id = models.UUIDField(primary_key=True)
    seen_at = models.DateTimeField()
    # Who has which game open on it, and when that last changed.
    visits = models.BinaryField()
    changed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"server {self.id}"


class RematchRefusal(models.Model):
    """Someone left the lobby of this game's rematch, so another rematch does not seat them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="refusals", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="rematch_refusals"
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="one_refusal_each")]

    def __str__(self) -> str:
        return f"no rematch of {self.game_id}"


class Invitation(models.Model):
    """A seat offered in a lobby. It is changed only under its match's lock."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="invitations")
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="sent_invitations"
    )
    # The player key of the account or person that was asked, and what the sender called them.
    invitee = models.CharField(max_length=50)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # Whom it shows to: each browser of a person, and nobody who has stopped the sender.
    recipients = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="invitations")
    created_at = models.DateTimeField(default=timezone.now)
    declined = models.BooleanField(default=False)
    # Kept after the deal, so that accepting twice gives the same answer.
    accepted_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="accepted_invitations"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["invitee", "game"], name="one_invitation_each")
        ]

    def __str__(self) -> str:
        return f"{self.name} to {self.game_id}"


class AcceptFrom(models.TextChoices):
    EVERYONE = "everyone"
    GROUPS = "groups"
    NOBODY = "nobody"


class InvitationSetting(models.Model):
    """Whose invitations a user sees. With no row, everyone's."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        primary_key=True,
        related_name="invitation_setting",
    )
    accept_from = models.CharField(max_length=10, choices=AcceptFrom)

    def __str__(self) -> str:
        return self.accept_from


class Block(models.Model):
    """A sender whose invitations and rematches do not reach a user."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocks", db_index=False
    )
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="blocked_by")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["user", "sender"], name="one_block_each")]

    def __str__(self) -> str:
        return f"{self.user_id} blocks {self.sender_id}"
