"""Sparing the busiest writes the query for their token, which the write itself then checks."""

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.request import Request

from yaniv_api.accounts.authentication import BearerAuthentication, BearerScheme, token_of
from yaniv_api.accounts.models import Token, User
from yaniv_api.accounts.tokens import digest
from yaniv_api.core import store
from yaniv_api.core.db import locks
from yaniv_api.core.recent import Recent
from yaniv_api.core.types import Json

MOST_TOKENS = 4000

_tokens: Recent[str, Token] = Recent(MOST_TOKENS)


class RememberedBearer(BearerAuthentication):
    """Only for a `MatchView` whose one method does nothing but call `write`."""

    _unconfirmed: str | None = None

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        if token := _tokens.get(digest(key)):
            self._unconfirmed = key
            return token.user, token
        return self._look_up(key)

    def confirm(self) -> None:
        key, self._unconfirmed = self._unconfirmed, None
        if key:
            self._look_up(key)

    def _look_up(self, key: str) -> tuple[User, Token]:
        _tokens.take(digest(key))
        user, token = super().authenticate_credentials(key)
        _tokens.put(token.digest, token)
        return user, token


class RememberedBearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """To a client it is the same scheme, so it names that one and defines none of its own."""

    target_class = RememberedBearer
    name = []
    priority = BearerScheme.priority + 1

    def get_security_requirement(self, auto_schema: object) -> Json:
        return {BearerScheme.name: []}

    def get_security_definition(self, auto_schema: object) -> list[Json]:
        return []


def confirm_token(request: Request) -> None:
    """Refuse a token that was remembered, and has been revoked since."""
    for authenticator in request.authenticators or ():
        if isinstance(authenticator, RememberedBearer):
            authenticator.confirm()


def token_holds(request: Request) -> list[store.Sql]:
    """The same check, as conditions for a write."""
    token = token_of(request)
    return [store.exists(Token, pk=token.pk), locks.keeps_active_user(token.user_id)]
