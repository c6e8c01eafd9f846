"""A group, and who is in it."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from scoring.api.base import NO_CONTENT, Done
from scoring.groups import lifecycle, members
from scoring.groups.api import inputs
from scoring.groups.api.base import BaseGroupView
from scoring.groups.api.outputs import (
    AccountDeletionSerializer,
    GroupPageSerializer,
    GroupSerializer,
)
from scoring.groups.view import present_inheritance, present_summary
from scoring.matches.access import EVERYONE, OWNER
from scoring.models import Match
from yaniv_api.accounts.authentication import user_of
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.db import locks
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.http.routes import HEAVY, READ, route

OK = {200: GroupSerializer}
VERSION = [inputs.GroupVersionInput]


class GroupsView(BaseGroupView):
    @route("list_groups", READ, parameters=[PageQuery], responses=GroupPageSerializer)
    def get(self, request: Request) -> Response:
        """The groups that you are a member of."""
        page = paginate(
            request,
            PageQuery.read(request.query_params),
            self.user.group_memberships.select_related("group"),
            ("joined_at", "group_id"),
            lambda found: [present_summary(member) for member in found],
        )
        return Response(page)

    @route("create_group", request=inputs.NewGroupInput, responses={201: GroupSerializer})
    def post(self, request: Request) -> Response:
        """Make a group, from a list of names or from a match. You are its owner."""
        body = inputs.NewGroupInput.read(request.data)
        names, match_id = [each["name"] for each in body.pop("people", ())], body.pop("match", None)

        def create() -> Done:
            if match_id:
                locks.hold(Match.objects.filter(pk=match_id, members__user=self.user))
            owner = lifecycle.create(self.user, names=names, match_id=match_id, **body)
            return self.shown(owner.group_id)

        return self.once(create, 201)


class GroupView(BaseGroupView):
    @route("get_group", READ, responses=OK)
    def get(self, request: Request, id: UUID) -> Response:
        """The roster, seasons and members. `/matches` and `/stats` take `group` for the rest."""
        return Response(self.show(id))

    @route("update_group", request=inputs.GroupChangeInput, responses=OK)
    def patch(self, request: Request, id: UUID) -> Response:
        """Owner only. Change its name, time zone or `corrections`, or its rules and stake."""
        return self.write(
            id, OWNER, lambda own, body: lifecycle.change(own, body), inputs.GroupChangeInput
        )

    @route("delete_group", work=HEAVY, parameters=VERSION, responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Owner only. No match is deleted: any that nobody else would keep becomes yours."""
        return self.write(
            id,
            OWNER,
            lambda own, _: lifecycle.delete(own),
            status=NO_CONTENT,
            matches=Match.objects.filter(group=id),
        )


@extend_schema(tags=["me"])
class InheritanceView(APIView):
    @route("get_my_deletion", responses=AccountDeletionSerializer)
    def get(self, request: Request) -> Response:
        """What `DELETE /me` would do to the groups that you own, so that you can warn before it."""
        return Response(present_inheritance(user_of(request)))


class JoinView(BaseGroupView):
    error_statuses = (429,)

    @route("join_group", request=inputs.GroupJoinInput, responses=OK)
    def post(self, request: Request) -> Response:
        """Join as a member or a viewer: the code decides. It never lowers the role you have."""
        code, user = inputs.GroupJoinInput.read(request.data)["code"], self.user
        address = client_address(request)
        group_id = self.subject_of_repeat() or members.find_by_code(code, user, address)
        return self.once(lambda: self.shown(members.join(group_id, user, code).group_id))


class CodesView(BaseGroupView):
    @route("replace_group_codes", work=HEAVY, request=inputs.GroupVersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Owner only. Its old codes stop working, and its matches'. Those who joined stay."""
        return self.write(
            id,
            OWNER,
            lambda own, _: members.replace_codes(own),
            matches=Match.objects.filter(group=id),
        )


class MemberView(BaseGroupView):
    @route("update_group_member", work=HEAVY, request=inputs.GroupMemberChangeInput, responses=OK)
    def patch(self, request: Request, id: UUID, user: UUID) -> Response:
        """Owner only. Change someone's role, or hand the group on to them.

        Making someone a viewer replaces the member code, and its matches' scorer and player codes.
        """
        return self.write(
            id,
            OWNER,
            lambda own, body: members.change_role(own, user, body["role"]),
            inputs.GroupMemberChangeInput,
            matches=Match.objects.filter(group=id),
        )

    @route("remove_group_member", work=HEAVY, parameters=VERSION, responses={**OK, 204: None})
    def delete(self, request: Request, id: UUID, user: UUID) -> Response:
        """The owner removes someone, which closes their streams. Others may leave (204).

        Matches in their own history stay there, to read, and their public links end. A removal
        replaces the group's codes and all its matches'.
        """
        return self.write(
            id,
            EVERYONE if user == self.user.pk else OWNER,
            lambda own, _: members.dismiss(own, user),
            status=NO_CONTENT if user == self.user.pk else 200,
            matches=Match.objects.filter(group=id),
        )
