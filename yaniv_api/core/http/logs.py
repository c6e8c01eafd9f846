"""A line for each request, and an id on every line. No token, code or card gets in."""

import logging
import re
import secrets
import time
import traceback
from collections.abc import Callable
from contextvars import ContextVar
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

logger = logging.getLogger(__name__)
request_id = ContextVar("request_id", default="-")

HEADER = "X-Request-ID"
GIVEN_ID = re.compile(r"[0-9A-Za-z-]{16,64}")
Handler = Callable[[HttpRequest], HttpResponseBase]


def log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        given = request.META.get("HTTP_X_REQUEST_ID", "")
        before = request_id.set(given if GIVEN_ID.fullmatch(given) else secrets.token_hex(8))
        started = time.perf_counter()
        try:
            response = get_response(request)
            response[HEADER] = request_id.get()
            _log(request, response.status_code, time.perf_counter() - started)
            return response
        finally:
            request_id.reset(before)

    return middleware


def _log(request: HttpRequest, status: int, seconds: float) -> None:
    is_routine = status < 400 and request.path.startswith(("/static/", settings.HEALTH_PATH))
    logger.log(
        logging.ERROR if status >= 500 else logging.DEBUG if is_routine else logging.INFO,
        "%s %s %d %dms from=%s user=%s",
        request.method,
        _safe_path(request, status),
        status,
        seconds * 1000,
        request.META.get("REMOTE_ADDR"),
        getattr(getattr(request, "auth", None), "user_id", "-"),
    )


def _safe_path(request: HttpRequest, status: int) -> str:
    """Only what a route or a file vouches for: people paste codes and tokens into addresses."""
    route = request.resolver_match
    if not route:
        return request.path if status in (200, 304) and request.method == "GET" else "(unrouted)"
    captured = route.captured_kwargs.values()  # type: ignore[attr-defined]
    only_ids = all(isinstance(value, UUID | int) for value in captured)
    return request.path if only_ids else f"/{route.route}"


class OnlyCrashes(logging.Filter):
    """Django reports each failed request again, with its raw path. Only a crash is news."""

    def filter(self, record: logging.LogRecord) -> bool:
        record.msg, record.args = "A request failed", ()
        return bool(record.exc_info)


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        at = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        line = f"{at} {record.levelname} {request_id.get()} {record.getMessage().strip()}"
        error = record.exc_info and record.exc_info[1]
        if not error:
            return line
        lines = traceback.format_exception(error) if settings.DEBUG else _without_text(error)
        return f"{line}\n{''.join(lines).rstrip()}"


def _without_text(error: BaseException) -> list[str]:
    """Where it was raised and its type. Its text can quote a hand, or a whole database row."""
    lines = _without_text(error.__cause__) if error.__cause__ else []
    if isinstance(error, BaseExceptionGroup):
        lines += [line for each in error.exceptions for line in _without_text(each)]
    frames = traceback.format_tb(error.__traceback__)
    return [*lines, "Traceback (most recent call last):\n", *frames, f"{type(error).__name__}\n"]
