"""The shapes of the public link routes' answers, for the schema."""

from copy import deepcopy
from typing import Any

from rest_framework.serializers import BooleanField, CharField, Field, IntegerField, UUIDField

from scoring.api.outputs import MatchPlayerSerializer, MatchSerializer, ScoredRoundSerializer
from scoring.groups.api.outputs import SeasonSerializer
from scoring.history.api.outputs import RatedPlayerSerializer, RecentResultSerializer
from scoring.public_links import view
from yaniv_api.core.api.fields import Output


class _Part(Output):
    whole: type[Output]
    shown: tuple[str, ...]

    def get_fields(self) -> dict[str, Field[Any, Any, Any, Any]]:
        fields = self.whole().get_fields()
        return {name: deepcopy(fields[name]) for name in self.shown} | super().get_fields()


class LinkMakerSerializer(Output):
    """The user who made a public link. It lasts as long as their right to make it."""

    id = UUIDField()
    name = CharField()


class PublicLinkSerializer(Output):
    """A link that opens with no token."""

    code = CharField(help_text="For `GET /public/{code}`.")
    url = CharField(help_text="Its page.")
    made_by = LinkMakerSerializer()


class PublicLinkStateSerializer(Output):
    """Whether there is a public link. Both are null while there is none."""

    code = CharField(allow_null=True)
    url = CharField(allow_null=True)
    made_by = LinkMakerSerializer(required=False, help_text="Absent for a link from release 1.1.")


class PublicPlayerSerializer(_Part):
    """A seat, and where it stands."""

    whole, shown = MatchPlayerSerializer, view.PLAYER_FIELDS


class PublicRoundSerializer(_Part):
    """A scored round."""

    whole, shown = ScoredRoundSerializer, view.ROUND_FIELDS


class PublicMatchSerializer(_Part):
    """The sheet of a scorecard or a game, finished or not."""

    whole, shown = MatchSerializer, view.MATCH_FIELDS
    players = PublicPlayerSerializer(many=True)
    rounds = PublicRoundSerializer(many=True)


class PublicFormSerializer(_Part):
    """How a player did in one match."""

    whole, shown = RecentResultSerializer, view.FORM_FIELDS


class PublicStandingSerializer(_Part):
    """A line of a league table."""

    whole, shown = RatedPlayerSerializer, view.STANDING_FIELDS
    recent_form = PublicFormSerializer(many=True, help_text="The last 10, newest first.")


class PublicGroupSerializer(Output):
    """A group's league table."""

    name = CharField()
    seasons = SeasonSerializer(many=True, help_text="By their first day.")
    season = UUIDField(allow_null=True, help_text="The one that is shown. Null for all time.")
    current_season = UUIDField(allow_null=True)
    match_count = IntegerField()
    has_clear_leader = BooleanField(help_text="The first is ahead by more than luck explains.")
    standings = PublicStandingSerializer(many=True, help_text="By rating, provisional ones last.")


class PublicResultSerializer(Output):
    """What a public link shows: a match or a group, and null for the other."""

    revision = CharField(help_text="Send it back, to be told only of a change.")
    match = PublicMatchSerializer(allow_null=True)
    group = PublicGroupSerializer(allow_null=True)
