"""The one way to write to a group: transaction, locks, key, permission and version."""

from collections.abc import Callable, Collection
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.api.base import pointing_into
from scoring.groups.api.inputs import GroupVersionInput
from scoring.groups.view import present_group
from scoring.matches import access
from scoring.models import Group, GroupMember, GroupRole, Match
from yaniv_api.accounts.acting import write_as
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.models import User
from yaniv_api.core.api.fields import Input
from yaniv_api.core.api.idempotency import REPLAYED_HEADER, Key
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

NO_CONTENT = 204
# It returns the id of what it made, if that is what the answer shows.
Service = Callable[[GroupMember, Json], UUID | None]


class KeyedView(APIView):
    takes_key = True

    @property
    def user(self) -> User:
        return user_of(self.request)

    def once(
        self,
        action: Callable[[], UUID],
        present: Callable[[UUID], Json] | None = None,
        status: int = 200,
    ) -> Response:
        """Act in a transaction and show the id acted on. A repeated key only shows it again."""
        key = Key.of(self.request, self.user.pk)

        def attempt() -> Response:
            # Twins take turns here, so that the second finds the key of the first.
            locks.queue(self.user.pk)
            earlier = key.earlier_use() if key else None
            subject = earlier.match_id if earlier else action()
            if key and not earlier:
                key.remember(status, subject)
            headers = {REPLAYED_HEADER: "true"} if earlier else None
            answer = present(subject) if present and status != NO_CONTENT else None
            return Response(answer, status, headers=headers)

        with pointing_into(self.request.data):
            return write_as(self.user.pk, attempt)


class BaseGroupView(KeyedView):
    def view_of(self, group_id: UUID) -> Json:
        return present_group(access.admit(self.user.pk, group_id))

    def write(
        self,
        group_id: UUID,
        roles: Collection[GroupRole],
        service: Service,
        shape: type[Input] = GroupVersionInput,
        status: int = 200,
        present: Callable[[UUID], Json] | None = None,
        matches: QuerySet[Match] | None = None,
    ) -> Response:
        """`matches` are those that the service may change."""

        def action() -> UUID:
            if matches is not None:
                access.admit(self.user.pk, group_id, roles)  # A stranger locks nothing.
                locks.hold(matches, Group.objects.filter(pk=group_id))
            member = access.enter(self.user.pk, group_id, roles)
            group, version = member.group, member.group.version
            body = self.read_body(shape, group)
            subject = service(member, body)
            if group.pk and group.version == version:
                group.mark_changed()
            return subject or group_id

        return self.once(action, present or self.view_of, status)

    def read_body(self, shape: type[Input], group: Group) -> Json:
        """Less its `version`, once that is known to be the locked group's."""
        request = self.request
        body = shape.read(request.query_params if request.method == "DELETE" else request.data)
        if body.pop("version", group.version) != group.version:
            detail = _("Someone else has changed this group. Look at it again first.")
            raise Problem(Code.STALE_VERSION, detail, version=group.version)
        return body
