"""Calling Django, and taking its response apart into what the event loop can send."""

from collections.abc import AsyncGenerator, Callable, Iterator
from contextlib import closing
from typing import NamedTuple

from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from django.http import HttpResponse, StreamingHttpResponse

from yaniv_api.core.live.responses import LiveResponse
from yaniv_api.core.types import Json

BODILESS_STATUSES = {204, 304}
PIECE_BYTES = 64 * 1024


class Piece(NamedTuple):
    """Part of a body. A download's pieces each wait their turn, so a slow one holds no thread."""

    content: bytes
    read_next: "Callable[[], Piece] | None" = None


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: Piece | AsyncGenerator[bytes, None]


def call_django(django: WSGIHandler, environ: Json) -> Answer:
    headers: list[tuple[str, str]] = []
    response = django(environ, lambda _status, given: headers.extend(given))  # type: ignore[arg-type]
    body: Piece | AsyncGenerator[bytes, None]
    if response.status_code in BODILESS_STATUSES:
        response.close()
        body = Piece(b"")  # Compression gives even a file's 304 a few bytes.
    elif isinstance(response, StreamingHttpResponse):
        body = _Download(response).read()
    else:
        assert isinstance(response, HttpResponse)
        response.close()
        body = Piece(response.content)
        if isinstance(response, LiveResponse):
            body = body if environ["REQUEST_METHOD"] == "HEAD" else response.chunks
        elif "Content-Length" not in response:
            headers.append(("Content-Length", str(len(body.content))))
    encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
    return Answer(response.status_code, encoded, body)


class _Download:
    def __init__(self, response: StreamingHttpResponse) -> None:
        self._parts = self._parts_of(response)

    def read(self) -> Piece:
        content = bytearray()
        try:
            for part in self._parts:
                content += part
                if len(content) >= PIECE_BYTES:
                    return Piece(bytes(content), self.read)
            return Piece(bytes(content))
        finally:
            close_old_connections()

    @staticmethod
    def _parts_of(response: StreamingHttpResponse) -> Iterator[bytes]:
        """As a generator, it closes the response even if the download is dropped halfway."""
        with closing(response):
            yield from response
