"""People who play together. A match points at its group, and each of its seats at a person."""

import uuid
from datetime import date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.models.stakes import Staked
from scoring.rules import Rules
from yaniv_api.core.api.fields import MAX_NAME_LENGTH
from yaniv_api.core.codes import new_code

MAX_GROUP_NAME_LENGTH = 100
DAWN = timedelta(hours=6)


def night_of(moment: datetime, zone: tzinfo) -> date:
    """A group's day. A game after midnight belongs to the evening before."""
    return (moment.astimezone(zone) - DAWN).date()


class GroupRole(models.TextChoices):
    """From the one that may do most."""

    OWNER = "owner"
    MEMBER = "member"
    VIEWER = "viewer"


class Corrections(models.TextChoices):
    """Who may change a match, or take it out, from a day after it finished."""

    MEMBERS = "members"
    OWNER = "owner"


class Group(Staked):
    """The one row that is locked, and the one version, for its roster, members and seasons."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MAX_GROUP_NAME_LENGTH)
    version = models.PositiveIntegerField(default=0)
    # What its new matches start from, as is its stake.
    rules = models.JSONField()
    rules_format = models.PositiveSmallIntegerField(default=1)
    tz = models.CharField(max_length=64, default="UTC")
    corrections = models.CharField(max_length=10, choices=Corrections, default=Corrections.MEMBERS)
    # One code makes a member, the other a viewer.
    write_code = models.CharField(max_length=8, unique=True, default=new_code)
    read_code = models.CharField(max_length=8, unique=True, default=new_code)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "groups"

    def __str__(self) -> str:
        return self.name

    @property
    def house_rules(self) -> Rules:
        return Rules.from_json(self.rules)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.tz)

    def today(self) -> date:
        return night_of(timezone.now(), self.zone)

    def keys_in_use(self) -> set[str]:
        """Those that its merges and payments name, whose people therefore cannot be removed."""
        merged = self.merges.values_list("kept_key", "merged_key")
        paid = self.payments.values_list("payer_key", "payee_key")
        return {key for pair in (*merged, *paid) for key in pair}

    def mark_changed(self) -> None:
        self.version += 1
        self.save(update_fields=["version"])


class Person(models.Model):
    """A name on a roster. It needs no account."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    group = models.ForeignKey(Group, models.CASCADE, related_name="people", db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    folded_name = models.TextField()
    archived = models.BooleanField(default=False)
    # The place on the roster, in the order in which people were added.
    number = models.PositiveIntegerField()
    # If a score sheet added them, so that undoing it can remove them.
    import_id = models.UUIDField(null=True)

    class Meta:
        app_label = "groups"
        ordering = ["number"]
        verbose_name_plural = "people"
        constraints = [
            models.UniqueConstraint(fields=["group", "number"], name="one_person_per_number")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def player_key(self) -> str:
        return f"person:{self.id}"


class Heading(models.Model):
    """What a group's score sheets call one of its people."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="headings", db_index=False)
    folded_name = models.TextField()
    person = models.ForeignKey(Person, models.CASCADE, related_name="+")

    class Meta:
        app_label = "groups"
        constraints = [
            models.UniqueConstraint(fields=["group", "folded_name"], name="one_person_per_heading")
        ]

    def __str__(self) -> str:
        return self.folded_name


class GroupMember(models.Model):
    """A user who can see a group, and with it all the group's matches."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="group_memberships"
    )
    role = models.CharField(max_length=10, choices=GroupRole)
    # Who they say they are. Each of someone's browsers is a user, so several can say the same.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="claims")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "groups"
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["group", "user"], name="one_group_role_per_user"),
            models.UniqueConstraint(
                fields=["group"], condition=models.Q(role="owner"), name="one_owner_per_group"
            ),
        ]

    def __str__(self) -> str:
        return self.role


class PastClaim(models.Model):
    """That of an account since deleted. Its seats and the person go on counting as one."""

    person = models.ForeignKey(Person, models.CASCADE, related_name="+")
    former_user = models.UUIDField()

    class Meta:
        app_label = "groups"

    def __str__(self) -> str:
        return f"{self.former_user} was {self.person_id}"


class Season(models.Model):
    """Days as `night_of` gives them, both ends included."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    group = models.ForeignKey(Group, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    since = models.DateField()
    until = models.DateField(null=True)

    class Meta:
        app_label = "groups"
        ordering = ["since", "name", "id"]

    def __str__(self) -> str:
        return self.name

    def includes(self, day: date) -> bool:
        return self.since <= day <= (self.until or day)


class Payment(models.Model):
    """That one player has paid another. It names them by key, as a merge does."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    group = models.ForeignKey(Group, models.CASCADE, related_name="payments")
    payer_key = models.TextField()
    payee_key = models.TextField()
    currency = models.CharField(max_length=3)
    amount = models.PositiveBigIntegerField()
    created_at = models.DateTimeField(default=timezone.now)
    # If it was imported, the id that it had where it was made.
    origin_id = models.UUIDField(null=True)

    class Meta:
        app_label = "groups"
        ordering = ["created_at", "id"]

    def __str__(self) -> str:
        return f"{self.amount} {self.currency}"


class Merge(models.Model):
    """Two player keys that are one person. No seat changes, so deleting it splits them again."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # It holds for a group, or else in one user's own history.
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="merges")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="merges"
    )
    kept_key = models.TextField()
    merged_key = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        app_label = "groups"
        ordering = ["created_at", "id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(group=None) ^ models.Q(user=None), name="one_scope_per_merge"
            )
        ]

    def __str__(self) -> str:
        return f"{self.merged_key} is {self.kept_key}"

    @property
    def keys(self) -> tuple[str, str]:
        return self.kept_key, self.merged_key
