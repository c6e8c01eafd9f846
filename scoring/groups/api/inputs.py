"""What the group routes take."""

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from scoring import quotas
from scoring.api.inputs import require_person_or_name
from scoring.api.rules import RulesInput
from scoring.api.stakes import stake_field
from scoring.models import Corrections, GroupRole
from scoring.models.groups import MAX_GROUP_NAME_LENGTH
from scoring.people.names import MAX_KEY_LENGTH
from yaniv_api.core.api.dates import Day, TimeZone
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input, Name, TypedCode, WholeNumber
from yaniv_api.core.types import Json

ZONE = "The IANA time zone of its seasons' dates."
CORRECTIONS = "Who may change a match, or take it out, from a day after it finished."
STAKE = "What its new matches are played for, unless they say otherwise. Null for nothing."
UNTIL = "Its last day. Null while it has no end."


class GroupVersionInput(Input):
    """The body may be empty, or left out."""

    version = WholeNumber(
        required=False, help_text="Refuse with 409 unless this is the group's `version`."
    )


class FirstPersonInput(Input):
    """A name for the roster."""

    name = Name()


class NewGroupInput(Input):
    """A name, and its first people: listed, from a match, or both."""

    name = Name(MAX_GROUP_NAME_LENGTH)
    people = BoundedList(FirstPersonInput(), quotas.PEOPLE.most, required=False)
    rules = RulesInput(required=False, help_text="What its new matches start from.")
    stake = stake_field(STAKE)
    tz = TimeZone(required=False, help_text=f"{ZONE} By default, UTC.")
    match = serializers.UUIDField(
        required=False,
        help_text="Your own scorecard, or a game that you played. It is brought in, with its "
        "players, rules and stake.",
    )


class GroupChangeInput(GroupVersionInput):
    """Fields left out stay as they are."""

    name = Name(MAX_GROUP_NAME_LENGTH, required=False)
    rules = RulesInput(required=False, help_text="Options left out stay, unless a preset is named.")
    stake = stake_field(STAKE)
    tz = TimeZone(required=False, help_text=ZONE)
    corrections = Choice(Corrections.values, required=False, help_text=CORRECTIONS)


class GroupJoinInput(Input):
    """A code that a member passed on."""

    code = TypedCode(help_text="In any letter case.")


class GroupMemberChangeInput(GroupVersionInput):
    """A member's new role."""

    role = Choice(GroupRole.values, help_text="`owner` hands the group on, and you stay a member.")


class NewPersonInput(FirstPersonInput, GroupVersionInput):
    """A name that is not on the roster yet."""


class PersonChangeInput(GroupVersionInput):
    """Fields left out stay as they are."""

    name = Name(required=False)
    archived = Flag(required=False, help_text="They no longer play. Their results still count.")


class SeasonInput(Input):
    """A name for some days, in the group's `tz`."""

    name = Name()
    since = Day(help_text="Its first day.")
    until = Day(required=False, allow_null=True, help_text=UNTIL)

    def validate(self, attrs: Json) -> Json:
        if attrs.get("until") and attrs["until"] < attrs["since"]:
            raise ValidationError({"until": [_("A season cannot end before it starts.")]}, "range")
        return attrs


class NewSeasonInput(SeasonInput, GroupVersionInput):
    """A name for some days, in the group's `tz`."""

    follows = serializers.UUIDField(
        required=False, help_text="A season to end on the day before, in the same step."
    )


class SeasonChangeInput(GroupVersionInput):
    """Fields left out stay as they are."""

    name = Name(required=False)
    since = Day(required=False, help_text="Its first day.")
    until = Day(required=False, allow_null=True, help_text=UNTIL)


class PersonChoiceInput(Input):
    """Who one player becomes: a `person`, or a name, which is looked up and added if new."""

    player_key = serializers.CharField(max_length=MAX_KEY_LENGTH, help_text="From the dry run.")
    person = serializers.UUIDField(required=False, allow_null=True)
    name = Name(required=False)

    def validate(self, attrs: Json) -> Json:
        return require_person_or_name(attrs)


class GroupMatchesInput(GroupVersionInput):
    """Scorecards that you own, and games that you played."""

    ids = BoundedList(serializers.UUIDField(), quotas.MAX_MATCHES_AT_ONCE, min_length=1)
    dry_run = Flag(required=False, help_text="Store nothing, and only say who would become whom.")
    people = BoundedList(
        PersonChoiceInput(), quotas.PEOPLE.most, required=False, help_text="Overrules the guesses."
    )
