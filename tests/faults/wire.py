"""Requests as bare bytes, for what no polite client library would send."""

import http.client
import json
import socket
from contextlib import suppress
from typing import NamedTuple


class Answer(NamedTuple):
    status: int
    content_type: str
    body: bytes

    def json(self):
        return json.loads(self.body)


def head(method, target, *headers):
    lines = [f"{method} /api/v1".encode() + target + b" HTTP/1.1", b"Host: localhost", *headers]
    return b"\r\n".join([*lines, b"", b""])


def bearer(client):
    return f"Authorization: Bearer {client.token}".encode()


def chunked(*pieces):
    return b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in (*pieces, b""))


def send(server, data, receive_buffer=None):
    connection = socket.socket()
    connection.settimeout(60)
    if receive_buffer:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
    connection.connect(("127.0.0.1", server.port))
    # The server may answer, and hang up, before it has been sent everything.
    with suppress(ConnectionError):
        connection.sendall(data)
    return connection


def read_answer(connection):
    response = http.client.HTTPResponse(connection)
    response.begin()
    return Answer(response.status, response.getheader("Content-Type", ""), response.read())


def exchange(server, data):
    with send(server, data) as connection:
        return read_answer(connection)
