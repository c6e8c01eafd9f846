"""The shapes of the group routes' answers, for the schema. Tests hold every answer to them."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    IntegerField,
    UUIDField,
)

from scoring.api.rules import RulesSerializer
from scoring.api.stakes import shown_stake
from scoring.groups.api.inputs import CORRECTIONS, STAKE
from scoring.models import Corrections, GroupRole
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.pagination import Page


class PersonSerializer(Output):
    """A name on a roster."""

    id = UUIDField()
    name = CharField()
    player_key = CharField(help_text="For filters, statistics and merges.")
    archived = BooleanField(help_text="They no longer play. Their results still count.")
    merged_into = UUIDField(allow_null=True, help_text="The person for whom their seats count.")


class SeasonSerializer(Output):
    """Days in the group's `tz`, both ends included. Each runs until 6 the next morning."""

    id = UUIDField()
    name = CharField()
    since = DateField()
    until = DateField(allow_null=True, help_text="Null while it has no end.")


class GroupMemberSerializer(Output):
    """A user who can see a group."""

    id = UUIDField(help_text="The user's id.")
    name = CharField()
    role = ChoiceField(GroupRole.values)
    person = UUIDField(allow_null=True, help_text="Who they say they are, after any merges.")


class GroupCodesSerializer(Output):
    """For `POST /groups/join`. Each gives the role that it is named for."""

    member = CharField(allow_null=True, help_text="Null for a viewer.")
    viewer = CharField()


class GroupSummarySerializer(Output):
    """A group in a list."""

    id = UUIDField()
    name = CharField()
    role = ChoiceField(GroupRole.values, help_text="Yours.")


class GroupPageSerializer(Page):
    """A page of groups, the last that you joined first."""

    results = GroupSummarySerializer(many=True)


class GroupSerializer(GroupSummarySerializer):
    """People who play together, and share one history."""

    version = IntegerField(help_text="Rises with each change to the group, but not its matches.")
    revision = CharField(help_text="Changes whenever its standings or balances may have.")
    rules = RulesSerializer(help_text="What its new matches start from.")
    stake = shown_stake(STAKE)
    tz = CharField(help_text="The IANA time zone of its dates.")
    corrections = ChoiceField(Corrections.values, help_text=CORRECTIONS)
    codes = GroupCodesSerializer()
    your_person = UUIDField(allow_null=True, help_text="Who you said you are, after any merges.")
    people = PersonSerializer(many=True, help_text="In the order in which they were added.")
    seasons = SeasonSerializer(many=True, help_text="By their first day.")
    current_season = UUIDField(
        allow_null=True, help_text="Of the seasons that include today, the last to start."
    )
    members = GroupMemberSerializer(many=True)


class HeirSerializer(Output):
    """The member who would own a group."""

    id = UUIDField(help_text="The user's id.")
    name = CharField()
    role = ChoiceField(GroupRole.values, help_text="The one that they have now.")


class OwnedGroupSerializer(Output):
    """A group that you own."""

    id = UUIDField()
    name = CharField()
    heir = HeirSerializer(allow_null=True, help_text="Null if the group would be deleted.")


class AccountDeletionSerializer(Output):
    """What would become of your groups."""

    groups = OwnedGroupSerializer(many=True)


class MatchedPlayerSerializer(Output):
    """A player of the matches brought in, and the person that they become."""

    player_key = CharField(help_text="In your own history. Send it in `people` to overrule this.")
    name = CharField(help_text="Their present one.")
    matches = IntegerField(help_text="How many of these they played.")
    person = UUIDField(allow_null=True, help_text="Null for a new person in a dry run.")
    person_name = CharField()
    new = BooleanField(help_text="Whether this adds the person to the roster.")


class BroughtInSerializer(Output):
    """What became of the matches, or in a dry run what would."""

    added = IntegerField()
    skipped = IntegerField(help_text="Matches that the group had already, or had a copy of.")
    people = MatchedPlayerSerializer(many=True)


class ChampionSerializer(Output):
    """Someone at the top of a season's table."""

    player_key = CharField()
    name = CharField()
    rating = IntegerField()
    matches = IntegerField()
    wins = IntegerField()


class PastSeasonSerializer(Output):
    """A season that is over."""

    season = SeasonSerializer()
    match_count = IntegerField()
    champions = ChampionSerializer(many=True, help_text="Everyone tied at the top.")
    champion = ChampionSerializer(allow_null=True, help_text="The first of those, if any.")


class ChampionsSerializer(Output):
    """Who won each season."""

    results = PastSeasonSerializer(many=True, help_text="The latest first.")


class GroupRecordSerializer(Output):
    """A record, and the first person to reach it."""

    player_key = CharField()
    name = CharField()
    value = IntegerField()
    match_id = UUIDField(help_text="The match in which they reached it.")
    played_at = DateTimeField()


class GroupRecordsSerializer(Output):
    """The best that anyone has done. Each is null until someone has done it at all."""

    longest_streak = GroupRecordSerializer(allow_null=True, help_text="Wins in a row.")
    most_assafs = GroupRecordSerializer(allow_null=True, help_text="Callers caught, in all.")
    most_assafs_in_a_match = GroupRecordSerializer(allow_null=True)
    best_comeback = GroupRecordSerializer(
        allow_null=True, help_text="The most points that a winner was behind the leader."
    )
