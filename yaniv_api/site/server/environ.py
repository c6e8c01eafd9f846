"""Reading a whole ASGI request into the environment that WSGI expects."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO
from urllib.parse import unquote_to_bytes

from django.conf import settings

from yaniv_api.core.http.guard import BODY_STALLED
from yaniv_api.core.http.routes import BODY_LIMIT
from yaniv_api.core.types import Json
from yaniv_api.site.server.proxies import Proxies

Receive = Callable[[], Awaitable[Json]]
Send = Callable[[Json], Awaitable[None]]
STALL_SECONDS = 30


class Disconnected(Exception):
    """The client left before it had its answer."""


class Refused(Exception):
    """The body is too large, or stopped arriving. `environ` tells Django's guard which."""


@contextmanager
def temporary_file() -> Iterator[tuple[Path, IO[bytes]]]:
    """Once it has been written, whoever reads it deletes it."""
    file = NamedTemporaryFile(prefix="yaniv-", delete=False)  # noqa: SIM115
    try:
        with file:
            yield Path(file.name), file
    except BaseException:
        Path(file.name).unlink()
        raise


async def read_body(environ: Json, receive: Receive) -> bytes:
    return b"".join([part async for part in _parts(environ, receive, BODY_LIMIT)])


async def read_file(environ: Json, receive: Receive, limit: int) -> Path:
    with temporary_file() as (path, file):
        async for part in _parts(environ, receive, limit):
            file.write(part)
    return path


async def _parts(environ: Json, receive: Receive, limit: int) -> AsyncIterator[bytes]:
    size, more = 0, True
    while more and max(size, int(environ["CONTENT_LENGTH"])) <= limit:
        try:
            async with asyncio.timeout(STALL_SECONDS):
                message = await receive()
        except TimeoutError:
            environ[BODY_STALLED] = True
            raise Refused from None
        if message["type"] == "http.disconnect":
            raise Disconnected
        part, more = message.get("body", b""), message.get("more_body", False)
        size += len(part)
        yield part
    environ["CONTENT_LENGTH"] = str(length := max(size, int(environ["CONTENT_LENGTH"])))
    if length > limit:
        raise Refused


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
    environ = headers | {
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
    }
    return environ | _proxies().vouch_for(environ)


@cache
def _proxies() -> Proxies:
    """Not before the first request, since `--lan` changes the setting."""
    return Proxies(settings.TRUSTED_PROXIES)
