"""Who changed what, and putting it back."""

from collections.abc import Callable
from uuid import UUID

from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.api.inputs import VersionInput
from scoring.changes.api.outputs import ChangePageSerializer
from scoring.changes.putting_back import put_back
from scoring.changes.view import present_changes, present_in_group
from scoring.matches import access
from scoring.models import Change, ChangeType
from scoring.scorecards.api.scorecards import OK, BaseScorecardView
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.fields import BoundedList, Choice
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.http.routes import READ, SCORE, route
from yaniv_api.core.types import Json


class ChangesQuery(PageQuery):
    type = BoundedList(
        Choice(ChangeType), 100, required=False, help_text="Only changes of this type. Repeatable."
    )


def _page(
    request: Request, changes: QuerySet[Change], present: Callable[[list[Change]], list[Json]]
) -> Response:
    query = ChangesQuery.read(request.query_params)
    if query.get("type"):
        changes = changes.filter(type__in=query["type"])
    return Response(paginate(request, query, changes.select_related("by"), ("at", "id"), present))


class ScorecardChangesView(BaseScorecardView):
    @route(
        "list_scorecard_changes",
        READ,
        SCORE,
        parameters=[ChangesQuery],
        responses=ChangePageSerializer,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Everything but the plain entry of a round, with who did it, and what it was before."""
        loaded = self.load(id)
        return _page(
            request,
            loaded.match.changes.all(),
            lambda found: present_changes(found, self.user.pk, {id: loaded}),
        )


class PutBackView(BaseScorecardView):
    @route("put_back_change", SCORE, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID, change: UUID) -> Response:
        """Undo a change that has `can_put_back`. That is a change of its own, by you."""
        return self.write(id, access.Right.EDIT, lambda loaded, _: put_back(loaded, change))


class GroupChangesView(APIView):
    @route("list_group_changes", READ, parameters=[ChangesQuery], responses=ChangePageSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The changes to all its scorecards, and to its history, people, seasons and members."""
        member = access.admit(user_of(request).pk, id)
        changes = member.group.changes.all()
        return _page(request, changes, lambda found: present_in_group(found, member))
