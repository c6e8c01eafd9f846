"""One client for Django in this process and for a real server. It checks every answer."""

import json
from contextlib import contextmanager
from unittest.mock import patch

import httpx
from django.core.handlers.wsgi import WSGIHandler
from django.db.backends.base.base import BaseDatabaseWrapper

from tests.support.contract import check_response
from tests.support.patience import PATIENCE_SECONDS


class Client:
    def __init__(self, http, token=None, user=None):
        self.http = http
        self.token = token
        self.id = user and user["id"]

    def guest(self, name):
        return self.signed_in(Client(self.http).post("/auth/guest", {"name": name}, expect=201))

    def signed_in(self, answer):
        return Client(self.http, answer["token"], answer["user"])

    def send(self, method, path, body=None, headers=None, **options):
        """The whole response. A body of bytes is sent as it is."""
        options |= {"content" if isinstance(body, bytes) else "json": body}
        response = self.http.request(method, path, headers=self._headers(headers), **options)
        check_response(response)
        return response

    def call(self, method, path, body=None, expect=None, **options):
        """The JSON of a response with the status `expect`, by default any success."""
        response = self.send(method, path, body, **options)
        assert response.status_code == expect if expect else response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path, expect=None, headers=None, **params):
        return self.call("GET", path, None, expect, headers=headers, params=params or None)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def put(self, path, body, **options):
        return self.call("PUT", path, body, **options)

    def patch(self, path, body, **options):
        return self.call("PATCH", path, body, **options)

    def delete(self, path, expect=None, headers=None, **params):
        return self.call("DELETE", path, None, expect, headers=headers, params=params or None)

    @contextmanager
    def stream(self, path, headers=None):
        """Yields an iterator of frames: dicts of `event`, `data`, and `id` if there is one."""
        with self.http.stream("GET", path, headers=self._headers(headers)) as response:
            assert response.status_code == 200, response.read()
            yield _frames(response.iter_lines())

    def _headers(self, extra):
        return ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (extra or {})


def _frames(lines):
    frame = {}
    for line in lines:
        name, _colon, value = line.partition(": ")
        if name:
            frame[name] = json.loads(value) if name == "data" else value
        elif frame:
            yield frame
            frame = {}


@contextmanager
def connect(url, **options):
    # Servers here speak plain HTTP, and loading certificates would take longer than most tests.
    with httpx.Client(
        base_url=f"{url}/api/v1", timeout=PATIENCE_SECONDS, verify=False, **options
    ) as http:
        yield Client(http)


@contextmanager
def connect_in_process():
    # Or the end of a request would end the test's transaction. Disconnecting the signals is not
    # enough, since Django's own test client connects them again.
    with (
        patch.object(BaseDatabaseWrapper, "close_if_unusable_or_obsolete", lambda self: None),
        connect("http://testserver", transport=httpx.WSGITransport(WSGIHandler())) as client,
    ):
        yield client
