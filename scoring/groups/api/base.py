"""What a group's routes share: lock, check, call a service and show."""

from collections.abc import Callable, Collection
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework.response import Response

from scoring.api.base import NO_CONTENT, Done, WriteView
from scoring.groups.api.inputs import GroupVersionInput
from scoring.groups.view import present_group
from scoring.matches import access
from scoring.models import Group, GroupMember, GroupRole, Match
from yaniv_api.core.api.fields import Input
from yaniv_api.core.db import locks
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

# It returns the id of what it made, if that is what the answer shows.
Service = Callable[[GroupMember, Json], UUID | None]


class BaseGroupView(WriteView):
    def show(self, id: UUID) -> Json:
        return present_group(access.admit(self.user.pk, id))

    def shown(self, id: UUID) -> Done:
        return Done(id, self.show(id))

    def write(
        self,
        group_id: UUID,
        roles: Collection[GroupRole],
        service: Service,
        shape: type[Input] = GroupVersionInput,
        status: int = 200,
        matches: QuerySet[Match] | None = None,
    ) -> Response:
        """`matches` are those that the service may change."""

        def act() -> Done:
            if matches is not None:
                access.admit(self.user.pk, group_id, roles)  # A stranger locks nothing.
                locks.hold(matches, Group.objects.filter(pk=group_id))
            member = access.enter(self.user.pk, group_id, roles)
            group, version = member.group, member.group.version
            subject = service(member, self.read_current(shape, group)) or group_id
            if group.pk and group.version == version:
                group.mark_changed()
            return Done(subject) if status == NO_CONTENT else self.shown(subject)

        return self.once(act, status)

    def read_current(self, shape: type[Input], group: Group) -> Json:
        """The body less its `version`, once that is known to be the locked group's."""
        body = self.read_body(shape)
        if body.pop("version", group.version) != group.version:
            detail = _("Someone else has changed this group. Look at it again first.")
            raise Problem(Code.STALE_VERSION, detail, version=group.version)
        return body
