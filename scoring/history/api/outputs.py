"""The shapes of the history routes' answers, for the schema. Tests hold every answer to them."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.outputs import (
    EDITED,
    EXTERNAL_ID,
    GROUP,
    YOUR_SEAT,
    DeletionSerializer,
    MatchPlayerSerializer,
    MatchSerializer,
    RightsSerializer,
    seat_list,
)
from scoring.api.rules import RulesSerializer
from scoring.api.stakes import shown_stake
from scoring.models import Kind, Role, Status
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.pagination import Page


class InHistory(Output):
    round_count = IntegerField(help_text="The rounds on record.")
    rounds_dealt = IntegerField(help_text="Those, less any that are only adjustments.")
    your_seat = IntegerField(allow_null=True, help_text=YOUR_SEAT)
    external_id = CharField(allow_null=True, help_text=EXTERNAL_ID)
    imported = BooleanField(help_text="Whether it came from an export.")
    has_replay = BooleanField(help_text="True for a finished game that was played on this server.")


class MatchSummarySerializer(InHistory):
    """A scorecard or a game, without its rounds."""

    id = UUIDField(help_text="The id of the scorecard or game.")
    kind = ChoiceField(Kind.values)
    status = ChoiceField(Status.values)
    title = CharField(allow_blank=True)
    group = UUIDField(allow_null=True, help_text=GROUP)
    played_at = DateTimeField()
    finished_at = DateTimeField(allow_null=True)
    edited = BooleanField(help_text=EDITED)
    can_bring_in = BooleanField(help_text="It is in no group, and yours to bring into one.")
    rules = RulesSerializer()
    stake = shown_stake()
    players = MatchPlayerSerializer(many=True)
    winners = seat_list("Empty until the match is finished.")


class MatchPageSerializer(Page):
    """A page of matches, newest first."""

    results = MatchSummarySerializer(many=True)


class MatchSheetSerializer(MatchSerializer, InHistory):
    """A scorecard or a game, with every round scored."""

    role = ChoiceField(Role.values, help_text="Yours.")
    may = RightsSerializer()
    deletion = DeletionSerializer()


class RecentResultSerializer(Output):
    """How a player did in one match."""

    match_id = UUIDField()
    place = IntegerField(help_text="From 1. Equals share a place.")
    player_count = IntegerField()
    won = BooleanField()


class Who(Output):
    player_key = CharField(help_text="For `player`, `winner`, `a` and `b`.")
    name = CharField(help_text="Their present one.")
    bot = CharField(allow_null=True, help_text="A bot's level.")
    you = BooleanField()


class PlayerStatsSerializer(Who):
    """One person's finished matches, added up."""

    matches = IntegerField(help_text="Two bots of one level at a table count as two.")
    wins = IntegerField(help_text="A shared win is a win for each.")
    win_rate = FloatField(allow_null=True, help_text="From 0 to 1; null with no matches.")
    average_place = FloatField(allow_null=True)
    rounds = IntegerField(help_text="Rounds that scored for them.")
    points_per_round = FloatField(allow_null=True, help_text="Before reductions and bonuses.")
    calls = IntegerField(help_text="Calls of Yaniv.")
    successful_calls = IntegerField()
    call_success_rate = FloatField(allow_null=True, help_text="From 0 to 1; null with no calls.")
    assafs_made = IntegerField(help_text="Times that they caught a caller.")
    assafs_suffered = IntegerField(help_text="Times that they were caught.")
    halvings = IntegerField(help_text="Halvings, and the table's own reductions.")
    best_streak = IntegerField(help_text="The most wins in a row.")
    current_streak = IntegerField(help_text="Wins in a row, up to their latest match.")
    recent_form = RecentResultSerializer(many=True, help_text="The last 10, newest first.")


class RatedPlayerSerializer(PlayerStatsSerializer):
    """A line of the leaderboard."""

    rating = IntegerField(help_text="Starts at 1000, and allows for opponents and table size.")
    rating_low = IntegerField(help_text="With `rating_high`, a 90% range for their true rating.")
    rating_high = IntegerField()
    provisional = BooleanField(help_text="True under 5 matches.")
    rank = IntegerField(help_text="From 1. Equal ratings share a rank.")
    expected_wins = FloatField(help_text="What an equal player would have won at those tables.")
    chance_best = FloatField(
        help_text="From 0 to 1. It is 0 while they are provisional and two others are not."
    )
    contender = BooleanField(help_text="They may well be the best, or have the top rating.")
    last_played_at = DateTimeField(help_text="Of the matches that passed the filters.")
    inactive = BooleanField(help_text="That is over a year before today, or the period's end.")


class LeaderboardSerializer(Output):
    """Everyone in your finished matches."""

    match_count = IntegerField(help_text="The finished matches that passed the filters.")
    clear_leader = CharField(
        allow_null=True, help_text="A `player_key`, or null while it is too close to call."
    )
    results = RatedPlayerSerializer(many=True, help_text="By rating, provisional players last.")


class RivalSerializer(PlayerStatsSerializer):
    """One of two players, over the matches that both played."""

    ahead = IntegerField(help_text="Matches in which they placed above the other.")


class HeadToHeadSerializer(Output):
    """Two players compared."""

    match_count = IntegerField(help_text="The finished matches that both played.")
    ties = IntegerField(help_text="Those in which they shared a place.")
    a = RivalSerializer()
    b = RivalSerializer()


class OpponentSerializer(Who):
    """One opponent, and how the player did against them."""

    matches = IntegerField(help_text="The finished matches that both played.")
    ahead = IntegerField(help_text="Those in which the player placed above this opponent.")
    behind = IntegerField()
    ties = IntegerField()


class RivalsSerializer(Who):
    """One player's head-to-heads."""

    nemesis = CharField(
        allow_null=True, help_text="The `player_key` of the opponent with the widest lead on them."
    )
    results = OpponentSerializer(many=True, help_text="The most often met first.")


class RatingPointSerializer(Output):
    """A rating at the end of a day on which they played, in `tz`."""

    date = DateField()
    rating = IntegerField()


class RatingLineSerializer(Who):
    """One player's line in a chart."""

    points = RatingPointSerializer(many=True, help_text="Oldest first; thinned to 100 at most.")


class RatingsSerializer(Output):
    """Ratings over time. Everyone starts at 1000."""

    results = RatingLineSerializer(many=True, help_text="The highest rating first.")


class KnownPlayerSerializer(Who):
    """Someone to filter by."""

    keys = ListField(child=CharField(), help_text="Each `player_key` that their seats carry.")


class EveryoneSerializer(Output):
    """Everyone in a history."""

    results = KnownPlayerSerializer(many=True, help_text="By name.")
