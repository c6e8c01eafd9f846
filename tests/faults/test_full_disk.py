import psutil
import pytest

from tests.faults.database import direct_connection
from tests.support.client import connect
from tests.support.play import new_scorecard
from tests.support.server import Server, eventually

ROUND = {"caller": 0, "hand_totals": [3, 9, 9]}
NO_ROOM = """
    CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
    CREATE TRIGGER no_room BEFORE INSERT ON scoring_event EXECUTE FUNCTION no_room()
"""


def assert_says_full(response):
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert "disk is full" in response.json()["detail"]
    assert int(response.headers["Retry-After"])


@pytest.mark.medium
@pytest.mark.any_database
def test_with_no_room_for_files_health_and_writes_fail_until_there_is_some(tmp_path):
    with Server(tmp_path) as server, connect(server.url) as anonymous:
        ana = anonymous.guest("Ana")
        path, _view = new_scorecard(ana)
        process = psutil.Process(server.process.pid)
        before = process.rlimit(psutil.RLIMIT_FSIZE)

        process.rlimit(psutil.RLIMIT_FSIZE, (32 * 1024, before[1]))

        eventually(lambda: not server.is_up())  # Before any write has failed.
        assert_says_full(ana.send("GET", "/health"))
        assert_says_full(ana.send("POST", f"{path}/rounds", ROUND))
        upload, as_json = b"{}".ljust(1_000_000), {"Content-Type": "application/json"}
        assert_says_full(ana.send("POST", "/matches/import", upload, as_json))
        assert ana.get(path)["rounds"] == []

        process.rlimit(psutil.RLIMIT_FSIZE, before)

        assert len(ana.post(f"{path}/rounds", ROUND)["rounds"]) == 1
        eventually(server.is_up)


@pytest.mark.postgres
def test_a_write_that_postgresql_has_no_room_for_fails_health(tmp_path, database_url):
    with Server(tmp_path, database_url) as server, connect(server.url) as anonymous:
        ana = anonymous.guest("Ana")
        path, _view = new_scorecard(ana)
        with direct_connection(server) as database:
            database.execute(NO_ROOM)

        def health_after_a_write():
            """The server remembers a failed write for only a few seconds."""
            assert_says_full(ana.send("POST", f"{path}/rounds", ROUND))
            return (health := ana.send("GET", "/health")).is_error and health

        assert_says_full(eventually(health_after_a_write))
