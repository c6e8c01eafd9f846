"""Reading a whole ASGI request into the environment that WSGI expects."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import unquote_to_bytes

from django.conf import settings

from yaniv_api.core.errors import disk
from yaniv_api.core.http.guard import BODY_STALLED, DISK_FULL, UNSERVED
from yaniv_api.core.types import Json

Receive = Callable[[], Awaitable[Json]]
Send = Callable[[Json], Awaitable[None]]
STALL_SECONDS = 30


class Disconnected(Exception):
    """The client left before it had its answer."""


async def read_body(environ: Json, receive: Receive, limit: int) -> bool:
    """Whether it all came. If not, `environ` tells Django's guard why to refuse it."""
    if int(environ["CONTENT_LENGTH"]) > limit:
        return False
    body: IO[bytes] = BytesIO()
    if limit > settings.BODY_LIMIT:
        # Closed when it is let go: a thread may still be reading it after its client has left.
        body = SpooledTemporaryFile(settings.BODY_LIMIT)  # noqa: SIM115
    try:
        size = await _spool(receive, body, limit)
    except TimeoutError:
        environ[BODY_STALLED] = True
        return False
    except OSError as error:
        with suppress(OSError):  # Closing tries the write again.
            body.close()
        environ[DISK_FULL if disk.is_full(error) else UNSERVED] = True
        return False
    environ |= {"CONTENT_LENGTH": str(size), "wsgi.input": body}
    return size <= limit


async def _spool(receive: Receive, body: IO[bytes], limit: int) -> int:
    more = True
    while more and body.tell() <= limit:
        async with asyncio.timeout(STALL_SECONDS):
            message = await receive()
        if message["type"] == "http.disconnect":
            raise Disconnected
        body.write(message.get("body", b""))
        more = message.get("more_body", False)
    size = body.tell()
    body.seek(0)
    return size


def read_head(scope: Json) -> Json:
    headers: dict[str, str] = {}
    for name, value in scope["headers"]:
        # With an underscore, a header could pose as one that a proxy vouches for.
        if b"_" not in name:
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text = value.decode("latin-1").strip(" \t")
            headers[key] = f"{headers[key]},{text}" if key in headers else text
    host, port = scope.get("server") or ("localhost", 80)
    length = headers.pop("HTTP_CONTENT_LENGTH", "0")
    return headers | {
        "CONTENT_LENGTH": length,
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        # Without its parameters, which Django would parse before any error handler is in place.
        "CONTENT_TYPE": headers.get("HTTP_CONTENT_TYPE", "").partition(";")[0],
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": BytesIO(),
    }
