"""Reading a request's body."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import IO, Any, NoReturn

from django.utils.translation import gettext as _
from rest_framework.metadata import BaseMetadata
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

MAX_DEPTH = 32
# Neither can be stored in PostgreSQL, and a lone surrogate cannot even be sent back.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class AlwaysJson(BaseContentNegotiation):
    """Ignore `Content-Type` and `Accept`: `curl -d` works, and a stream is never refused."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


class OnlyAllow(BaseMetadata):
    """OPTIONS is answered by the `Allow` header. The schema says the rest."""

    def determine_metadata(self, request: Request, view: object) -> Json:
        return {}


class JsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Json:
        try:
            body = json.loads(stream.read(), object_pairs_hook=_object, parse_constant=_constant)
        except RecursionError:
            raise too_deep() from None
        except ValueError as error:
            raise not_json(error) from None
        return checked_object(body)


def uploaded_file(request: Request) -> IO[bytes]:
    """The body of a route that takes files. The server has put it on disk, so it can be reread."""
    file: IO[bytes] = request.META["wsgi.input"]
    return file


def checked_object(body: object) -> Json:
    if not isinstance(body, dict):
        raise Problem(Code.MALFORMED_REQUEST, _("The body must be a JSON object."))
    check_text(body, ())
    return body


def not_json(cause: object) -> Problem:
    detail = _("The body is not valid JSON: %(cause)s") % {"cause": cause}
    return Problem(Code.MALFORMED_REQUEST, detail)


def given_twice(key: str) -> ValueError:
    return ValueError(_("%(field)s is given twice.") % {"field": ascii(key[:40])})


def _object(pairs: list[tuple[str, Any]]) -> Json:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise given_twice(Counter(key for key, _value in pairs).most_common(1)[0][0])
    return members


def _constant(name: str) -> NoReturn:
    raise ValueError(name)


def too_deep() -> Problem:
    detail = _("The body is nested more than %(depth)s levels deep.") % {"depth": MAX_DEPTH}
    return Problem(Code.MALFORMED_REQUEST, detail)


def check_text(value: object, path: tuple[str | int, ...]) -> None:
    if isinstance(value, str) and UNSTORABLE.search(value):
        detail = _("Text cannot contain NUL or half of a surrogate pair.")
        raise Problem.at(path, "invalid_character", detail)
    if isinstance(value, dict | list):
        if len(path) >= MAX_DEPTH:
            raise too_deep()
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            check_text(key, path)
            check_text(inner, (*path, key))
