"""Calling Django, here or in a worker, and getting back what the event loop can send."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import closing
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application
from django.db.backends.signals import connection_created

from yaniv_api.core.db.deadlines import set_deadlines
from yaniv_api.core.live import notifications
from yaniv_api.core.live.responses import LiveResponse
from yaniv_api.core.types import Json
from yaniv_api.site.server.environ import temporary_file

BODILESS_STATUSES = {204, 304}
MOST_BYTES_IN_MEMORY = 2 * 1024 * 1024


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    # A long download waits in a file, so that a slow reader holds no thread and no process.
    body: bytes | Path | AsyncGenerator[bytes, None]


@cache
def django() -> WSGIHandler:
    connection_created.connect(set_deadlines)
    return get_wsgi_application()


def call_django(environ: Json, sent: bytes | Path = b"") -> Answer:
    headers: list[tuple[str, str]] = []
    with sent.open("rb") if isinstance(sent, Path) else BytesIO(sent) as stream:
        environ = environ | {"wsgi.input": stream}
        response = django()(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
    body: bytes | Path | AsyncGenerator[bytes, None]
    with closing(response):
        if response.status_code in BODILESS_STATUSES:
            body = b""  # Compression gives even a file's 304 a few bytes.
        elif isinstance(response, LiveResponse):
            body = b"" if environ["REQUEST_METHOD"] == "HEAD" else response.chunks
        else:
            body = _gather(iter(response))
            if "Content-Length" not in response:
                size = len(body) if isinstance(body, bytes) else body.stat().st_size
                headers.append(("Content-Length", str(size)))
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return Answer(response.status_code, encoded, body)


def call_django_in_worker(environ: Json, sent: bytes | Path) -> tuple[Answer, list[str]]:
    with notifications.held_back() as announced:
        return call_django(environ, sent), announced


def _gather(parts: Iterator[bytes]) -> bytes | Path:
    start = bytearray()
    for part in parts:
        start += part
        if len(start) > MOST_BYTES_IN_MEMORY:
            with temporary_file() as (path, file):
                file.write(start)
                file.writelines(parts)
            return path
    return bytes(start)
