"""What a token with `scopes` may do. A route that is not listed here is closed to it."""

import re
from collections.abc import Collection, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.renderers import JSONRenderer

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem


class Scope(StrEnum):
    READ = "read"
    PLAY = "play"
    SCORE = "score"


READ, PLAY, SCORE = Scope
# Each route under the scopes of which any one opens it.
ROUTES = {
    (READ, PLAY, SCORE): [
        "GET /me",
        "POST /auth/logout",  # It revokes only the token itself.
        "POST /share-links",
    ],
    (READ,): [
        "GET /me/accuracy",
        "GET /matches",
        "GET /matches/{id}",
        "GET /matches/{id}/public-link",
        "GET /matches/export.csv",
        "GET /matches/export.json",
        "GET /matches/imports",
        "GET /stats/players",
        "GET /stats/head-to-head",
        "GET /stats/rivals",
        "GET /stats/ratings",
        "GET /stats/people",
        "GET /stats/merges",
        "GET /groups",
        "GET /groups/{id}",
        "GET /groups/{id}/champions",
        "GET /groups/{id}/changes",
        "GET /groups/{id}/records",
        "GET /groups/{id}/public-link",
    ],
    (READ, PLAY): [
        "GET /me/stream",
        "GET /me/invitations",
        "GET /games",
        "GET /games/open",
        "GET /games/{id}",
        "GET /games/{id}/events",
        "GET /games/{id}/stream",
        "GET /games/{id}/spectators",
        "GET /games/{id}/hint",
        "GET /games/{id}/replay",
        "GET /games/{id}/review",
    ],
    (PLAY,): [
        "POST /me/invitations/{id}/accept",
        "POST /me/invitations/{id}/decline",
        "POST /games",
        "POST /games/join",
        "POST /games/watch",
        "POST /games/quick",
        "POST /games/{id}/sit",
        "POST /games/{id}/bots",
        "POST /games/{id}/invitations",
        "POST /games/{id}/codes",
        "POST /games/{id}/start",
        "POST /games/{id}/turn",
        "POST /games/{id}/yaniv",
        "POST /games/{id}/resign",
        "POST /games/{id}/leave",
        "POST /games/{id}/rematch",
        "POST /games/{id}/players/{seat}/autoplay",
        "DELETE /games/{id}/players/{seat}/autoplay",
        "DELETE /games/{id}/players/{seat}",
        "DELETE /games/{id}/players/by-id/{player}",
        "DELETE /games/{id}/spectators/{user}",
    ],
    (READ, SCORE): [
        "GET /scorecards/{id}",
        "GET /scorecards/{id}/changes",
        "GET /scorecards/{id}/events",
        "GET /scorecards/{id}/stream",
    ],
    (SCORE,): [
        "POST /scorecards",
        "POST /scorecards/join",
        "PATCH /scorecards/{id}",
        "DELETE /scorecards/{id}",
        "POST /scorecards/{id}/rounds",
        "PUT /scorecards/{id}/rounds/{number}",
        "DELETE /scorecards/{id}/rounds/{number}",
        "PUT /scorecards/{id}/rounds/by-id/{round}",
        "DELETE /scorecards/{id}/rounds/by-id/{round}",
        "POST /scorecards/{id}/players",
        "PATCH /scorecards/{id}/players/{seat}",
        "DELETE /scorecards/{id}/players/{seat}",
        "POST /scorecards/{id}/players/{seat}/claim",
        "DELETE /scorecards/{id}/players/{seat}/claim",
        "POST /scorecards/{id}/changes/{change}/put-back",
        "POST /scorecards/{id}/rematch",
        "POST /scorecards/{id}/codes",
        "DELETE /scorecards/{id}/members/{user}",
    ],
}
SCOPES_BY_ROUTE = {route: scopes for scopes, routes in ROUTES.items() for route in routes}
# Whoever has one of these codes could join as a new user and write, so it takes a scope to see it.
SCOPE_BY_CODE = {"player": PLAY, "scorer": SCORE, "member": None}


def require_scope(held: Collection[str], method: str, pattern: str) -> None:
    needed = SCOPES_BY_ROUTE.get(_route(method, pattern))
    if not needed:
        detail = _("A token with scopes cannot do this. Sign in as its user.")
        raise Problem(Code.INSUFFICIENT_SCOPE, detail)
    if not any(scope in held for scope in needed):
        detail = _("This needs a token with one of these scopes: %(scopes)s.")
        raise Problem(Code.INSUFFICIENT_SCOPE, detail % {"scopes": ", ".join(needed)})


def hide_codes(view: Any, held: Collection[str] | None) -> Any:
    """A match's or a group's view, less the join codes that would give more than `held` does."""
    if held is None or not isinstance(view, Mapping) or "codes" not in view:
        return view
    hidden = {name for name, scope in SCOPE_BY_CODE.items() if scope not in held}
    codes = {name: None if name in hidden else code for name, code in view["codes"].items()}
    return {**view, "codes": codes}


class ScopedRenderer(JSONRenderer):
    def __init__(self, held: Collection[str]) -> None:
        self.held = held

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        rendered: bytes = super().render(hide_codes(data, self.held), *args, **kwargs)
        return rendered


@lru_cache(maxsize=512)
def _route(method: str, pattern: str) -> str:
    """From one of Django's URL patterns, as the schema writes it."""
    path = re.sub(r"<\w+:(\w+)>", r"{\1}", pattern).removeprefix("api/v1")
    return f"{'GET' if method == 'HEAD' else method} {path}"
