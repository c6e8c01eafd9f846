"""Two players who are one person."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.api.base import Done, WriteView
from scoring.history import merges
from scoring.history.api.queries import GroupQuery
from scoring.history.scope import read_scope
from scoring.people.names import MAX_KEY_LENGTH
from yaniv_api.core.api.fields import BoundedList, Input, Output
from yaniv_api.core.api.pagination import Page, PageQuery, paginate
from yaniv_api.core.db import locks
from yaniv_api.core.http.routes import READ, route
from yaniv_api.core.types import Json


class MergesQuery(GroupQuery, PageQuery):
    pass


class NewMergeInput(Input):
    """Two players who are one person."""

    keys = BoundedList(
        serializers.CharField(max_length=MAX_KEY_LENGTH),
        2,
        min_length=2,
        help_text="Each a `player_key` or a name. In a group, the first is the one who stays.",
    )
    group = serializers.UUIDField(
        required=False, allow_null=True, help_text="Left out, it holds in your own history alone."
    )


class MergeSerializer(Output):
    """Two players who count as one person, until this is deleted."""

    id = serializers.UUIDField()
    group = serializers.UUIDField(allow_null=True, help_text="Null in your own history.")
    keys = serializers.ListField(child=serializers.CharField())
    names = serializers.ListField(
        child=serializers.CharField(allow_null=True),
        help_text="For each key; null for one who is no longer in any of the matches.",
    )
    created_at = serializers.DateTimeField()


class MergePageSerializer(Page):
    """A page of merges, newest first."""

    results = MergeSerializer(many=True)


@extend_schema(tags=["history"])
class MergesView(WriteView):
    error_statuses = (404,)

    @route("list_merges", READ, parameters=[MergesQuery], responses=MergePageSerializer)
    def get(self, request: Request) -> Response:
        """The merges of your own history, or of a group."""
        people, query = read_scope(self.user.pk, MergesQuery.read(request.query_params))
        page = paginate(
            request,
            query,
            merges.in_force(people),
            ("created_at", "id"),
            lambda found: merges.present_merges(people, found),
        )
        return Response(page)

    @route("merge_players", request=NewMergeInput, responses={201: MergeSerializer})
    def post(self, request: Request) -> Response:
        """Count two players as one. It is refused if they ever shared a table."""

        def merge() -> Done:
            locks.queue(self.user.pk)  # Their own merges have no group whose lock they could take.
            body = self.read_body(NewMergeInput)
            made = merges.add(self.user, body["keys"], body.get("group"))
            return Done(made.id, self.show(made.id))

        return self.once(merge, 201)

    def show(self, id: UUID) -> Json:
        people, _query = read_scope(self.user.pk, self.read_body(NewMergeInput))
        return merges.present_merges(people, [merges.find(self.user.pk, id)])[0]


@extend_schema(tags=["history"])
class MergeView(WriteView):
    @route("split_players", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Count them as two again, each with the matches that they had."""

        def split() -> Done:
            merges.split(self.user, id)
            return Done(id)

        return self.once(split)
