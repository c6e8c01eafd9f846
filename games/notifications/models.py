from uuid import uuid4

from django.db import models
from django.utils import timezone

from yaniv_api.accounts.models import Token

MAX_URL_LENGTH = 2000


class Type(models.TextChoices):
    YOUR_TURN = "your_turn"
    TURN_STARTED = "turn_started"
    ROUND_SCORED = "round_scored"
    MATCH_FINISHED = "match_finished"
    INVITED = "invited"
    GAME_STARTED = "game_started"
    TEST = "test"


WEBHOOK_EVENTS = (
    *(Type.YOUR_TURN, Type.TURN_STARTED, Type.ROUND_SCORED),
    *(Type.MATCH_FINISHED, Type.INVITED),
)
PUSH_EVENTS = (Type.YOUR_TURN, Type.INVITED, Type.GAME_STARTED, Type.MATCH_FINISHED)


class DisabledReason(models.TextChoices):
    GONE = "gone"
    FAILING = "failing"
    BACKLOG = "backlog"


class State(models.TextChoices):
    WAITING = "waiting"
    DELIVERED = "delivered"
    DROPPED = "dropped"
    FAILED = "failed"


class Failure(models.TextChoices):
    """Why an attempt got no answer."""

    UNKNOWN_HOST = "unknown_host"
    FORBIDDEN_ADDRESS = "forbidden_address"
    TLS = "tls"
    CONNECTION = "connection"
    TIMEOUT = "timeout"


class Endpoint(models.Model):
    """A webhook, or a browser's push subscription."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    token = models.ForeignKey(Token, models.CASCADE, related_name="endpoints")
    is_push = models.BooleanField()
    url = models.CharField(max_length=MAX_URL_LENGTH)
    events = models.JSONField()
    # What signs a webhook's requests, or a browser's `auth`.
    secret = models.CharField(max_length=100)
    created_at = models.DateTimeField(default=timezone.now)

    # Only for a push: the browser's key, its user's language, and the site that they subscribed on.
    public_key = models.CharField(max_length=100, blank=True)
    language = models.CharField(max_length=10, blank=True)
    site = models.TextField(blank=True)

    # Since its last success.
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    disabled_reason = models.CharField(max_length=10, choices=DisabledReason, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["url"], condition=models.Q(is_push=True), name="one_user_per_browser"
            )
        ]

    def __str__(self) -> str:
        return f"endpoint {self.id}"


class Delivery(models.Model):
    """One message that is owed to one endpoint, or recently was."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # Neither is a constraint, or a move and a deletion could fail each other. The clean-up follows.
    endpoint = models.ForeignKey(
        Endpoint, models.DO_NOTHING, related_name="deliveries", db_constraint=False, db_index=False
    )
    match_id = models.UUIDField(null=True)
    type = models.CharField(max_length=20, choices=Type)
    # As things stood, and never with a card. It is emptied once nothing more will be sent.
    data = models.JSONField()
    format = models.PositiveSmallIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # Null unless it is waiting. A server claims it by pushing this forward.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    # Each has `at`, `status` and `error`.
    attempts = models.JSONField(default=list)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["endpoint", "created_at", "id"], name="deliveries_in_order"),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due_deliveries"
            ),
            models.Index(
                fields=["endpoint"], condition=models.Q(due_at__isnull=False), name="backlogs"
            ),
            models.Index(fields=["created_at"], name="old_deliveries"),
        ]

    def __str__(self) -> str:
        return f"{self.type} {self.id}"


class PushKey(models.Model):
    """The one pair by which push services know this site. Both are in base64url."""

    private = models.TextField()
    public = models.TextField()

    def __str__(self) -> str:
        return self.public
