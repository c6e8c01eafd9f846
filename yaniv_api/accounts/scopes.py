"""What a token with `scopes` may do, and see."""

from collections.abc import Collection, Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.renderers import JSONRenderer

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import PLAY, SCORE

# Whoever has one of these codes could join as a new user and write, so it takes a scope to see it.
SCOPE_BY_CODE = {"player": PLAY, "scorer": SCORE, "member": None}


def require_scope(held: Collection[str], needed: Collection[str]) -> None:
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
