"""Who changed what, on a scorecard or in a group. Events tell followers; these tell people."""

from enum import StrEnum, auto
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.models.groups import Group
from scoring.models.matches import Match
from yaniv_api.core.api.fields import MAX_NAME_LENGTH


class ChangeType(StrEnum):
    # On a scorecard. Each is named as its event is.
    ROUND_SCORED = auto()
    ROUND_INSERTED = auto()
    ROUND_CORRECTED = auto()
    ROUND_DELETED = auto()
    PLAYER_JOINED = auto()
    PLAYER_CHANGED = auto()
    PLAYER_LEFT = auto()
    MATCH_CHANGED = auto()
    MATCH_REPLACED = auto()  # By a later copy of its sheet. Its event is `match_changed`.
    SEAT_CLAIMED = auto()
    SEAT_RELEASED = auto()
    REMATCH_CREATED = auto()
    GROUP_CHANGED = auto()
    # On either.
    MEMBER_JOINED = auto()
    MEMBER_CHANGED = auto()
    MEMBER_REMOVED = auto()
    CODES_CHANGED = auto()
    # In a group.
    MATCH_BROUGHT_IN = auto()
    MATCH_TAKEN_OUT = auto()
    MATCHES_IMPORTED = auto()
    IMPORT_UNDONE = auto()
    PLAYERS_MERGED = auto()
    PLAYERS_SPLIT = auto()
    PERSON_CHANGED = auto()
    SEASON_ADDED = auto()
    SEASON_CHANGED = auto()
    SEASON_DELETED = auto()
    PAYMENT_ADDED = auto()
    PAYMENT_DELETED = auto()
    PAYMENTS_IMPORTED = auto()
    SETTINGS_CHANGED = auto()


class Change(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    # Null for a group's own change, which stays when the match that it names has gone.
    match = models.ForeignKey(
        Match, models.CASCADE, null=True, related_name="changes", db_index=False
    )
    # Whose list it is in. A scorecard's changes follow it in and out.
    group = models.ForeignKey(
        Group, models.CASCADE, null=True, related_name="changes", db_index=False
    )
    at = models.DateTimeField(default=timezone.now)
    by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="changes"
    )
    # For when their account has gone. Empty if the change is from before authors were kept.
    by_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    type = models.CharField(max_length=30)
    format = models.PositiveSmallIntegerField(default=1)
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    # The match as it was then, since seats are given by number.
    about = models.JSONField(null=True)
    # What putting it back needs, beyond `before`.
    way_back = models.JSONField(default=dict)

    class Meta:
        app_label = "changes"
        indexes = [
            models.Index(fields=["match", "at", "id"], name="match_changes_in_order"),
            models.Index(fields=["group", "at", "id"], name="group_changes_in_order"),
        ]

    def __str__(self) -> str:
        return f"{self.type} by {self.by_name}"
