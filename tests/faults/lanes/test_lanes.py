"""Heavy requests are held at work, so that no result depends on the speed of the machine."""

import json
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from uuid import uuid4

import psutil
import pytest

from tests.deploy.support import all_gone, family
from tests.faults.wire import bearer, head, read_answer, send
from tests.support.client import connect
from tests.support.patience import PATIENCE_SECONDS
from tests.support.play import make_move, new_game, new_scorecard
from tests.support.server import Server, eventually
from yaniv_api.core.http.routes import Work
from yaniv_api.site.server.adapter import LARGE_BODY
from yaniv_api.site.server.lanes import LANES

pytestmark = pytest.mark.any_database

ROUND = {"caller": 0, "hand_totals": [1, 5, 6]}
PADDING = b" " * LARGE_BODY
LARGE_SCORE = json.dumps({"players": [{"name": "Ana"}, {"name": "Ben"}]}).encode() + PADDING
GAME = f"/games/{uuid4()}"
SLOW = [
    ("heavy", "POST", "/matches/import", b"{}"),
    ("heavy", "GET", "/stats/players", b""),
    ("heavy", "POST", "/score", LARGE_SCORE),
    ("heavy", "POST", "/auth/login", b"{}"),
    ("heavy", "GET", f"{GAME}/hint", b""),
    ("stream", "GET", f"{GAME}/stream", b""),
    ("stream", "GET", f"{GAME}/events", b""),
]


class Holder:
    def __init__(self, server, folder, api, stack):
        self.server, self.folder, self.api, self.stack = server, folder, api, stack
        # Its own files: work whose client has gone outlives a test, and the next must not hold it.
        self.id = uuid4().hex
        self._started, self._hold = folder / f"{self.id}.started", folder / f"{self.id}.hold"
        self._started.touch()
        self._hold.touch()

    def send(self, name, user, method="GET", path="/stats/players", body=b""):
        headers = [f"Held-As: {name}", f"Content-Length: {len(body)}", "Origin: http://a.example"]
        headers.append(f"Held-By: {self.id}")
        request = head(method, path.encode(), bearer(user), *map(str.encode, headers))
        return self.stack.enter_context(send(self.server, request + body))

    def started(self):
        """The id of the process that took each request, in order."""
        lines = self._started.read_text().splitlines()
        return {name: int(pid) for name, pid in map(str.split, lines)}

    def process_of(self, name):
        return psutil.Process(eventually(lambda: self.started().get(name)))

    def release(self):
        self._hold.unlink(missing_ok=True)

    def lane(self, name, **changes):
        answer = self.api.http.get(f"{self.server.url}/lanes", params={"lane": name, **changes})
        return answer.json()

    def wait_for(self, name, taken):
        eventually(lambda: self.lane(name)["taken"] == taken)

    def overrun(self, name, user, *request):
        """Until each thread is at work past its deadline. A slow start may miss that altogether."""
        while len(self.started()) < LANES[Work[name.upper()]].threads:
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
    with Server(folder, TMPDIR=str(folder), **settings) as server, connect(server.url) as api:
        yield server, folder, api


@pytest.fixture
def holder(held_server):
    with ExitStack() as stack:
        yield (holder := Holder(*held_server, stack))
        holder.release()
    for name in ("heavy", "stream"):
        holder.wait_for(name, 0)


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


def test_a_round_health_and_a_strong_bot_pass_every_kind_of_slow_work(holder, ana):
    users = [holder.api.guest("Guest") for _ in range(5)]
    held = [holder.send(lane, user, *request) for lane, *request in SLOW for user in users]
    for lane in ("heavy", "stream"):
        holder.wait_for(lane, len(users) * sum(each[0] == lane for each in SLOW))
        assert (holder.process_of(lane).pid == holder.server.process.pid) == (lane == "stream")

    ana.post(f"{new_scorecard(ana)[0]}/rounds", ROUND)
    ana.get("/health")
    path, _view = new_game(ana, bots=["strong"])
    for _ in range(2):
        make_move(ana, path, eventually(lambda: (view := ana.get(path))["legal"] and view))

    holder.release()
    assert all(read_answer(each).status < 500 for each in held)
    assert "bot failed" not in holder.server.log.read_text()


def test_one_user_neither_fills_a_lane_nor_makes_others_wait_for_their_work(holder, ana, ben):
    share = LANES[Work.HEAVY].share
    for number in range(share):
        holder.send(f"ana{number}", ana)
        holder.process_of("ana0")
    holder.wait_for("heavy", share)

    assert_told_to_retry(holder.send("one-more", ana))
    holder.send("ben", ben)

    assert holder.process_of("ben") != holder.process_of("ana0")
    assert list(holder.started()) == ["ana0", "ben"]


def test_files_are_read_one_at_a_time_even_if_the_firsts_client_has_gone(holder, ana, ben):
    upload = ("POST", "/matches/import", b"{}")
    first = holder.send("first", ana, *upload)
    holder.process_of("first")
    first.close()
    holder.wait_for("heavy", 0)

    holder.send("second", ben, *upload)
    holder.wait_for("heavy", 1)
    holder.send("statistics", ben)

    holder.process_of("statistics")
    assert "second" not in holder.started()


def test_a_full_lane_refuses_an_upload_before_it_is_sent(holder, ana):
    start = head(
        "POST", b"/matches/import", b"Content-Length: 30000000", b"Origin: http://a.example"
    )
    with holder.changed("heavy", places=0), send(holder.server, start) as connection:
        assert_told_to_retry(connection)


def test_waiting_work_is_skipped_when_its_client_has_gone(holder, ana):
    holder.send("running", ana)
    holder.process_of("running")
    queued = holder.send("queued", ana)
    holder.wait_for("heavy", 2)

    queued.close()

    holder.wait_for("heavy", 1)
    holder.release()
    assert read_answer(holder.send("next", ana)).status == 200
    assert list(holder.started()) == ["running", "next"]


def test_a_request_past_its_deadline_is_told_to_retry_and_never_starts_late(holder, ana):
    events = ("GET", f"{GAME}/events")
    with holder.changed("stream", seconds=0.3):
        holder.overrun("stream", ana, *events)
        assert_told_to_retry(holder.send("queued", ana, *events))

    assert read_answer(holder.send("next", ana, *events)).status == 404
    assert "queued" not in holder.started()


def test_health_answers_and_fails_while_every_ordinary_thread_is_stuck(holder, ana):
    holder.lane("ordinary", seconds=0.3)
    holder.overrun("ordinary", ana, "GET", "/me")

    ana.get("/health", expect=503)

    holder.release()
    eventually(lambda: "taken" in holder.lane("ordinary", seconds=PATIENCE_SECONDS))


def test_a_killed_process_costs_its_request_a_retry(holder, ana):
    held = holder.send("held", ana)

    holder.process_of("held").kill()

    assert_told_to_retry(held)
    holder.release()
    assert ana.get("/stats/players")


def test_a_hint_on_a_stalled_process_is_told_to_retry_and_the_process_is_replaced(holder, ana):
    holder.release()
    read_answer(holder.send("first", ana))
    process = holder.process_of("first")
    process.suspend()

    with holder.changed("heavy", urgent_seconds=0.3):
        assert_told_to_retry(holder.send("hint", ana, "GET", f"{GAME}/hint"))
        eventually(lambda: all_gone([process]))

    assert ana.get("/stats/players")


@pytest.mark.parametrize("is_read", [True, False])
def test_a_long_download_holds_no_process_and_leaves_no_file(holder, ana, is_read):
    request = head("GET", b"/matches/export.csv", bearer(ana), b"Long: yes")
    with send(holder.server, request) as connection:
        download = HTTPResponse(connection)
        download.begin()
        assert ana.get("/stats/players")
        assert list(holder.folder.glob("yaniv-*"))
        if is_read:
            assert download.read() == bytes(30_000_000)
        download.close()

    eventually(lambda: not list(holder.folder.glob("yaniv-*")))


def test_what_a_worker_changes_reaches_a_stream(holder, ana, ben):
    path, view = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    with ana.stream(f"{path}/stream") as frames:
        next(frames)
        ben.delete("/me")

        assert next(frames)["event"] == "member_removed"


def test_a_killed_server_leaves_no_process_at_work(holder, ana):
    holder.send("held", ana)
    holder.process_of("held")
    processes = family(holder.server)

    holder.server.kill()

    eventually(lambda: all_gone(processes))
    holder.server.start()
