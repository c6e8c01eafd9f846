"""Whatever arrives, the answer is never a 500 and never HTML."""

import json
import re
import socket

import pytest

from tests.faults.wire import bearer, chunked, exchange, head, send
from tests.faults.writes import WRITES
from tests.support.contract import schema
from tests.support.play import new_game, new_scorecard

CHUNKED = b"Transfer-Encoding: chunked"
NOT_HTTP = b"Invalid HTTP request received."
GUEST = b'{"name": "Ana"}'
IN_ADDRESSES = [b"%00", b"%ED%A0%80", b"%FF%", b"-1", b"9" * 10, b"9" * 30, b"9" * 5000, b"%0D%0A"]
IN_HEADERS = [
    b"\xff\xfe",
    b"\xed\xa0\x80",
    b"\0",
    b"9" * 5000,
    b"-1",
    b";q=1e999,,",
    b"Bearer \xff",
]
IN_BODIES = [
    *(rb'"\u0000"', rb'"\ud800"', b"1e999", b"-1", b"2147483647", b"9" * 30),
    *(b'"0001-01-01T00:00+23:00"', b"null", b"[[]]", b'{"":{}}'),
]
HEADERS = [
    *(b"Accept", b"Accept-Encoding", b"Accept-Language", b"Authorization", b"Content-Length"),
    *(b"Content-Type", b"Cookie", b"Idempotency-Key", b"Last-Event-ID", b"Origin", b"Range"),
    *(b"Transfer-Encoding", b"X-Forwarded-For", b"X-Request-ID"),
]


def assert_civil(answer, sent):
    assert answer.status < 500, sent[:300]
    assert "html" not in answer.content_type, sent[:300]
    if answer.status >= 400 and answer.body != NOT_HTTP:
        assert answer.content_type == "application/problem+json", sent[:300]
        assert answer.json()["detail"]


def with_body(method, target, body, *headers):
    return head(method, target, b"Content-Length: %d" % len(body), *headers) + body


def operations():
    for path, methods in schema()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.removeprefix("/api/v1"), operation.get("parameters", [])


def each_value_replaced(value, mark):
    """Copies of a body, with the mark in place of one value, at any depth."""
    yield mark
    if isinstance(value, dict):
        for key, member in value.items():
            yield from (value | {key: each} for each in each_value_replaced(member, mark))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in each_value_replaced(value[0], mark))


@pytest.mark.medium
@pytest.mark.any_database
@pytest.mark.parametrize(
    ("request_bytes", "status", "words"),
    [
        (head("POST", b"/score", b"Content-Length: 9000000000"), 413, "256 KB"),
        (head("POST", b"/score", CHUNKED) + chunked(*[b" " * 60_000] * 5), 413, "256 KB"),
        (head("POST", b"/score", CHUNKED) + chunked(b"[" * 100_000), 400, "32 levels"),
        (with_body("POST", b"/auth/guest", GUEST[:9]), 400, "not valid JSON"),
        (head("GET", b"/rules?" + b"a&" * 5000), 400, ""),
    ],
    ids=lambda value: str(value)[:50],
)
def test_a_refusal_names_its_cause_without_waiting_for_more(server, request_bytes, status, words):
    answer = exchange(server, request_bytes)

    assert_civil(answer, request_bytes)
    assert (answer.status, words in answer.json()["detail"]) == (status, True)


@pytest.mark.medium
@pytest.mark.any_database
@pytest.mark.parametrize(
    "request_bytes",
    [
        head("POST", b"/score", CHUNKED) + b"not a chunk\r\n",
        head("GET", b"/rules", b"Cookie: " + b"a" * 70_000)[:-4],
        b"\x16\x03\x01\x02\x00\x01\r\n\r\n",
    ],
    ids=["a bad chunk", "endless headers", "TLS"],
)
def test_what_is_not_http_gets_uvicorns_refusal(server, request_bytes):
    answer = exchange(server, request_bytes)

    assert (answer.status, answer.body) == (400, NOT_HTTP)


@pytest.mark.medium
@pytest.mark.any_database
@pytest.mark.parametrize(
    "request_bytes",
    [
        head("POST", b"/auth/guest", CHUNKED) + chunked(GUEST[:4], GUEST[4:]),
        with_body("POST", b"/auth/guest", GUEST, b"Connection: Upgrade", b"Upgrade: h2c"),
    ],
    ids=["chunked", "offering HTTP/2"],
)
def test_an_unusually_sent_body_is_read(server, request_bytes):
    assert exchange(server, request_bytes).json()["user"]["name"] == "Ana"


@pytest.mark.medium
@pytest.mark.any_database
@pytest.mark.parametrize(
    ("framing", "body"),
    [(b"Content-Length: 99", b'{"name": "Cut"}'), (CHUNKED, b'f\r\n{"name": "Cut"}\r\n')],
)
def test_a_cut_off_body_is_not_acted_on_even_if_it_parses(server, live, framing, body):
    ana = live.guest("Ana")
    with send(server, head("PATCH", b"/me", bearer(ana), framing) + body) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert connection.recv(1) == b""

    assert ana.get("/me")["name"] == "Ana"


def test_hostile_text_in_every_path_and_query(server, live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    ids = {"games": new_game(ana, ben)[1]["id"]}
    ids["scorecards"] = ids["matches"] = ids["me"] = new_scorecard(ana)[1]["id"]
    for method, path, parameters in operations():
        real = {"id": ids.get(path.split("/")[1]), "user": ben.id}
        for name, place in ((each["name"], each["in"]) for each in parameters):
            # A stream that accepts its query has no end to read to.
            if place == "header" or (place == "query" and path.endswith("stream")):
                continue
            marked = path.replace(f"{{{name}}}", "@") if place == "path" else f"{path}?{name}=@"
            target = re.sub(r"{(\w+)}", lambda found, real=real: real.get(found[1], "1"), marked)
            for text in IN_ADDRESSES:
                sent = head(method, target.encode().replace(b"@", text), bearer(ana))
                assert_civil(exchange(server, sent), sent)


def test_hostile_text_in_headers(server, live):
    ana = live.guest("Ana")
    scorecard, game = new_scorecard(ana)[0], new_game(ana, live.guest("Ben"))[0]
    ana.post(f"{game}/resign")
    for header in (b"%s: %s" % (name, text) for name in HEADERS for text in IN_HEADERS):
        for sent in (
            with_body("PATCH", scorecard.encode(), b'{"title": "Goa"}', bearer(ana), header),
            head("GET", f"{game}/stream".encode(), bearer(ana), header),
        ):
            assert_civil(exchange(server, sent), sent)
    for text in IN_HEADERS:
        sent = head("GET", b"/rules").replace(b"localhost", text)
        assert_civil(exchange(server, sent), sent)


def test_hostile_values_in_every_field_of_every_write(server, live):
    for arrange in WRITES.values():
        client, method, path, body = arrange(live.guest("Ana"), live.guest("Ben"))
        for marked in each_value_replaced(body, "@") if body else ():
            for value in IN_BODIES:
                content = json.dumps(marked).encode().replace(b'"@"', value)
                sent = with_body(method, path.encode(), content, bearer(client))
                assert_civil(exchange(server, sent), sent)
