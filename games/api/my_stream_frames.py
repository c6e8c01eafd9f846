"""The schema of each frame of `GET /me/stream`."""

from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from games.api.event_types import GAME_EVENTS
from games.api.outputs import GameSummarySerializer, InvitationSerializer
from yaniv_api.core.api.fields import Output


class SnapshotFrameSerializer(Output):
    """`event: snapshot`: where everything stands. Each game's events go on from its `version`."""

    games = GameSummarySerializer(
        many=True, help_text="The unfinished games that you play in, watch or host, newest first."
    )
    invitations = InvitationSerializer(many=True, help_text="Those still open, newest first.")


class GameFrameSerializer(Output):
    """`event: game`: one event of one game. A game that you join is given from its first event."""

    game_id = serializers.UUIDField()
    event = PolymorphicProxySerializer(
        component_name="GameEvent", serializers=dict(GAME_EVENTS), resource_type_field_name="type"
    )
    summary = GameSummarySerializer(
        required=False,
        help_text="Only in the first frame of a game that you have joined since the snapshot. "
        "The events up to its `version` are the game's past.",
    )


class LeftFrameSerializer(Output):
    """`event: left`: you left this game or were removed from it, or it was deleted."""

    game_id = serializers.UUIDField()


class InvitationEndedFrameSerializer(Output):
    """`event: invitation_ended`: it was accepted, declined or withdrawn, or its lobby has gone."""

    id = serializers.UUIDField()


FRAME = PolymorphicProxySerializer(
    component_name="MyStreamFrame",
    serializers=[
        SnapshotFrameSerializer,
        GameFrameSerializer,
        InvitationSerializer,
        LeftFrameSerializer,
        InvitationEndedFrameSerializer,
    ],
    resource_type_field_name=None,
    many=False,
)
