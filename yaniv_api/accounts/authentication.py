from typing import cast

from django.utils.translation import gettext as _
from drf_spectacular.authentication import TokenScheme
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.scopes import ScopedRenderer, require_scope
from yaniv_api.accounts.tokens import digest, invalid_token
from yaniv_api.core.http.routes import route_of


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        """Scopes are applied here, so that no view can leave them out."""
        found: tuple[User, Token] | None = super().authenticate(request)
        if found and (scopes := found[1].scopes) is not None:
            assert request.resolver_match
            if request.method != "OPTIONS":
                require_scope(scopes, route_of(request.resolver_match, str(request.method)).scopes)
            request.accepted_renderer = ScopedRenderer(scopes)
        return found

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        try:
            token = Token.objects.select_related("user").get(digest=digest(key))
        except Token.DoesNotExist:
            raise invalid_token() from None
        if not token.user.is_active:
            raise AuthenticationFailed(_("This account has been switched off."))
        return token.user, token


class BearerScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication  # type: ignore[assignment]
    name = "bearer"
    priority = 1

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        description = "The `token` that `POST /api/v1/auth/guest` gives."
        return {"type": "http", "scheme": "bearer", "description": description}


def user_of(request: Request) -> User:
    return cast(User, request.user)


def token_of(request: Request) -> Token:
    return cast(Token, request.auth)
