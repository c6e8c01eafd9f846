"""The schema of each event that a scorecard has. Games share some, and add their own."""

from collections.abc import Mapping

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.outputs import PLAYED_BY, ScoredRoundSerializer, cards, seat_list
from scoring.models import Kind, Role
from yaniv_api.core.api.fields import Output

# By type: what the event means, and the shape of its data.
EventTypes = Mapping[str, tuple[str, type[Output] | None]]


class MatchCreatedData(Output):
    """Which kind of match it is."""

    kind = ChoiceField(Kind.values)


class PlayerData(Output):
    """A seat, as it now stands."""

    seat = IntegerField()
    name = CharField()
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    starting_total = IntegerField()
    left_after_round = IntegerField(allow_null=True)


class PlayerLeftData(PlayerData):
    """The seat that was left, and why."""

    reason = ChoiceField(["left", "resigned", "removed"])
    seat_removed = BooleanField(help_text="If true, the seats after it have moved down by one.")


class MemberRemovedData(Output):
    """Who was removed."""

    user_id = UUIDField()


class MemberData(Output):
    """A member, and the role that they now have."""

    user_id = UUIDField()
    name = CharField()
    role = ChoiceField(Role.values)


class ClaimData(Output):
    """A seat, and the member whose claim it is."""

    user_id = UUIDField()
    seat = IntegerField()


class RoundScoredData(ScoredRoundSerializer):
    """The round and its outcome."""

    hands = ListField(
        child=cards(allow_null=True),
        required=False,
        help_text="In a game, the cards that each seat held; null for a seat that is out.",
    )
    played_by = ChoiceField(
        PLAYED_BY,
        required=False,
        allow_null=True,
        help_text="In a game, who chose to call.",
    )


class MatchChangedData(Output):
    """What changed."""

    changed = ListField(child=CharField(), help_text="Field names. The view has their values.")


class MatchFinishedData(Output):
    """Who won."""

    winners = seat_list("Equal totals share the win.")


class GroupChangedData(Output):
    """Where the match now belongs."""

    group = UUIDField(allow_null=True, help_text="Null if it has left its group.")


class RematchCreatedData(Output):
    """Where to go next."""

    rematch_id = UUIDField()


def events_of(types: EventTypes) -> dict[str, type[Output]]:
    return {name: _event(name, *meaning) for name, meaning in types.items()}


def _event(name: str, meaning: str, data: type[Output] | None) -> type[Output]:
    fields = {
        "seq": IntegerField(help_text="From 1, with no gaps."),
        "type": ChoiceField([name]),
        "at": DateTimeField(),
        "data": data() if data else DictField(),
    }
    return type(name.title().replace("_", "") + "Event", (Output,), {"__doc__": meaning, **fields})


def event_page(kind: str, events: Mapping[str, type[Output]]) -> type[Output]:
    event = PolymorphicProxySerializer(
        component_name=f"{kind}Event",
        serializers=dict(events),
        resource_type_field_name="type",
        many=True,
    )
    fields = {
        "__doc__": f"A {kind.lower()}'s events, oldest first.",
        "events": event,
        "version": IntegerField(help_text="Pass it as the next `after`."),
        "more": BooleanField(help_text="True if the answer stopped at its limit of 5,000 events."),
    }
    return type(f"{kind}EventPage", (Output,), fields)


SHARED_EVENTS = events_of(
    {
        "match_created": ("Always the first event.", MatchCreatedData),
        "player_joined": ("A person or a bot took a new seat.", PlayerData),
        "player_left": ("A player left, resigned or was removed.", PlayerLeftData),
        "member_joined": ("Someone can now see the match.", MemberData),
        "member_changed": ("A member has another role.", MemberData),
        "member_removed": ("Someone can no longer see the match.", MemberRemovedData),
        "round_scored": ("A round was scored.", RoundScoredData),
        "match_changed": ("Its rules, details, `stopped` or pace changed.", MatchChangedData),
        "codes_changed": ("The codes were replaced. The view has the new ones.", None),
        "group_changed": ("It was brought into a group, or taken out.", GroupChangedData),
        "match_finished": ("The match is over.", MatchFinishedData),
        "rematch_created": (
            "A rematch is ready, and its members are this match's.",
            RematchCreatedData,
        ),
    }
)
SCORECARD_EVENTS = SHARED_EVENTS | events_of(
    {
        "round_inserted": (
            "A forgotten round went in; later ones moved up.",
            ScoredRoundSerializer,
        ),
        "round_corrected": ("A round was corrected; later totals changed.", ScoredRoundSerializer),
        "round_deleted": ("This round was removed; later ones moved down.", ScoredRoundSerializer),
        "player_changed": ("A player's name, starting total or departure changed.", PlayerData),
        "seat_claimed": ("A member said that a seat is theirs.", ClaimData),
        "seat_released": ("A claim was undone.", ClaimData),
        "match_reopened": ("A change left a finished match unfinished.", None),
    }
)
