"""A match of either kind: its record, who is in on it, and what has happened to it."""

from uuid import UUID, uuid4

from django.conf import settings
from django.db import models
from django.utils import timezone

from scoring.models.groups import Group, GroupMember, Person
from scoring.models.stakes import Staked
from scoring.rules import Rules
from yaniv_api.core.api.fields import MAX_NAME_LENGTH
from yaniv_api.core.codes import new_code
from yaniv_api.core.types import Json

MAX_TITLE_LENGTH = 100
MAX_NOTE_LENGTH = 2000
MAX_ROUND_NOTE_LENGTH = 100
MAX_EXTERNAL_ID_LENGTH = 200
DEFAULT_RULES = Rules().to_json()


class Kind(models.TextChoices):
    SCORECARD = "scorecard"
    GAME = "game"


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class Role(models.TextChoices):
    """Each kind's roles, from the one that may do most."""

    OWNER = "owner"
    SCORER = "scorer"
    VIEWER = "viewer"
    PLAYER = "player"
    SPECTATOR = "spectator"

    def outranks(self, other: str) -> bool:
        return Role.values.index(self) < Role.values.index(other)


class Match(Staked):
    """The one row that is locked, and the one version, for every write to a scorecard or game."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    kind = models.CharField(max_length=10, choices=Kind)
    version = models.PositiveIntegerField(default=0)
    # Every option is stored, so that a change of defaults never rescores an old match.
    rules = models.JSONField()
    rules_format = models.PositiveSmallIntegerField(default=1)
    stopped = models.BooleanField(default=False)
    # Empty while people sit in the order of their seats.
    seating = models.JSONField(default=list)
    title = models.CharField(max_length=MAX_TITLE_LENGTH, blank=True)
    note = models.TextField(blank=True)
    played_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)
    # One code makes a scorer or a player, the other a viewer or a spectator.
    write_code = models.CharField(max_length=8, unique=True, default=new_code)
    read_code = models.CharField(max_length=8, unique=True, default=new_code)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    # For an imported match, the id that it had where it was played.
    origin_id = models.UUIDField(null=True)
    # Shared by the matches that one score sheet added, so that they can be undone together.
    import_id = models.UUIDField(null=True)
    # Marks the many matches that are still being imported, or deleted. Nobody can reach them.
    hidden_by = models.UUIDField(null=True)
    group = models.ForeignKey(
        Group, models.SET_NULL, null=True, related_name="matches", db_index=False
    )
    # How often it has gone into a group or out of one, since each time stores an event.
    group_changes = models.PositiveIntegerField(default=0)
    # Its result has changed after it finished.
    edited = models.BooleanField(default=False)
    # The ids of the rounds that were corrected, or put in later.
    corrected_rounds = models.JSONField(default=list)
    # A program's own label for it, and the one user who may see that.
    external_id = models.CharField(max_length=MAX_EXTERNAL_ID_LENGTH, default="", db_default="")
    labelled_by = models.UUIDField(null=True)
    # What webhooks and pushes are wanted of it. Null, for unknown, whenever more people can see it.
    subscribed = models.JSONField(null=True)

    # Derived from the record, and rewritten with it.
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    round_count = models.PositiveSmallIntegerField(default=0)
    # How many of those are only adjustments.
    line_count = models.PositiveSmallIntegerField(default=0, db_default=0)
    search_text = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(
                fields=["group", "played_at", "id"],
                condition=models.Q(group__isnull=False),
                name="group_history_in_order",
            ),
            models.Index(
                fields=["origin_id"], condition=models.Q(origin_id__isnull=False), name="copies"
            ),
            models.Index(
                fields=["hidden_by"], condition=models.Q(hidden_by__isnull=False), name="hidden"
            ),
            models.Index(
                fields=["labelled_by", "external_id"],
                condition=models.Q(labelled_by__isnull=False),
                name="labelled",
            ),
        ]
        constraints = [
            # An index in the order of ratings. Only if it is unique does SQLite skip the sort.
            models.UniqueConstraint(
                fields=["group", "played_at", "created_at", "id"],
                condition=models.Q(group__isnull=False),
                name="group_results_in_order",
            )
        ]

    def __str__(self) -> str:
        return self.title or f"{self.kind} {self.id}"

    @property
    def full_rules(self) -> Json:
        """With the options that have been added since it was stored."""
        stored: Json = self.rules
        return DEFAULT_RULES | stored

    def label(self, user_id: UUID | None, external_id: str | None) -> None:
        if external_id:
            self.labelled_by, self.external_id = user_id, external_id

    def external_id_for(self, user_id: UUID) -> str | None:
        return self.external_id if self.labelled_by == user_id else None


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    # What the API calls its `id`. Unlike the number, it stays when an earlier seat is removed.
    uuid = models.UUIDField(default=uuid4)
    number = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # When its name was last corrected, if ever.
    renamed_at = models.DateTimeField(null=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats"
    )
    # Its user, once that account is deleted, so that two people do not become one, or one two.
    former_user = models.UUIDField(null=True)
    bot = models.CharField(max_length=20, blank=True)
    # In a game, its user's `is_bot`, repeated so that a move need not read the users.
    user_is_bot = models.BooleanField(default=False)
    # Seated by a rematch, and has neither asked for it nor made a move.
    absent = models.BooleanField(default=False)
    # In a group's match, every seat but a bot's has one.
    person = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="seats")
    # For an imported seat, what its file called the player, if it knew more than their name.
    identity = models.UUIDField(null=True)
    starting_total = models.IntegerField(default=0)
    joined_after_round = models.PositiveSmallIntegerField(default=0)
    left_after_round = models.PositiveSmallIntegerField(null=True)

    # Derived from the record, and rewritten with it.
    folded_name = models.TextField()
    total = models.IntegerField(default=0)
    out_reason = models.CharField(max_length=5, blank=True)
    place = models.PositiveSmallIntegerField(default=1)
    won = models.BooleanField(default=False)
    # False if absent, or with no hand, adjustment or starting total. It is then in no statistic.
    took_part = models.BooleanField(default=True)
    rounds_played = models.PositiveSmallIntegerField(default=0)
    points = models.IntegerField(default=0)
    calls = models.PositiveSmallIntegerField(default=0)
    successful_calls = models.PositiveSmallIntegerField(default=0)
    assafs_made = models.PositiveSmallIntegerField(default=0)
    halvings = models.PositiveSmallIntegerField(default=0)
    # The most points that a winner was behind.
    comeback = models.IntegerField(default=0)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_player_per_seat"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_per_user"),
        ]

    def __str__(self) -> str:
        return self.name

    def as_event(self) -> Json:
        return {
            "seat": self.number,
            "name": self.name,
            "bot": self.bot or None,
            "starting_total": self.starting_total,
            "left_after_round": self.left_after_round,
        }

    @property
    def is_bot(self) -> bool:
        return bool(self.bot) or self.user_is_bot

    @property
    def player_key(self) -> str:
        if self.person_id:
            return f"person:{self.person_id}"
        if account := self.user_id or self.former_user:
            return f"user:{account}"
        if self.identity:
            return f"imported:{self.identity}"
        return f"bot:{self.bot}" if self.bot else f"name:{self.folded_name}"


class Round(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds", db_index=False)
    # What the API calls its `id`. It is unique within the match, and copies of a match share it.
    uuid = models.UUIDField(default=uuid4)
    number = models.PositiveSmallIntegerField()
    caller = models.PositiveSmallIntegerField(null=True)
    hand_totals = models.JSONField()
    sat_out = models.JSONField(default=list)
    adjustments = models.JSONField(default=list)
    note = models.CharField(max_length=MAX_ROUND_NOTE_LENGTH, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_round_per_number")
        ]

    def __str__(self) -> str:
        return f"round {self.number}"


class Member(models.Model):
    """Someone who has a match in their own history. Its group's members see it too."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships", db_index=False
    )
    role = models.CharField(max_length=10, choices=Role)
    # The match's, repeated so that one index gives a user's history in order.
    played_at = models.DateTimeField()
    # False for someone whom a game's rematch brought along, until they come to it.
    in_history = models.BooleanField(default=True)
    # They have left the match's group, or lost the right to add to it, since they got this role.
    lapsed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="one_role_per_user")]
        indexes = [models.Index(fields=["user", "played_at", "match"], name="history_in_order")]

    def __str__(self) -> str:
        return self.role


class LeftOut(models.Model):
    """A group's match that a member took out of their history, though their person sat in it."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="+")
    member = models.ForeignKey(GroupMember, models.CASCADE, related_name="left_out")

    def __str__(self) -> str:
        return str(self.match_id)


class Event(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=30)
    at = models.DateTimeField()
    format = models.PositiveSmallIntegerField(default=1)
    public = models.JSONField()
    # What only one seat may see, under that seat's number.
    by_seat = models.JSONField(default=dict)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seq"], name="one_event_per_seq")]

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"
