from contextlib import ExitStack
from itertools import islice

from tests.faults.wire import bearer, head, read_answer, send
from tests.support.play import new_scorecard

CROWD = 40
BODY = b'{"name": "Slow"}'


def test_stalled_uploads_starve_no_one_and_can_still_finish(server, live):
    request = head("POST", b"/auth/guest", b"Content-Length: %d" % len(BODY)) + BODY
    # Some stop in their headers, and some in their body.
    stops = [20, len(request) - 5] * CROWD
    with ExitStack() as stack:
        stalled = [stack.enter_context(send(server, request[:stop])) for stop in stops]

        new_scorecard(live.guest("Ana"))

        for connection, stop in zip(stalled, stops, strict=True):
            connection.sendall(request[stop:])
            assert read_answer(connection).status == 201


def test_streams_and_exports_that_are_never_read_starve_no_one(server, live):
    ana = live.guest("Ana")
    players = [{"name": f"{seat}" * 40, "starting_total": -10_000} for seat in range(10)]
    rounds = [(0, [1, *[5] * 9])] * 900
    for _ in range(3):
        path, view = new_scorecard(ana, players=players, rounds=rounds)
    # Each answer is about a megabyte, and its reader has room for a kilobyte.
    unread = [f"{path}/stream?after=0", "/matches/export.csv"] * 6
    with ExitStack() as stack:
        for target in unread:
            request = head("GET", target.encode(), bearer(ana))
            connection = stack.enter_context(send(server, request, receive_buffer=1024))
            assert connection.recv(12) == b"HTTP/1.1 200"
        frames = stack.enter_context(ana.stream(f"{path}/stream"))

        for number in range(3):
            ana.patch(path, {"title": f"Title {number}"})

        seen = [int(frame["id"]) - view["version"] for frame in islice(frames, 1, 4)]
        assert seen == [1, 2, 3]
