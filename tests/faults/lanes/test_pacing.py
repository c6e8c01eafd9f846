from contextlib import ExitStack
from unittest.mock import Mock

import pytest
from uvicorn import Config
from uvicorn.server import ServerState

from tests.faults.wire import bearer, head, send
from tests.support.play import new_scorecard
from yaniv_api.site.server import protocol
from yaniv_api.site.server.pacing import Pacer

pytestmark = pytest.mark.any_database
STREAM = head("GET", b"/games/1/stream?after=3")


def test_streams_that_come_together_are_read_two_milliseconds_apart():
    pacer = Pacer()

    waits = [pacer.wait_for(STREAM, 100) for _ in range(6000)]

    assert waits[:22] == pytest.approx([0] * 20 + [0.002, 0.004], abs=1e-9)
    assert waits[-1] == 10
    assert pacer.wait_for(STREAM, 111) == 0


def test_no_other_request_waits_for_them():
    pacer = Pacer()
    for _ in range(100):
        pacer.wait_for(STREAM, 100)

    assert pacer.wait_for(head("GET", b"/matches?search=/stream"), 100) == 0
    assert pacer.wait_for(head("POST", b"/scorecards/1/rounds"), 100) == 0


def test_the_server_reads_a_request_only_when_the_pacer_says(monkeypatch):
    monkeypatch.setattr(protocol.pacer, "wait_for", lambda request, now: 3)
    loop, wire = Mock(), Mock(**{"get_extra_info.return_value": None, "is_closing.return_value": 0})
    connection = protocol.Protocol(Config(Mock(), log_config=None), ServerState(), {}, loop)
    connection.connection_made(wire)

    connection.data_received(STREAM[:-2])

    wait, resume, data = loop.call_later.call_args.args
    assert (wait, wire.pause_reading.called, connection.conn.trailing_data[0]) == (3, True, b"")
    resume(data)
    assert (wire.resume_reading.called, connection.conn.trailing_data[0]) == (True, STREAM[:-2])


def test_a_crowd_of_streams_all_open_even_if_sent_in_pieces(server, live):
    ana = live.guest("Ana")
    request = head("GET", f"{new_scorecard(ana)[0]}/stream".encode(), bearer(ana))
    with ExitStack() as stack:
        crowd = [stack.enter_context(send(server, request[:-9])) for _ in range(200)]
        for connection in crowd:
            connection.sendall(request[-9:])

        statuses = {stack.enter_context(each.makefile("rb")).readline() for each in crowd}

    assert statuses == {b"HTTP/1.1 200 OK\r\n"}
