"""Starting behind a real PgBouncer, and behind someone else's lock."""

import os
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.deploy.proxies import program
from tests.deploy.support import evening_of_play, refusal
from tests.support.client import connect
from tests.support.ports import reserve_port
from tests.support.server import Server, eventually
from yaniv_api.site.postgresql import MIGRATION_LOCK

pytestmark = pytest.mark.postgres

SETTINGS = """[databases]
* = host={url.hostname} port={url.port} user={url.username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
server_round_robin = {round_robin}
"""


@contextmanager
def pgbouncer(database_url, mode, round_robin=0):
    url, port = urlsplit(database_url), reserve_port()

    def is_up():
        assert process.poll() is None
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        file = Path(folder, "pgbouncer.ini")
        file.write_text(SETTINGS.format(url=url, port=port, mode=mode, round_robin=round_robin))
        user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        with subprocess.Popen([program("pgbouncer"), "-q", file], user=user) as process:
            try:
                eventually(is_up)
                yield database_url.replace(f":{url.port}/", f":{port}/")
            finally:
                process.kill()


@pytest.mark.parametrize("round_robin", [0, 1])
def test_transaction_mode_is_refused_at_once_and_leaves_no_lock(
    tmp_path, database_url, round_robin
):
    with pgbouncer(database_url, "transaction", round_robin) as pooled:
        with psycopg.connect(pooled) as one, psycopg.connect(pooled) as other:
            for session in (one, other):  # So that the pool has two to choose from.
                session.execute("SELECT 1")
        server = Server(tmp_path, pooled)

        assert "transaction mode" in refusal(server, "serve", "--port", str(server.port))
        with psycopg.connect(database_url) as direct:
            assert direct.execute("SELECT pg_try_advisory_lock(%s)", [MIGRATION_LOCK]).fetchone()[0]


def test_session_mode_works(tmp_path, database_url):
    with (
        pgbouncer(database_url, "session") as pooled,
        Server(tmp_path, pooled) as server,
        connect(server.url) as api,
    ):
        ana, _ben, scorecard, _game = evening_of_play(api)

        assert len(ana.get(scorecard)["rounds"]) == 2


@pytest.mark.parametrize(
    "lock", [f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})", "LOCK django_migrations"]
)
def test_a_start_that_waits_for_a_lock_says_whose_it_is(tmp_path, database_url, lock):
    server = Server(tmp_path, database_url)
    with psycopg.connect(database_url) as other:
        other.execute(lock)
        server.start(wait=False)

        eventually(lambda: f"process {other.info.backend_pid} holds" in server.log.read_text())

    assert eventually(server.is_up)
    server.stop()
