"""Getting a token, and giving it up."""

from collections.abc import Callable
from contextlib import suppress

from rest_framework.exceptions import AuthenticationFailed
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from yaniv_api.accounts import recovery, services, tokens
from yaniv_api.accounts.api import serializers as s
from yaniv_api.accounts.api.hooks import unwired
from yaniv_api.accounts.authentication import token_of, user_of
from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.db import locks
from yaniv_api.core.http import limits
from yaniv_api.core.http.routes import HEAVY, PLAY, READ, SCORE, route


def _signed_in(user: User, secret: str, status: int = 200) -> Response:
    return Response(s.SignInSerializer({"token": secret, "user": user}).data, status)


def _with_recovery_code(user: User, secret: str, code: str, status: int = 200) -> Response:
    answer = {"token": secret, "user": user, "recovery_code": code}
    return Response(s.AccountSerializer(answer).data, status)


class GuestView(PublicView):
    error_statuses = (429,)

    @route("create_guest", request=s.GuestInput, responses={201: s.SignInSerializer})
    def post(self, request: Request) -> Response:
        """Get a token with no sign-up. A guest can do everything that an account can."""
        body = s.GuestInput.read(request.data)
        limits.NEW_USERS_BY_ADDRESS.spend(limits.client_address(request))
        return _signed_in(*services.create_guest(**body), 201)


class RegisterView(APIView):
    permission_classes = (AllowAny,)
    error_statuses = (409, 429)

    @route("register", work=HEAVY, request=s.RegisterInput, responses={201: s.AccountSerializer})
    def post(self, request: Request) -> Response:
        """Create an account. Sent with a guest's token, it turns that guest into the account."""
        body = s.RegisterInput.read(request.data)
        limits.NEW_USERS_BY_ADDRESS.spend(limits.client_address(request))
        guest = user_of(request) if request.auth else None
        return _with_recovery_code(*services.register(guest, **body), 201)


class SigningInView(APIView):
    permission_classes = (AllowAny,)
    merge_guest: Callable[[User, User], None] = staticmethod(unwired)

    def perform_authentication(self, request: Request) -> None:
        # Signing in ends a guest's token, so the retry of a lost answer comes with a dead one.
        with suppress(AuthenticationFailed):
            super().perform_authentication(request)

    def guest(self) -> User | None:
        user = user_of(self.request)
        return user if self.request.auth and user.is_guest else None


class LoginView(SigningInView):
    error_statuses = (429,)

    @route("log_in", work=HEAVY, request=s.LoginInput, responses=s.SignInSerializer)
    def post(self, request: Request) -> Response:
        """Sign in. Sent with a guest's token, it moves that guest's matches to the account.

        The guest and its tokens then cease to exist. Where both sat in one match, the account keeps
        its own seat. The guest's seat stays under its name, unclaimed; in a game under way it
        resigns, and in a lobby it is removed. A token that no longer works is ignored.
        """
        body = s.LoginInput.read(request.data)
        user = services.check_credentials(**body, address=limits.client_address(request))
        return _signed_in(user, services.sign_in(user, self.guest(), self.merge_guest))


class RecoverView(SigningInView):
    error_statuses = (409, 429)

    @route("recover_account", work=HEAVY, request=s.RecoveryInput, responses=s.AccountSerializer)
    def post(self, request: Request) -> Response:
        """Set a forgotten password, and sign in. The code is used up, and a new one is given.

        Other devices are signed out; named tokens keep working. A guest's token, and the rate
        limits, count as in signing in. If the admin made the code for a guest, that guest becomes
        an account with this `username`.
        """
        body = s.RecoveryInput.read(request.data)

        def adopt_guest(account: User) -> None:
            if guest := self.guest():
                self.merge_guest(guest, account)

        address = limits.client_address(request)
        return _with_recovery_code(
            *recovery.recover(**body, address=address, adopt_guest=adopt_guest)
        )


class RedeemLinkView(PublicView):
    error_statuses = (404, 429)

    @route("redeem_device_link", request=s.DeviceLinkInput, responses=s.SignInSerializer)
    def post(self, request: Request) -> Response:
        """Sign a second device in, with the one-time code from `POST /me/link`."""
        body = s.DeviceLinkInput.read(request.data)
        address = limits.client_address(request)
        limits.CODES_BY_ADDRESS.spend(address)

        # Together, or a refund that failed would lose the token of a link that is already used up.
        def redeem() -> Response:
            signed_in = tokens.redeem_link(**body)
            limits.CODES_BY_ADDRESS.refund(address)
            return _signed_in(*signed_in)

        return locks.run(redeem)


class LogoutView(APIView):
    @route("log_out", READ, PLAY, SCORE, request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Revoke the token that this request was made with, and close its streams."""
        own = Token.objects.filter(pk=token_of(request).pk)
        write_as(user_of(request).pk, lambda: tokens.revoke(own))
        return Response(status=204)
