import json

import pytest
from django.db import OperationalError
from django.templatetags.static import static

SCORE = {"players": [{"name": "Ana"}, {"name": "ゆき"}]}


def nested(depth):
    return b'{"a":' * depth + b"1" + b"}" * depth


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b'{"players": [', 400, "line 1 column 14"),
        (b"[]", 400, "must be a JSON object"),
        (b"\xff\xfe\xfd", 400, "not valid JSON"),
        (b'{"stopped": NaN}', 400, "NaN"),
        (b'{"stopped": true, "stopped": false}', 400, "'stopped' is given twice"),
        (b'{"stopped": %s}' % (b"9" * 5000), 400, "not valid JSON"),
        (rb'{"players": [{"name": "a\u0000"}]}', 400, "NUL"),
        (rb'{"\ud800": 1}', 400, "surrogate"),
        (nested(32), 400, "no such field"),
        (nested(33), 400, "32 levels"),
        (b"[" * 200_000, 400, "32 levels"),
        (b" " * (256 * 1024 + 1), 413, "256 KB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_body_is_refused_with_its_cause(api, content, status, words):
    assert words in api.post("/score", content=content, expect=status)["detail"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_as_windows_saves_it_is_read_whatever_the_content_type(api, encoding):
    content = json.dumps(SCORE, ensure_ascii=False).encode(encoding)
    form = {"Content-Type": "application/x-www-form-urlencoded"}

    assert api.post("/score", content=content, headers=form) == api.post("/score", SCORE)


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("/nowhere", 404, "not_found"),
        ("/rules/", 404, "not_found"),
        ("/games/not-an-id", 404, "not_found"),
        ("/rules?a=%00", 400, "malformed_request"),
        ("/score", 405, "method_not_allowed"),
        ("/me", 401, "not_authenticated"),
    ],
)
def test_every_error_leads_to_its_explanation(api, path, status, code):
    response = api.send("GET", path, headers={"Accept": "text/html"})

    assert (response.status_code, response.json()["code"]) == (status, code)
    assert api.get(response.json()["type"].removeprefix("/api/v1"))["status"] == status


@pytest.mark.parametrize(
    ("error", "status", "retry_after"),
    [(KeyError("secret"), 500, None), (OperationalError("secret"), 503, "2")],
)
def test_a_crash_is_a_problem_that_gives_nothing_away(api, monkeypatch, error, status, retry_after):
    def crash(_record):
        raise error

    monkeypatch.setattr("scoring.api.score.check_and_score", crash)

    response = api.send("POST", "/score", SCORE)

    assert (response.status_code, response.headers.get("Retry-After")) == (status, retry_after)
    assert "secret" not in response.text


def test_any_origin_may_call_and_read_the_headers(api):
    origin = {"Origin": "https://client.example"}
    preflight = api.send(
        "OPTIONS", "/games", headers=origin | {"Access-Control-Request-Method": "POST"}
    )
    refusal = api.send("GET", "/me", headers=origin)

    assert "idempotency-key" in preflight.headers["Access-Control-Allow-Headers"]
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in refusal.headers["Access-Control-Expose-Headers"]


def test_options_is_answered_with_the_methods_that_a_route_takes(ana):
    answer = ana.http.options("/me", headers={"Authorization": f"Bearer {ana.token}"})

    assert (answer.status_code, answer.headers["Allow"]) == (
        200,
        "GET, PATCH, DELETE, HEAD, OPTIONS",
    )


@pytest.mark.parametrize("header", ["x-request-id", "if-none-match", "idempotency-key"])
def test_a_page_elsewhere_may_send_each_header_that_the_docs_name(api, header):
    asking = {"Origin": "http://a.example", "Access-Control-Request-Method": "GET"}

    assert header in api.http.options("/me", headers=asking).headers["Access-Control-Allow-Headers"]


def test_part_of_a_file_is_sent_as_its_range_says(api):
    url = f"http://testserver{static('web/core/base.css')}"

    part = api.http.get(url, headers={"Range": "bytes=0-999"})

    assert (part.status_code, part.headers.get("Content-Encoding")) == (206, None)
    assert part.content == api.http.get(url).content[:1000]
