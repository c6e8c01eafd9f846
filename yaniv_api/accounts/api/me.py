"""The signed-in user's own account."""

from collections.abc import Callable
from functools import partial
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from yaniv_api.accounts import recovery, services, tokens
from yaniv_api.accounts.api import serializers as s
from yaniv_api.accounts.api.hooks import unwired
from yaniv_api.accounts.authentication import token_of, user_of
from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import HEAVY, PLAY, READ, SCORE, route
from yaniv_api.core.types import Json


class MeView(APIView):
    delete_user: Callable[[User], object] = staticmethod(unwired)

    @route("get_me", READ, PLAY, SCORE, responses=s.UserSerializer)
    def get(self, request: Request) -> Response:
        """Who this token belongs to."""
        return Response(s.UserSerializer(request.user).data)

    @route("update_me", request=s.UserChangeInput, responses=s.UserSerializer)
    def patch(self, request: Request) -> Response:
        """Change your name, or say that you are a program."""
        user = services.change_user(user_of(request), s.UserChangeInput.read(request.data))
        return Response(s.UserSerializer(user).data)

    @route("delete_me", work=HEAVY, responses={204: None})
    def delete(self, request: Request) -> Response:
        """Delete your account, and the matches that nobody else has.

        Other people's matches stay whole: your seats keep their names and scores. You resign any
        game under way, and each scorecard that you own passes to another of its members.
        """
        self.delete_user(user_of(request))
        return Response(status=204)


class PasswordView(APIView):
    error_statuses = (409, 429)

    @route("change_password", work=HEAVY, request=s.PasswordChangeInput, responses={204: None})
    def post(self, request: Request) -> Response:
        """Change your password. Other devices are signed out; named tokens keep working."""
        services.change_password(token_of(request), **s.PasswordChangeInput.read(request.data))
        return Response(status=204)


class RecoveryCodeView(APIView):
    error_statuses = (409, 429)

    @route(
        "create_recovery_code",
        work=HEAVY,
        request=s.PasswordInput,
        responses={201: s.RecoveryCodeSerializer},
    )
    def post(self, request: Request) -> Response:
        """Make a recovery code, which ends the last. A change of password does not."""
        body = s.PasswordInput.read(request.data)
        code = recovery.replace_recovery_code(user_of(request), **body)
        return Response({"recovery_code": code}, 201)


class CreateLinkView(APIView):
    @route("create_device_link", request=None, responses={201: s.DeviceLinkSerializer})
    def post(self, request: Request) -> Response:
        """Make a code that signs one more device in. It replaces your last, for 10 minutes."""
        token = token_of(request)
        code, expires_at = write_as(token.user_id, lambda: tokens.create_link(token))
        return Response({"code": code, "expires_at": expires_at}, 201)


def _present(token: Token, request: Request) -> Json:
    return {
        "id": token.id,
        "name": token.name,
        "scopes": token.scopes,
        "created_at": token.created_at,
        "current": token == request.auth,
    }


class TokensView(APIView):
    error_statuses = (409,)

    @route("list_tokens", parameters=[PageQuery], responses=s.TokenPageSerializer)
    def get(self, request: Request) -> Response:
        """Your signed-in devices and named tokens, without their secrets."""
        page = paginate(
            request,
            PageQuery.read(request.query_params),
            user_of(request).tokens.all(),
            ("created_at", "id"),
            lambda rows: [_present(token, request) for token in rows],
        )
        return Response(page)

    @route("create_token", request=s.NewTokenInput, responses={201: s.NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make a named token for a program. Give it only the `scopes` that it needs."""
        user, body = user_of(request), s.NewTokenInput.read(request.data)
        issue = partial(tokens.issue_token, user, **body)
        token, secret = write_as(user.pk, issue, changes_user=True)
        return Response(_present(token, request) | {"token": secret}, 201)


class TokenView(APIView):
    @route("revoke_token", responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Revoke a token, and close its streams."""
        user = user_of(request)
        if not write_as(user.pk, lambda: tokens.revoke(user.tokens.filter(pk=id))):
            raise Problem.not_found()
        return Response(status=204)
