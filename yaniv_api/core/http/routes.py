"""What a route declares, on its view: the scopes that open it, and its kind of work."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar

from django.urls import Resolver404, ResolverMatch, resolve
from django.views import View
from drf_spectacular.utils import extend_schema, extend_schema_view

F = TypeVar("F", bound=Callable[..., Any])

BODY_LIMIT = 256 * 1024
# Room for an export of all that a user may store.
FILE_LIMIT = 512 * 1024 * 1024


class Scope(StrEnum):
    READ = auto()
    PLAY = auto()
    SCORE = auto()


class Work(Enum):
    ORDINARY = auto()
    # Opening a stream or a long poll, which thousands do at once after a restart.
    STREAM = auto()
    # Whatever can compute for long, and so is done in another process.
    HEAVY = auto()


READ, PLAY, SCORE = Scope
ORDINARY, STREAM, HEAVY = Work


@dataclass(frozen=True)
class Route:
    # Any one of them opens it. With none, it is closed to every token that has scopes.
    scopes: tuple[Scope, ...] = ()
    work: Work = ORDINARY
    body_limit: int = BODY_LIMIT
    # A late answer is of no use, so it has a short deadline.
    is_urgent: bool = False

    def __call__(self, handler: F) -> F:
        vars(handler)["route"] = self
        return handler


def route(
    operation_id: str,
    *scopes: Scope,
    work: Work = ORDINARY,
    body_limit: int = BODY_LIMIT,
    is_urgent: bool = False,
    **schema: Any,
) -> Callable[[F], F]:
    """For a method of an API view. `schema` is as for `extend_schema`."""
    describe = extend_schema(operation_id=operation_id, **schema)
    return lambda handler: describe(Route(scopes, work, body_limit, is_urgent)(handler))


def described_again(view: type[View], **routes: Callable[[Any], Any]) -> type[View]:
    """The same view for a second address, which needs operations of its own in the schema."""
    twin: type[View] = extend_schema_view(**routes)(type(view.__name__, (view,), {}))
    return twin


def route_of(found: ResolverMatch, method: str) -> Route:
    if found.app_name == "admin":  # Its views are Django's, and can declare nothing.
        return Route(work=HEAVY)
    handler: object = found.func
    if view := getattr(handler, "view_class", None):
        handler = getattr(view, "get" if method == "HEAD" else method.lower(), None)
    declared: Route = getattr(handler, "route", Route())
    return declared


def route_at(path: str, method: str) -> Route:
    with suppress(Resolver404):
        return route_of(resolve(path), method)
    return Route()
