"""Turning whatever was raised, in DRF or outside it, into a problem."""

import logging
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from psycopg.errors import ReadOnlySqlTransaction
from rest_framework import exceptions
from rest_framework.settings import api_settings

from yaniv_api.core.errors import disk
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem, field_error
from yaniv_api.core.text import first_line
from yaniv_api.core.types import Json

logger = logging.getLogger(__name__)

MAX_FIELD_ERRORS = 50
DRF_CODES = {
    400: Code.MALFORMED_REQUEST,
    401: Code.INVALID_TOKEN,
    403: Code.FORBIDDEN,
    404: Code.NOT_FOUND,
}


def handle_exception(error: Exception, context: Json) -> HttpResponse:
    if isinstance(error, exceptions.MethodNotAllowed):
        return _wrong_method(context["view"].allowed_methods).response()
    return _as_problem(error).response()


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _unreadable().response()


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Problem(Code.FORBIDDEN, _("You are not allowed to do that.")).response()


def form_not_ours(request: HttpRequest, reason: str = "") -> HttpResponse:
    return forbidden(request, SuspiciousOperation(reason))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/") and request.path.endswith("/"):
        return Problem(Code.NOT_FOUND, _("Addresses here have no trailing slash.")).response()
    detail = _("There is no such address. The API is under /api/v1, and its docs are at /api/docs.")
    return Problem(Code.NOT_FOUND, detail).response()


def server_error(request: HttpRequest) -> HttpResponse:
    """Django has logged it already."""
    return (_outage(sys.exception()) or _crash()).response()


def _as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            return _invalid(error.detail)
        case exceptions.NotAuthenticated():
            detail = _("Sign in first, and send the token as Authorization: Bearer TOKEN.")
            return Problem(Code.NOT_AUTHENTICATED, detail)
        case exceptions.APIException() if error.status_code in DRF_CODES:
            return Problem(DRF_CODES[error.status_code], str(error.detail))
        case Http404():
            return Problem.not_found()
        case SuspiciousOperation():
            return _unreadable()
    if problem := _outage(error):
        return problem
    logger.error("A request failed", exc_info=error)
    return _crash()


def _outage(error: BaseException | None) -> Problem | None:
    """What is no fault in the request or the code, and will pass."""
    if disk.is_full(error):
        return disk.refusal()
    on_a_standby = error and isinstance(error.__cause__, ReadOnlySqlTransaction)
    if on_a_standby:
        connection.close()  # The next one may lead to the new primary.
    if on_a_standby or isinstance(error, OperationalError | InterfaceError):
        logger.warning("The database is unavailable: %s", first_line(error))
        detail = _("The server cannot reach its database. Try again in a moment.")
        return Problem(Code.UNAVAILABLE, detail, retry_after=2)
    return None


def _wrong_method(allowed: list[str]) -> Problem:
    methods = ", ".join(each for each in allowed if each not in ("HEAD", "OPTIONS"))
    detail = _("This address takes only %(methods)s.") % {"methods": methods}
    return Problem(Code.METHOD_NOT_ALLOWED, detail)


def _unreadable() -> Problem:
    return Problem(Code.MALFORMED_REQUEST, _("The request's host, query or headers are not valid."))


def _crash() -> Problem:
    return Problem(Code.SERVER_ERROR, _("Something went wrong on the server. Try again."))


def field_errors(detail: object) -> list[Json]:
    """A serializer's nested errors, as a problem lists them."""
    return list(islice(_field_errors(detail, ()), MAX_FIELD_ERRORS))


def _invalid(detail: object) -> Problem:
    errors = field_errors(detail)
    field, cause = errors[0]["pointer"].lstrip("/"), errors[0]["detail"]
    return Problem(Code.INVALID, f"{field}: {cause}" if field else cause, errors=errors)


def _field_errors(detail: Any, path: tuple[str | int, ...]) -> Iterator[Json]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            is_field = key != api_settings.NON_FIELD_ERRORS_KEY
            yield from _field_errors(inner, (*path, key) if is_field else path)
    elif isinstance(detail, list):
        for index, inner in enumerate(detail):
            yield from _field_errors(inner, path if isinstance(inner, str) else (*path, index))
    else:
        yield field_error(path, detail.code or "invalid", str(detail))
