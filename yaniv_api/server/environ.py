"""Reading a whole ASGI request into the environment that WSGI expects."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import IO
from urllib.parse import unquote_to_bytes

from yaniv_api.core.guard import BODY_STALLED, body_limit
from yaniv_api.core.types import Json

Receive = Callable[[], Awaitable[Json]]
Send = Callable[[Json], Awaitable[None]]
STALL_SECONDS = 30


class Disconnected(Exception):
    """The client left before its body was complete."""


async def read_request(scope: Json, receive: Receive, body: IO[bytes]) -> Json:
    """Spool the body. One that is too large or stalls is left for Django's guard to refuse."""
    environ = _environ(scope)
    limit = body_limit(scope["path"])
    size = int(environ.pop("HTTP_CONTENT_LENGTH", 0))
    if size <= limit:
        try:
            size = await _spool(receive, body, limit)
        except TimeoutError:
            environ[BODY_STALLED] = True
    body.seek(0)
    return environ | {"CONTENT_LENGTH": str(size), "wsgi.input": body}


async def _spool(receive: Receive, body: IO[bytes], limit: int) -> int:
    more = True
    while more and body.tell() <= limit:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise Disconnected
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
    return body.tell()


def _environ(scope: Json) -> Json:
    headers: dict[str, str] = {}
    for name, value in scope["headers"]:
        # With an underscore, a header could pose as one that a proxy vouches for.
        if b"_" not in name:
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text = value.decode("latin-1").strip(" \t")
            headers[key] = f"{headers[key]},{text}" if key in headers else text
    host, port = scope.get("server") or ("localhost", 80)
    return headers | {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        # Without its parameters, which Django would parse before any error handler is in place.
        "CONTENT_TYPE": headers.get("HTTP_CONTENT_TYPE", "").partition(";")[0],
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope["scheme"],
    }
