import json
import signal
import socket
from http.client import HTTPResponse

import pytest

from tests.deploy.support import all_gone, family, until
from tests.support.client import connect
from tests.support.play import new_game, new_scorecard
from tests.support.server import Server, eventually

pytestmark = pytest.mark.large


@pytest.fixture
def busy(tmp_path, database_url):
    """A server with every process that it can have: workers on PostgreSQL, and thinkers."""
    workers = "2" if database_url else "1"
    server = Server(tmp_path, database_url, "--workers", workers, cold=True)
    with server, connect(server.url) as api:
        ana, ben = api.guest("Ana"), api.guest("Ben")
        game, view = new_game(ana, ben)
        (ana, ben)[view["turn_seat"]].get(f"{game}/hint")
        assert len(family(server)) > 1
        yield server, ana


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_stopping_ends_streams_and_leaves_no_process(busy, stop):
    server, ana = busy
    processes, (path, _view) = family(server), new_scorecard(ana)
    with ana.stream(f"{path}/stream") as frames:
        until(frames, "view")

        server.process.send_signal(stop)

        # A stream that was cut off at the end of the grace period would raise here.
        assert list(frames) == []
    assert server.process.wait(60) in (0, -stop)
    eventually(lambda: all_gone(processes))
    complaints = [line for line in server.log.read_text().splitlines()[3:] if " INFO " not in line]
    assert complaints == []


def test_a_request_that_outlasts_the_stop_is_told_to_retry(tmp_path):
    head = b"POST /api/v1/score HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 9"
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as phone:
        phone.sendall(head + b"\r\n\r\n")
        assert phone.recv(1000).startswith(b"HTTP/1.1 100")

        server.stop()

        answer = HTTPResponse(phone)
        answer.begin()
        assert (answer.status, answer.headers["Retry-After"]) == (503, "2")
        assert json.load(answer)["code"] == "unavailable"
    assert "Traceback" not in server.log.read_text()


def test_a_killed_server_leaves_no_process_and_can_start_again(busy):
    server, ana = busy
    processes = family(server)

    server.kill()

    eventually(lambda: all_gone(processes))
    server.start()
    assert ana.get("/me")["name"] == "Ana"
