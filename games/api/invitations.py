"""Inviting, answering, and stopping invitations."""

from uuid import UUID

from django.utils.functional import cached_property
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api.base import OK, BaseGameView
from games.api.inputs import DeclineInput, InvitationSettingsChangeInput, NewInvitationInput
from games.api.outputs import (
    InvitationPageSerializer,
    InvitationSerializer,
    InvitationSettingsSerializer,
)
from games.notifications import outbox
from games.services import blocking, hosting, invitations, limits, lobby, seating
from games.view import present_invitations
from scoring.api.inputs import VersionInput
from scoring.matches.access import Right
from scoring.matches.loaded import LoadedMatch
from yaniv_api.accounts.authentication import user_of
from yaniv_api.accounts.models import User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.http.routes import PLAY, READ, route
from yaniv_api.core.types import Json


class InviteView(BaseGameView):
    error_statuses = (429,)

    @route("invite", PLAY, request=NewInvitationInput, responses={201: InvitationSerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """A player or the host offers someone a seat, until the deal. A repeat tells nobody."""

        def invite(loaded: LoadedMatch, _body: Json) -> None:
            hosting.require_player_or_host(loaded, self.user.pk)
            lobby.require_lobby(loaded)
            seating.require_free_seat(loaded)
            if sent := invitations.send(loaded, self.user, self.invitee):
                outbox.owe_invitation(loaded, sent)

        limits.INVITATIONS_BY_USER.spend(self.user.pk)
        limits.INVITATIONS_BY_ADDRESS.spend(client_address(request))
        return self.write(id, Right.SEE, invite, NewInvitationInput, 201)

    @cached_property
    def invitee(self) -> invitations.Invitee:
        body = NewInvitationInput.read(self.request.data)
        if "person" in body:
            return invitations.person_known_to(self.user, body["person"])
        return invitations.account_named(body["username"])

    def present(self, loaded: LoadedMatch, user_id: UUID) -> Json:
        rows = loaded.match.game.invitations.filter(invitee=self.invitee.key)
        if not rows:
            raise Problem.not_found()
        return present_invitations(rows, user_id)[0]


class InvitationsView(APIView):
    @route(
        "list_invitations", READ, PLAY, parameters=[PageQuery], responses=InvitationPageSerializer
    )
    def get(self, request: Request) -> Response:
        """The invitations that wait for your answer, newest first."""
        user_id = user_of(request).pk
        page = paginate(
            request,
            PageQuery.read(request.query_params),
            invitations.pending_for(user_id),
            ("created_at", "id"),
            lambda rows: present_invitations(rows, user_id),
        )
        return Response(page)


class AnswerView(BaseGameView):
    def game_of(self, invitation_id: UUID) -> UUID:
        return self.subject_of_repeat() or invitations.find(self.user.pk, invitation_id).game_id


class AcceptView(AnswerView):
    error_statuses = (429,)

    @route("accept_invitation", PLAY, request=VersionInput, responses=OK)
    def post(self, request: Request, id: UUID) -> Response:
        """Take the seat. Accepting again changes nothing."""
        return self.write(self.game_of(id), None, lambda t, _: lobby.accept(t, self.user, id))


class DeclineView(AnswerView):
    @route("decline_invitation", PLAY, request=DeclineInput, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """Say no. The table sees it, and cannot invite you again."""

        def decline(loaded: LoadedMatch, body: Json) -> None:
            invitations.decline(loaded, self.user, id, **body)

        return self.write(self.game_of(id), None, decline, DeclineInput, 204)


class SettingsView(APIView):
    @route("get_invitation_settings", responses=InvitationSettingsSerializer)
    def get(self, request: Request) -> Response:
        """Whose invitations reach you."""
        return _settings_of(user_of(request))

    @route(
        "update_invitation_settings",
        request=InvitationSettingsChangeInput,
        responses=InvitationSettingsSerializer,
    )
    def patch(self, request: Request) -> Response:
        """Stop strangers' invitations, or everyone's. Those that are waiting go too."""
        user, body = user_of(request), InvitationSettingsChangeInput.read(request.data)

        def change() -> Response:
            if choice := body.get("accept_from"):
                blocking.set_accept_from(user, choice)
            return _settings_of(user)

        return write_as(user.pk, change)


class BlockedView(APIView):
    @route("unblock_sender", responses={200: InvitationSettingsSerializer})
    def delete(self, request: Request, user: UUID) -> Response:
        """Let a sender whom you blocked, when you declined, invite you again."""
        own = user_of(request)

        def unblock() -> Response:
            blocking.unblock(own, user)
            return _settings_of(own)

        return write_as(own.pk, unblock)


def _settings_of(user: User) -> Response:
    blocks = user.blocks.select_related("sender")
    blocked = [{"id": each.sender_id, "name": each.sender.name} for each in blocks]
    return Response({"accept_from": blocking.accept_from(user), "blocked": blocked})
