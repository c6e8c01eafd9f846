"""PostgreSQL stops answering, with no connection closed."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import psycopg
import pytest

from tests.faults.relay import Relay
from tests.faults.traffic import assert_nothing_lost_or_doubled, traffic
from tests.support.client import connect
from tests.support.play import new_scorecard
from tests.support.postgres import Cluster
from tests.support.server import Server, eventually
from yaniv_api.core.http.routes import ORDINARY
from yaniv_api.site.server.lanes import LANES

pytestmark = pytest.mark.postgres
ROUND = {"caller": 0, "hand_totals": [3, 9, 9]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with (
        Cluster() as cluster,
        Relay(cluster.port) as relay,
        Server(
            tmp_path_factory.mktemp("site"),
            relay.in_place_of(cluster.url),
            real_deadlines="lanes database",
        ) as server,
        connect(server.url) as anonymous,
    ):
        yield SimpleNamespace(cluster=cluster, relay=relay, server=server, anonymous=anonymous)


@pytest.fixture(autouse=True)
def recovered(site):
    eventually(site.server.is_up)


def assert_all_refused(site, person):
    """More requests than there are threads, and health among them."""

    def ask(path):
        response = person.client.send("GET", path)
        return response.status_code, "Retry-After" in response.headers

    paths = [*[person.path] * 12, "/health"]
    with ThreadPoolExecutor(len(paths)) as threads:
        assert set(threads.map(ask, paths)) == {(503, True)}


def assert_play_resumes(site, people):
    """Two moves in a game take a bot's move between them."""
    goals = {person: len(person.acknowledged) + 2 for person in people}
    eventually(lambda: all(len(p.acknowledged) >= goal for p, goal in goals.items()))
    eventually(site.server.is_up)


def test_the_deadlines_keep_the_promise_of_a_refusal_within_five_seconds():
    assert LANES[ORDINARY].seconds < 5


def test_a_failover_in_which_every_packet_is_dropped(site):
    with traffic(site.anonymous) as people:
        people[0].gets_on()
        with site.relay.unreachable():
            assert_all_refused(site, people[0])
            assert_all_refused(site, people[0])

        assert_play_resumes(site, people)
    assert_nothing_lost_or_doubled(people)


def test_the_server_listens_again_after_its_packets_were_dropped(site):
    def listeners():
        with psycopg.connect(site.cluster.url) as admin:
            query = "SELECT pid FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"
            return set(admin.execute(query))

    before = eventually(listeners)

    site.relay.silence()

    eventually(lambda: listeners() - before)


def test_a_frozen_server(site):
    with traffic(site.anonymous) as people:
        people[0].gets_on()
        with site.cluster.frozen():
            assert_all_refused(site, people[0])

        assert_play_resumes(site, people)
    assert_nothing_lost_or_doubled(people)


@pytest.mark.parametrize("killed", [False, True])
def test_a_session_that_goes_silent_with_a_lock_gives_it_up(site, killed):
    """A server that was killed behind the silence cannot end its own session."""
    ana = site.anonymous.guest("Ana")
    view = ana.post("/groups", {"name": "Fridays"})
    path, key = f"/groups/{view['id']}/people", {"Idempotency-Key": "once"}

    def add():
        return ana.send("POST", path, {"name": "Di"}, key)

    with ThreadPoolExecutor() as threads:
        silenced = threads.submit(site.relay.lose_answer, rb"FOR NO KEY UPDATE", silently=True)
        eventually(lambda: site.relay.trap)
        first = threads.submit(add)
        silenced.result()
        if killed:
            site.server.kill()
            site.server.start()
        else:
            assert first.result().status_code == 503

    eventually(lambda: add().is_success)
    assert [person["name"] for person in ana.get(f"/groups/{view['id']}")["people"]] == ["Di"]


def test_a_primary_that_became_a_standby_is_left(site):
    ana = site.anonymous.guest("Ana")
    path, _view = new_scorecard(ana)
    with psycopg.connect(site.cluster.url, autocommit=True) as admin:

        def set_read_only(value):
            admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
            admin.execute("SELECT pg_reload_conf()")

        set_read_only("on")
        refusal = eventually(
            lambda: (r := ana.send("POST", "/auth/guest", {"name": "B"})).is_error and r
        )
        eventually(lambda: not site.server.is_up())
        set_read_only("off")

    assert refusal.status_code == 503
    eventually(lambda: ana.send("POST", f"{path}/rounds", ROUND).is_success)


def test_no_request_fails_for_a_connection_that_was_lost_earlier(site):
    """Each lane has connections of its own, and statistics have a process."""
    ana = site.anonymous.guest("Ana")
    path, _view = new_scorecard(ana)
    paths = [path, f"{path}/events", "/stats/players", "/health"]
    for each in paths:
        eventually(lambda each=each: ana.send("GET", each).is_success)

    site.relay.cut()

    for each in paths:
        ana.get(each)
