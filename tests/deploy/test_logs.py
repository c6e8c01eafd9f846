import logging
import re

import httpx
import pytest

from tests.deploy.support import CARD, PASSWORD, evening_of_play, until
from tests.support.client import connect
from tests.support.play import new_game
from tests.support.server import Server
from yaniv_api.core.http.logs import Formatter


def test_the_fullest_log_has_ids_and_no_secret(tmp_path, database_url):
    server = Server(tmp_path, database_url, YANIV_LOG_LEVEL="debug")
    with server, connect(server.url) as api:
        ana, ben, scorecard, game = evening_of_play(api)
        view, link = ana.get(game), ana.post("/me/link")["code"]
        codes = [*view["codes"].values(), *ana.get(scorecard)["codes"].values(), link]
        secrets = [*codes, ana.token, ben.token, PASSWORD]
        api.post("/auth/link", {"code": link})
        ben.post("/scorecards/join", {"code": codes[2]})
        refused = ana.send("POST", f"{game}/turn", {"discard": view["you"]["hand"], "draw": "?"})
        with ben.stream(f"{game}/stream") as frames:
            until(frames, "view")
        for secret in [*secrets, *view["you"]["hand"]]:
            for place in ("/api/v1/games/", "/api/v1/problems/", "/static/", "/join?code="):
                httpx.get(f"{server.url}{place}{secret}", verify=False)

    log = server.log.read_text()
    assert [secret for secret in secrets if secret in log] == []
    assert not re.search(CARD, log)
    line = f"INFO {refused.headers['X-Request-ID']} POST /api/v1{game}/turn 400 "
    assert re.search(rf"^\S+Z {line}\d+ms from=127.0.0.1 user={ana.id}$", log, re.MULTILINE)
    assert re.search(r"DEBUG \w+ GET /api/v1/health 200", log)


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(Formatter())
    return caplog


def test_a_crash_is_traced_under_its_request_id_without_its_text(ana, ben, log, monkeypatch):
    path, view = new_game(ana, ben)

    def crash(table, user_id):
        try:
            raise KeyError(view["codes"])
        except KeyError as error:
            raise ValueError(view["you"]["hand"]) from error

    monkeypatch.setattr("games.services.playing.playing_seat", crash)
    answer = ana.http.post(f"{path}/resign", headers={"Authorization": f"Bearer {ana.token}"})

    assert f"ERROR {answer.headers['X-Request-ID']} A request failed\nTraceback" in log.text
    assert re.search(r"in crash\n.*KeyError\n.*ValueError\n.*/resign 500 ", log.text, re.DOTALL)
    assert view["codes"]["player"] not in log.text
    assert not re.search(CARD, log.text)


def test_a_failure_outside_the_api_does_not_log_its_path(api, log, monkeypatch):
    monkeypatch.setattr("yaniv_api.core.http.guard._refusal", lambda request: 1 / 0)

    assert api.http.get("/games/7K2M9QXA").status_code == 500

    assert "ZeroDivisionError" in log.text
    assert "7K2M9QXA" not in log.text


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("0b9f6c1e-0c0b-4b57-9a52-1d6a5d0f3c11", True),
        ("short", False),
        ("a" * 65, False),
        ("sixteen or more, with spaces", False),
    ],
)
def test_a_well_formed_request_id_is_kept(api, given, kept):
    answer = api.send("GET", "/health", headers={"X-Request-ID": given})

    assert (answer.headers["X-Request-ID"] == given) == kept


def test_health_checks_do_not_fill_the_log(api, log):
    api.get("/health")
    api.get("/rules")

    assert [(each.levelno, each.args[1]) for each in log.records] == [
        (logging.INFO, "/api/v1/rules")
    ]
