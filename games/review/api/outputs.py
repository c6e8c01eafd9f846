"""The shapes of reviews and advice, for the schema. Tests hold every answer to them."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    FloatField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.api.outputs import Draw, HintReasonSerializer, LegalMovesSerializer, PublicTurnSerializer
from games.bots.verdict import SLIGHT_LOSS
from games.review.judge.grades import GRADES
from games.review.judge.habits import MOST_EXAMPLES
from scoring.api.outputs import cards
from yaniv_api.core.api.fields import Output


def _chance(help_text: str, **kwargs: Any) -> FloatField:
    return FloatField(min_value=0, max_value=1, help_text=help_text, **kwargs)


def _grade() -> ChoiceField:
    lines = ", ".join(f"`{grade}` from {least:g}" for grade, least in GRADES.items())
    return ChoiceField(list(GRADES), help_text=f"By `loss`: {lines}.")


class MoveSerializer(Output):
    """A call, or a discard and a draw."""

    yaniv = BooleanField(help_text="A call. There is then no discard or draw.")
    discard = cards(allow_null=True)
    draw = Draw(allow_null=True)


class PricedMoveSerializer(MoveSerializer):
    """A move that is open, and what it is worth."""

    win_chance = _chance("Of winning the match, after this move.")
    loss = _chance("How much less that is than after the best move.")
    grade = _grade()


class AnalysisSerializer(Output):
    """What to do in a position, and why."""

    moves = PricedMoveSerializer(many=True, help_text="Every legal move, best first.")
    assaf_chance = _chance("That a call now is caught. Null if you may not call.", allow_null=True)
    reasons = HintReasonSerializer(many=True, help_text="For the best move.")


class MistakeSerializer(Output):
    """A kind of mistake."""

    code = CharField(help_text="Stable, such as `risky_call`. Later releases may add more.")
    text = CharField(help_text="A short label, in the language of `Accept-Language`.")


class RetrySerializer(Output):
    """The position as its player saw it, and the price of each move: enough to try it again."""

    hand = cards()
    hand_total = IntegerField()
    discard = cards(help_text="The latest discard, as it lay.")
    stock_count = IntegerField()
    totals = ListField(child=IntegerField(), help_text="By seat, before this round.")
    card_counts = ListField(child=IntegerField(), help_text="By seat; 0 for one that is out.")
    known_cards = ListField(child=cards(), help_text="By seat: seen taken, and still held.")
    legal = LegalMovesSerializer()
    moves = PricedMoveSerializer(
        many=True,
        help_text="Every legal move, best first. A set or run is listed as it is best laid, "
        "and again as it was played if that was worse.",
    )


class MomentSerializer(Output):
    round = IntegerField(help_text="From 1.")
    step = IntegerField(help_text="From 0: the move's place in that round's `steps` of the replay.")


class WinChanceSerializer(MomentSerializer):
    """A seat's chance of winning the match at one moment."""

    win_chance = _chance("Of winning the match, with the best move.")


class DecisionSerializer(WinChanceSerializer):
    """One move that the player chose, judged by what they could see before the draw."""

    played = MoveSerializer()
    best = MoveSerializer()
    loss = _chance("How much of `win_chance` the move played gave up.")
    grade = _grade()
    reasons = HintReasonSerializer(
        many=True, help_text="Why `best` is better than `played`. Empty if `loss` is 0."
    )
    mistake = MistakeSerializer(allow_null=True, help_text="Null if `loss` is 0.")
    retry = RetrySerializer(allow_null=True, help_text="Null if `loss` is 0.")


class AccuracySerializer(Output):
    accuracy = _chance("1 if every move was the best. Null with no decisions.", allow_null=True)
    error_rate = FloatField(
        allow_null=True, help_text="The mean loss, as a share of what each round put at stake."
    )
    decision_count = IntegerField(help_text="Not forced moves, nor those made for the player.")


class GradeCountsSerializer(Output):
    """How many decisions had each grade."""

    def get_fields(self) -> dict[str, Any]:
        return {grade: IntegerField() for grade in GRADES}


class ReviewedPlayerSerializer(AccuracySerializer):
    """How well one seat played."""

    seat = IntegerField()
    name = CharField()
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    grades = GradeCountsSerializer()


class MistakeExampleSerializer(MomentSerializer):
    """One move that lost something. Its decision in that game's review has a `retry`."""

    game = UUIDField()
    loss = _chance("The chance of winning that it gave up.")


class CommonMistakeSerializer(MistakeSerializer):
    """A habit: every move of one kind of mistake, however little each lost."""

    count = IntegerField()
    loss = FloatField(help_text="Their losses added up: about how many wins they cost.")
    example = MistakeExampleSerializer(help_text="The costliest.")
    practice = MistakeExampleSerializer(
        many=True,
        help_text=f"Up to {MOST_EXAMPLES} that lost {SLIGHT_LOSS} or more, costliest first.",
    )


class ReviewSerializer(AccuracySerializer):
    """One seat's play in a finished game, beside everyone's accuracy."""

    seat = IntegerField()
    players = ReviewedPlayerSerializer(many=True)
    rounds_reviewed = IntegerField()
    complete = BooleanField(help_text="False if the game was too long to review to its end.")
    habits = CommonMistakeSerializer(many=True, help_text="By `loss`, costliest first.")
    chances = WinChanceSerializer(
        many=True, help_text="At each of the seat's turns, then 0 or 1 as its match ends."
    )
    decisions = DecisionSerializer(many=True, help_text="In the order of play.")


class ReviewedTurnSerializer(PublicTurnSerializer):
    """A turn as everyone saw it, and its place in the round's replay."""

    step = IntegerField()


class RoundReviewSerializer(Output):
    """Your play in one round."""

    seat = IntegerField()
    seats_in = ListField(child=IntegerField(), help_text="The seats that were dealt in.")
    turns = ReviewedTurnSerializer(many=True, help_text="Everyone's, in the order of play.")
    decisions = DecisionSerializer(many=True, help_text="In the order of play.")
    costliest = DecisionSerializer(
        allow_null=True, help_text=f"Null if none of them lost {SLIGHT_LOSS} or more."
    )


class PendingReviewSerializer(Output):
    """The review is being worked out."""

    status = ChoiceField(["pending"])


class GameAccuracySerializer(AccuracySerializer):
    """How well you played one game."""

    id = UUIDField()
    played_at = DateTimeField()


class ProgressSerializer(AccuracySerializer):
    """Your play over your latest games."""

    pending = IntegerField(help_text="Games that are still being reviewed. Ask again until 0.")
    games = GameAccuracySerializer(many=True, help_text="Oldest first.")
    mistakes = CommonMistakeSerializer(many=True, help_text="By `loss`, costliest first.")
