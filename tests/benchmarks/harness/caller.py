"""A client that takes little of the machine it shares with the server, unlike the tests' own."""

import json
from http.client import HTTPConnection
from urllib.parse import urlencode
from uuid import uuid4


class Caller:
    """A user, on a kept-alive connection. Any answer but a success stops the benchmark."""

    def __init__(self, port, token=None, connection=None):
        self.port = port
        self.token = token
        self.connection = connection or HTTPConnection("127.0.0.1", port, timeout=300)

    def guest(self, name):
        """A new user, on the same connection."""
        return Caller(self.port, self.post("/auth/guest", {"name": name})["token"], self.connection)

    def send(self, method, path, body=None, headers=None):
        """The answer's bytes."""
        sent = {"Content-Type": "application/json", **(headers or {})}
        if self.token:
            sent["Authorization"] = f"Bearer {self.token}"
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        self.connection.request(method, f"/api/v1{path}", body, sent)
        response = self.connection.getresponse()
        content = response.read()
        assert response.status < 300, f"{method} {path}: {response.status} {content[:500]}"
        return content

    def get(self, path, **query):
        return json.loads(self.send("GET", f"{path}?{urlencode(query)}" if query else path))

    def post(self, path, body=None, headers=None):
        return json.loads(self.send("POST", path, body, headers))

    def write(self, path, body):
        """Post as a careful client does, with an idempotency key."""
        return self.send("POST", path, body, {"Idempotency-Key": str(uuid4())})
