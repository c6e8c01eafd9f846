from typing import cast

from django.db import DEFAULT_DB_ALIAS
from django.db.models import F
from django.utils.translation import gettext as _
from drf_spectacular.authentication import TokenScheme
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.scopes import ScopedRenderer, require_scope
from yaniv_api.accounts.tokens import digest
from yaniv_api.core.store import Query

USER_FIELDS = [field.attname for field in User._meta.concrete_fields]
_USER_COLUMNS = {f"its_user_{name}": F(f"user__{name}") for name in USER_FIELDS}
_tokens = Query(lambda digest: Token.objects.filter(digest=digest).annotate(**_USER_COLUMNS))


def _find_token(key: str) -> Token | None:
    """As `select_related("user")`, which would build its SQL again for every request."""
    for token in _tokens(digest(key)):
        values = [vars(token).pop(column) for column in _USER_COLUMNS]
        token.user = User.from_db(DEFAULT_DB_ALIAS, USER_FIELDS, values)
        return token
    return None


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        """Scopes are applied here, so that no view can leave them out."""
        found: tuple[User, Token] | None = super().authenticate(request)
        if found and (scopes := found[1].scopes) is not None:
            assert request.resolver_match
            require_scope(scopes, str(request.method), request.resolver_match.route)
            request.accepted_renderer = ScopedRenderer(scopes)
        return found

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        if not (token := _find_token(key)):
            raise AuthenticationFailed(_("This token is not valid. Sign in again."))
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
