"""Heavy requests are held at work, so that no result depends on the speed of the machine."""

import asyncio
import json
import re
import threading
import time
from contextlib import ExitStack, contextmanager
from functools import partial
from http.client import HTTPResponse, IncompleteRead
from types import SimpleNamespace
from uuid import uuid4

import psutil
import pytest

from tests.deploy.support import all_gone, family
from tests.faults.wire import bearer, head, read_answer, send
from tests.support import loop
from tests.support.client import connect
from tests.support.contract import operations
from tests.support.play import new_scorecard
from tests.support.server import Server, eventually
from yaniv_api.site.server import lanes
from yaniv_api.site.server.answers import PIECE_BYTES
from yaniv_api.site.server.lanes import Lane
from yaniv_api.site.server.processes import GRACE_SECONDS
from yaniv_api.site.server.routing import LANES, LARGE_BODY, ROUTES

pytestmark = pytest.mark.any_database

ROUND = {"caller": 0, "hand_totals": [1, 5, 6]}
PADDING = b" " * LARGE_BODY
LARGE_SCORE = json.dumps({"players": [{"name": "Ana"}, {"name": "Ben"}]}).encode() + PADDING
GAME = f"/games/{uuid4()}"
HEAVY = [
    ("imports", "POST", "/matches/import", b"{}" + PADDING),
    ("reports", "GET", "/stats/players", b""),
    ("reports", "POST", "/score", LARGE_SCORE),
    ("passwords", "POST", "/auth/login", b"{}"),
    ("streams", "GET", f"{GAME}/stream", b""),
    ("polls", "GET", f"{GAME}/events", b""),
    ("advice", "GET", f"{GAME}/hint", b""),
    ("bulk", "POST", "/scorecards", LARGE_SCORE),
]


class Holder:
    def __init__(self, server, folder, api, stack):
        self.server, self.folder, self.api, self.stack = server, folder, api, stack

    def send(self, name, user, method="GET", path="/stats/players", body=b""):
        headers = [f"Held-As: {name}", f"Content-Length: {len(body)}", "Origin: http://a.example"]
        request = head(method, path.encode(), bearer(user), *map(str.encode, headers))
        return self.stack.enter_context(send(self.server, request + body))

    def started(self):
        """The id of the process that took each request, in order."""
        lines = (self.folder / "started").read_text().splitlines()
        return {name: int(pid) for name, pid in map(str.split, lines)}

    def process_of(self, name):
        return psutil.Process(eventually(lambda: self.started().get(name)))

    def release(self):
        (self.folder / "hold").unlink(missing_ok=True)

    def lane(self, name, **changes):
        answer = self.api.http.get(f"{self.server.url}/lanes", params={"lane": name, **changes})
        return answer.json()

    def wait_for(self, name, taken):
        eventually(lambda: self.lane(name)["taken"] == taken)

    def overrun(self, name, user, *request):
        """Until each thread is at work past its deadline. A slow start may miss that altogether."""
        while len(self.started()) < LANES[name].threads:
            assert_told_to_retry(self.send(uuid4(), user, *request))

    @contextmanager
    def changed(self, name, **changes):
        before = self.lane(name, **changes)["before"]
        try:
            yield
        finally:
            self.release()
            self.lane(name, **before)


@pytest.fixture(scope="module")
def held_server(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.faults.lanes.settings", "YANIV_RATE_LIMITS": "on"}
    folder = tmp_path_factory.mktemp("lanes")
    with Server(folder, **settings) as server, connect(server.url) as api:
        yield server, folder, api


@pytest.fixture
def holder(held_server):
    _server, folder, _api = held_server
    (folder / "started").write_text("")
    (folder / "hold").touch()
    with ExitStack() as stack:
        yield (holder := Holder(*held_server, stack))
        holder.release()
    for lane in ROUTES:
        holder.wait_for(lane.name, 0)


@pytest.fixture
def ana(holder):
    return holder.api.guest("Ana")


@pytest.fixture
def ben(holder):
    return holder.api.guest("Ben")


def assert_told_to_retry(connection):
    answer = HTTPResponse(connection)
    answer.begin()
    assert (answer.status, json.load(answer)["code"]) == (503, "unavailable")
    assert int(answer.headers["Retry-After"]) > 0
    assert answer.headers["Access-Control-Allow-Origin"] == "*"


def test_a_round_and_health_pass_every_kind_of_heavy_work(holder, ana):
    users = [holder.api.guest("Guest") for _ in range(5)]
    held = [holder.send(lane, user, *request) for lane, *request in HEAVY for user in users]
    for lane in {lane for lane, *_request in HEAVY}:
        holder.wait_for(lane, len(users) * sum(each[0] == lane for each in HEAVY))
        in_the_server = holder.process_of(lane).pid == holder.server.process.pid
        assert in_the_server == (lane not in ("imports", "reports"))

    ana.post(f"{new_scorecard(ana)[0]}/rounds", ROUND)
    ana.get("/health")

    holder.release()
    assert all(read_answer(each).status < 500 for each in held)


def test_one_user_neither_fills_a_lane_nor_makes_others_wait_for_all_their_work(holder, ana, ben):
    share = LANES["reports"].share
    for number in range(share):
        holder.send(f"ana{number}", ana)
        holder.process_of("ana0")
    holder.wait_for("reports", share)

    assert_told_to_retry(holder.send("one-more", ana))
    others = holder.send("ben", ben)
    holder.wait_for("reports", share + 1)
    holder.release()

    assert read_answer(others).status == 200
    assert list(holder.started())[1] == "ben"


def test_a_full_lane_refuses_an_upload_before_it_is_sent(holder, ana):
    start = head(
        "POST", b"/matches/import", b"Content-Length: 30000000", b"Origin: http://a.example"
    )
    with holder.changed("imports", places=0), send(holder.server, start) as connection:
        assert_told_to_retry(connection)


def test_a_request_gives_way_to_later_ones_for_a_while_only(monkeypatch):
    lane, done, go = Lane("test", threads=1, places=9, share=9, seconds=10), [], threading.Event()

    async def arrive():
        jobs = [lane.submit(0, go.wait)]
        for second, rank in [(1, 2), (2, 0), (4, 0)]:
            monkeypatch.setattr(lanes, "time", SimpleNamespace(monotonic=partial(float, second)))
            jobs.append(lane.submit(rank, partial(done.append, second)))
        go.set()
        await asyncio.gather(*(job.result for job in jobs))

    monkeypatch.setattr(lanes, "time", SimpleNamespace(monotonic=float))
    loop.run(arrive())

    assert done == [2, 1, 4]


def test_a_lane_defers_to_a_busy_one_but_not_for_ever(monkeypatch):
    first = Lane("first", threads=1, places=9, share=9, seconds=10)
    second = Lane("second", threads=1, places=9, share=9, seconds=10, defers_to=first)
    naps = []
    clock = SimpleNamespace(monotonic=lambda: sum(naps), sleep=naps.append)
    monkeypatch.setattr(lanes, "time", clock)

    async def waited():
        return await second.submit(0, clock.monotonic).result

    assert loop.run(waited()) == 0
    with first.place({"REMOTE_ADDR": "127.0.0.1"}):
        assert loop.run(waited()) == pytest.approx(lanes.MOST_DEFERRING_SECONDS, rel=0.25)


def test_a_process_outlives_the_client_of_its_first_request(holder, ana):
    doomed = holder.send("doomed", ana)
    holder.process_of("doomed").kill()
    assert read_answer(doomed).status == 503
    first = holder.send("first", ana)
    process = holder.process_of("first")

    first.close()
    holder.wait_for("reports", 0)
    time.sleep(2 * GRACE_SECONDS)
    holder.release()

    assert read_answer(holder.send("retry", ana)).status == 200
    assert holder.process_of("retry") == process


def test_work_is_skipped_or_stopped_when_its_client_has_gone(holder, ana):
    ana.get("/stats/players")  # A process's first request is given longer.
    running = holder.send("running", ana)
    process, queued = holder.process_of("running"), holder.send("queued", ana)
    holder.wait_for("reports", 2)

    queued.close()
    holder.wait_for("reports", 1)
    running.close()

    eventually(lambda: all_gone([process]))
    holder.release()
    assert read_answer(holder.send("next", ana)).status == 200
    assert list(holder.started()) == ["running", "next"]


def test_a_request_past_its_deadline_is_told_to_retry_and_never_starts_late(holder, ana):
    hint = ("GET", f"{GAME}/hint")
    with holder.changed("advice", seconds=0.3):
        holder.overrun("advice", ana, *hint)
        assert_told_to_retry(holder.send("queued", ana, *hint))

    assert read_answer(holder.send("next", ana, *hint)).status == 404
    assert "queued" not in holder.started()


def test_health_answers_and_fails_while_every_ordinary_thread_is_stuck(holder, ana):
    with holder.changed("ordinary", seconds=0.3):
        holder.overrun("ordinary", ana, "GET", "/me")
        ana.get("/health", expect=503)

    eventually(holder.server.is_up)


def test_a_killed_process_costs_its_requests_a_retry_and_no_download_looks_whole(holder, ana):
    request = head("GET", b"/matches/export.csv", b"Endless: yes")
    with send(holder.server, request, receive_buffer=1024) as connection:
        download = HTTPResponse(connection)
        download.begin()
        held = holder.send("held", ana)

        holder.process_of("held").kill()

        assert_told_to_retry(held)
        with pytest.raises(IncompleteRead):
            download.read()
    holder.release()
    new_scorecard(ana, rounds=[(0, [0, 0, 0])] * 300, rules={"assaf_penalty": 0})
    export = ana.send("GET", "/matches/export.csv", headers={"Accept-Encoding": "identity"})
    assert len(export.content) > PIECE_BYTES
    assert export.text.count("\n") == 1 + 300 * 3


def test_a_download_stops_when_its_client_has_gone(holder):
    with send(holder.server, head("GET", b"/matches/export.csv", b"Endless: yes")) as connection:
        assert connection.recv(12) == b"HTTP/1.1 200"
        holder.wait_for("reports", 1)

    holder.wait_for("reports", 0)


@pytest.mark.parametrize(
    ("route", "start", "filler"),
    [
        ("import", b'{"format": "yaniv-matches", "version": 2, "matches": [', b"{},"),
        ("import", b'{"format": "yaniv-matches", "version": 2, "matches": [', b"0,"),
        ("import", b'{"matches": [{"rounds": [', b'{"hand_totals": [1, 2]},'),
        ("import-sheet", b"Ana,Ben\n", b"1,2\n"),
        ("import-sheet", b"Ana,Ben\n", b"1," * 99 + b"1\n"),
        ("import-sheet", b"PK\x03\x04", b"PK\x01\x02"),
    ],
    ids=["empty matches", "numbers", "rounds", "rows", "cells", "parts of a workbook"],
)
def test_an_oversized_file_is_refused_unparsed(holder, ana, route, start, filler):
    """None of them would parse, and no process is asked to try."""
    holder.release()
    file = start + filler * (16_000_000 // len(filler))

    answer = read_answer(holder.send("file", ana, "POST", f"/matches/{route}", file))

    assert (answer.status, answer.json()["code"]) == (413, "body_too_large")
    assert holder.started() == {"file": holder.server.process.pid}


def test_a_killed_server_leaves_no_process_at_work(holder, ana):
    holder.send("held", ana)
    holder.process_of("held")
    processes = family(holder.server)

    holder.server.kill()

    eventually(lambda: all_gone(processes))
    holder.server.start()


def test_every_route_in_the_table_is_one_that_the_api_has():
    requests = [f"{method} {path}" for method, path in operations().values()]
    patterns = [each for lane in ROUTES for each in ROUTES[lane] if "/api/" in each]

    assert [p for p in patterns if not any(re.fullmatch(p, each) for each in requests)] == []
