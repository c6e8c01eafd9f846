"""Durable moves a second, against boardgame.io on the same PostgreSQL."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.harness import Figure, at_least
from tests.support.ports import reserve_port
from tests.support.postgres import new_database
from tests.support.server import eventually

PEER = Path(__file__).parent / "peer"
GAMES = 16
SECONDS = 5


def run(bench):
    if not bench.postgres_url:
        return
    install = ["npm", "install", "--silent", "--no-package-lock", "--no-audit", "--no-fund"]
    subprocess.run(install, cwd=PEER, check=True)
    seconds = 2 if bench.quick else SECONDS
    with bench.server() as server:
        one = _moves_a_second("yaniv", server.port, seconds)
    with _peer(bench.postgres_url) as port:
        peer = _moves_a_second("peer", port, seconds)
    with bench.server("--workers", "2") as server:
        time.sleep(SECONDS)  # Or the first worker to start would take every connection.
        two = _moves_a_second("yaniv", server.port, seconds)
    detail = f"{one:.0f}/s against {peer:.0f}/s"
    yield Figure("Moves a second, one worker / boardgame.io", one / peer, "", at_least(0.8), detail)
    yield Figure("Moves a second, two workers / one", two / one, detail=f"{two:.0f}/s")


def _moves_a_second(side, port, seconds):
    command = ["node", PEER / "players.mjs", side, str(port), str(GAMES), str(seconds)]
    return int(subprocess.check_output(command, timeout=120)) / seconds


@contextmanager
def _peer(postgres_url):
    port = reserve_port()
    with new_database(postgres_url) as url:
        command = ["node", PEER / "server.mjs", str(port), url]
        process = subprocess.Popen(command, env=os.environ | {"NODE_ENV": "production"})
        try:
            eventually(lambda: _listens(port))
            yield port
        finally:
            process.terminate()
            process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
