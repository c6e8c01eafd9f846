from collections import Counter
from contextlib import ExitStack
from datetime import datetime
from itertools import pairwise

import psycopg
import pytest

from tests.deploy.support import family, move_once, until
from tests.support.client import Client, connect
from tests.support.play import new_game, new_scorecard
from tests.support.postgres import empty_database
from tests.support.server import Server, eventually
from yaniv_api.site.postgresql import MIGRATION_LOCK

pytestmark = pytest.mark.postgres
WAITING = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"


@pytest.fixture(scope="module")
def database():
    with empty_database(migrated=False) as url, psycopg.connect(url, autocommit=True) as session:
        yield url, session


@pytest.fixture(scope="module")
def servers(database, tmp_path_factory):
    """One with two workers and one with one, let loose on an empty database at the same instant."""
    url, session = database
    pair = [Server(tmp_path_factory.mktemp("server"), url, "--workers", n) for n in ("2", "1")]
    with ExitStack() as stack:
        session.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        for server in pair:
            stack.callback(server.start(wait=False).stop)
        eventually(lambda: session.execute(WAITING).fetchone() == (2,))
        session.execute("SELECT pg_advisory_unlock_all()")
        eventually(lambda: all(server.is_up() for server in pair))
        yield pair
    for server in pair:
        assert " ERROR " not in server.log.read_text()


@pytest.fixture
def here(servers):
    with connect(servers[0].url) as api:
        yield api


@pytest.fixture
def there(servers):
    with connect(servers[1].url) as api:
        yield api


def via(api, user):
    return Client(api.http, user.token)


def events_of(user, path):
    events = user.get(f"{path}/events", after=0)["events"]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    return events


def assert_one_move_for_each_turn(events):
    on_turn = None
    for event in events:
        kind, seat = event["type"], event["data"].get("seat")
        if kind == "turn_started":
            assert on_turn is None
            on_turn = seat
        elif kind in ("turn_played", "yaniv_called") or (kind, seat) == ("player_left", on_turn):
            assert seat == on_turn
            on_turn = None


def test_servers_that_start_together_apply_each_migration_once(servers, database):
    applied = Counter(database[1].execute("SELECT app, name FROM django_migrations"))

    assert ("games", "0001_initial") in applied
    assert set(applied.values()) == {1}


def test_each_worker_listens_and_the_supervisor_holds_no_connection(servers, database):
    listeners = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    listeners += " AND query LIKE 'LISTEN%'"

    eventually(lambda: database[1].execute(listeners).fetchone() == (3,))
    assert [each.status for each in family(servers[0])[0].net_connections()] == ["LISTEN"]


def test_a_move_on_one_server_reaches_watchers_on_the_other(here, there):
    ana, ben = here.guest("Ana"), there.guest("Ben")
    path, _view = new_game(ana, ben)
    with ana.stream(f"{path}/stream") as near, ben.stream(f"{path}/stream") as far:
        for frames in (near, far):
            until(frames, "view")
        for _ in range(2):
            made = move_once(path, ana, ben)["round_turns"]
            last = made[-1]["discard"] if made else None
            for frames in (near, far):
                seen = next(f for f in frames if f.get("event") in ("turn_played", "yaniv_called"))
                assert seen["data"]["data"].get("discard") == last


def test_a_retry_on_another_server_does_nothing(here, there):
    ana = here.guest("Ana")
    path, _view = new_scorecard(ana)
    write = (f"{path}/rounds", {"caller": 0, "hand_totals": [3, 9, 9]}, {"Idempotency-Key": "k"})

    ana.send("POST", *write)
    retry = via(there, ana).send("POST", *write)

    assert (retry.headers["Idempotent-Replayed"], len(retry.json()["rounds"])) == ("true", 1)


def test_signing_out_on_one_server_ends_a_stream_on_the_other(here, there):
    ana = here.guest("Ana")
    with via(there, ana).stream(f"{new_scorecard(ana)[0]}/stream") as frames:
        until(frames, "view")

        ana.post("/auth/logout")

        assert list(frames) == []


def test_each_bot_move_happens_once(here, there):
    ana = here.guest("Ana")
    paths = [new_game(ana, bots=["normal", "weak"], rules={"limit": 30})[0] for _ in range(4)]
    for path in paths:
        via(there, ana).post(f"{path}/resign")

    for path in paths:
        eventually(lambda path=path: ana.get(path)["status"] == "finished")
        events = events_of(ana, path)
        assert_one_move_for_each_turn(events)
        scored = [event["data"]["number"] for event in events if event["type"] == "round_scored"]
        assert scored == list(range(1, len(scored) + 1))


def test_each_timeout_happens_once_and_only_when_it_is_due(here, there):
    ana = here.guest("Ana")
    paths = [new_game(ana, there.guest("Ben"), turn_seconds=1)[0] for _ in range(4)]

    for path in paths:
        eventually(lambda path=path: ana.get(path)["version"] > 12)
        events = events_of(ana, path)
        assert_one_move_for_each_turn(events)
        timeouts = [pair for pair in pairwise(events) if pair[1]["data"].get("played_by")]
        assert timeouts
        for started, made in timeouts:
            deadline, at = map(datetime.fromisoformat, (started["data"]["deadline"], made["at"]))
            assert deadline <= at
