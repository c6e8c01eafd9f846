"""The shapes of sheets and scorecards, for the schema. Tests hold every answer to them."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.rules import ReductionInput, RulesSerializer
from scoring.api.stakes import shown_stake
from scoring.models import Kind, Role, Status
from scoring.rules.sheet import WARNINGS
from yaniv_api.core.api.fields import Output

PLAYED_BY = ["player", "bot", "autoplay", "timeout"]
CARD_PATTERN = "JK|(A|[2-9]|10|J|Q|K)[CDHS]"
GROUP = "The group whose history it is in."
EDITED = "True once its result has changed after it finished."
SHUT_OUT = "Null for someone who has left its group."
PERSON = "In a group's match, who on its roster this is."
YOUR_SEAT = "The seat that you played or claimed, or that of the person you are in its group."
EXTERNAL_ID = "The label that you gave it. Null for everyone else."
SINCE_1_0 = "Absent from events that version 1.0 stored."
SCORECARD_ROLES = [Role.OWNER.value, Role.SCORER.value, Role.VIEWER.value]


@extend_schema_field(
    {
        "type": "string",
        "description": "Rank then suit (clubs, diamonds, hearts, spades), or `JK` for a joker.",
        "pattern": f"^({CARD_PATTERN})$",
        "examples": ["KH", "10S", "JK"],
    },
    component_name="Card",
)
class Card(CharField):
    pass


def cards(**kwargs: Any) -> ListField:
    return ListField(child=Card(), **kwargs)


def seat_list(help_text: str) -> ListField:
    return ListField(child=IntegerField(), help_text=help_text)


class RoundResultSerializer(Output):
    """What one round did to one seat."""

    seat = IntegerField()
    points = IntegerField(help_text="Added by this round, before any reduction or bonus.")
    reduction = ReductionInput(allow_null=True)
    bonus = IntegerField(help_text="Taken off for a third successful call.")
    adjustment = IntegerField(required=False, help_text=f"Added after the bonus. {SINCE_1_0}")
    total = IntegerField(help_text="After the round.")
    out = BooleanField(help_text="Whether the seat is out after the round.")


class ScoredRoundSerializer(Output):
    """A round as it was entered, and its outcome."""

    id = UUIDField(
        required=False, help_text=f"It never changes. `/score` only repeats yours. {SINCE_1_0}"
    )
    number = IntegerField(help_text="From 1.")
    caller = IntegerField(allow_null=True, help_text="A seat, or null if nobody called.")
    hand_totals = ListField(child=IntegerField(allow_null=True), help_text="By seat.")
    sat_out = seat_list("Seats still in that had no hand.")
    adjustments = ListField(
        child=IntegerField(allow_null=True),
        required=False,
        help_text=f"By seat, or empty if there are none. {SINCE_1_0}",
    )
    note = CharField(allow_blank=True, required=False, help_text=SINCE_1_0)
    assaf = BooleanField(help_text="Whether the caller was caught.")
    assafers = seat_list("On an Assaf, the seats at or below the caller's hand.")
    counted = BooleanField(help_text="False for a round after the end.")
    results = RoundResultSerializer(many=True, help_text="One for every seat, in order.")


class SheetPlayerSerializer(Output):
    """A seat, and where it stands."""

    seat = IntegerField()
    name = CharField()
    starting_total = IntegerField()
    joined_after_round = IntegerField()
    left_after_round = IntegerField(allow_null=True)
    total = IntegerField()
    out = BooleanField()
    out_reason = ChoiceField(["limit", "left"], allow_null=True)
    place = IntegerField(help_text="From 1. Equals share a place.")
    took_part = BooleanField(
        help_text="False for a scorecard's player with no hand, adjustment or starting total, "
        "and for someone who never came to a game's rematch. They count in no statistic."
    )


class MatchPlayerSerializer(SheetPlayerSerializer):
    """A seat in a stored match, and who is behind it."""

    id = UUIDField(help_text="Unlike `seat`, it stays when an earlier seat is removed.")
    name = CharField(help_text="On `/scorecards`, as it was entered. Elsewhere, `present_name`.")
    present_name = CharField(help_text="After any rename or merge of the person or account.")
    player_key = CharField(help_text="The person behind the seat, for filters and statistics.")
    person = UUIDField(allow_null=True, help_text=PERSON)
    claimed_by = UUIDField(allow_null=True, help_text="The user who played or claimed the seat.")
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    is_bot = BooleanField(help_text="In a game, a bot or a user with `is_bot`.")


class SheetWarningSerializer(Output):
    """Something in the record that no longer fits, usually after a correction."""

    code = CharField(help_text=", ".join(f"`{code}`" for code in WARNINGS))
    detail = CharField()
    round = IntegerField(allow_null=True)
    seat = IntegerField(allow_null=True)


class SheetSerializer(Output):
    """A record, and what follows from it."""

    rules = RulesSerializer()
    reductions_in_force = ReductionInput(many=True, help_text="Halvings and the table's own.")
    status = ChoiceField(Status.values)
    stopped = BooleanField(help_text="Whether it was ended early.")
    seating = seat_list("Every seat, in the order that people sit.")
    players = SheetPlayerSerializer(many=True)
    rounds = ScoredRoundSerializer(many=True)
    next_starter = IntegerField(allow_null=True, help_text="Null before round 1 and at the end.")
    winners = seat_list("Empty until the match is finished.")
    warnings = SheetWarningSerializer(many=True)


class MatchSerializer(SheetSerializer):
    """The sheet of a stored scorecard or game."""

    id = UUIDField()
    kind = ChoiceField(Kind.values)
    version = IntegerField(help_text="The number of the latest event.")
    title = CharField(allow_blank=True)
    note = CharField(allow_blank=True)
    played_at = DateTimeField(help_text="Lists are in this order.")
    created_at = DateTimeField()
    finished_at = DateTimeField(allow_null=True)
    edited = BooleanField(help_text=EDITED)
    corrected_rounds = ListField(
        child=UUIDField(), help_text="The `id` of each round that was corrected, or put in later."
    )
    rematch_id = UUIDField(allow_null=True, help_text="The match that followed this one.")
    group = UUIDField(allow_null=True, help_text=GROUP)
    stake = shown_stake()
    players = MatchPlayerSerializer(many=True)


class DeletionSerializer(Output):
    """What `DELETE` on this same address would do, so that you can warn before it."""

    allowed = BooleanField(help_text="Whether you may.")
    kept_by = ListField(child=CharField(), help_text="The other members who would still have it.")
    kept_by_group = BooleanField(help_text="Whether it would stay in its group.")
    lost_by = ListField(child=CharField(), help_text="The other members who would lose it.")


class RightsSerializer(Output):
    """What you may do with a match, so that you can offer only that."""

    edit = BooleanField(help_text="Change a scorecard's rounds, players, rules or details.")
    manage = BooleanField(help_text="Remove its members, undo their claims, and replace its codes.")
    publish = BooleanField(help_text="Turn its public link on or off.")
    bring_in = BooleanField(help_text="Bring it into a group, once it is in none.")
    take_out = BooleanField(help_text="Take it out of its group.")


class ScorecardCodesSerializer(Output):
    """For `POST /scorecards/join`. Each gives the role that it is named for."""

    scorer = CharField(
        allow_null=True, help_text="Null for a viewer, and for one who scores through its group."
    )
    viewer = CharField(allow_null=True, help_text=SHUT_OUT)


class MemberSerializer(Output):
    """Someone who can open a scorecard."""

    id = UUIDField(help_text="The user's id.")
    name = CharField()
    role = ChoiceField(SCORECARD_ROLES)
    seat = IntegerField(allow_null=True, help_text="The seat that they claimed.")


class ScorecardSerializer(MatchSerializer):
    """The sheet of a game with real cards, and who shares it."""

    role = ChoiceField(SCORECARD_ROLES, help_text="Yours.")
    your_seat = IntegerField(allow_null=True, help_text=YOUR_SEAT)
    external_id = CharField(allow_null=True, help_text=EXTERNAL_ID)
    codes = ScorecardCodesSerializer()
    may = RightsSerializer()
    deletion = DeletionSerializer()
    members = MemberSerializer(many=True, help_text="Not those who see it through its group.")
