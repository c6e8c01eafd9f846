"""A real `yaniv serve` process, for whatever needs the event loop or the clock."""

import os
import subprocess
import tempfile
import time
from functools import cache
from pathlib import Path

import httpx
import psutil

from tests.support.launching import Forked, launch_cold
from tests.support.patience import PATIENCE_SECONDS
from tests.support.ports import reserve_port

ROOT = Path(__file__).parents[2]
REAL_SETTINGS = {"DJANGO_SETTINGS_MODULE": "yaniv_api.settings"}


def eventually(check):
    """Wait for `check()` to give something true."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (result := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return result


@cache
def _migrated_sqlite(cold):
    """Migrating takes twice as long as the rest of a server's start."""
    with tempfile.TemporaryDirectory() as folder:
        Server(Path(folder), cold=cold).manage("migrate")
        return Path(folder, "yaniv.sqlite3").read_bytes()


class Server:
    def __init__(
        self, folder, database_url="", *arguments, cold=False, real_deadlines="", **settings
    ):
        """`cold` starts its processes just as a user would, for tests of that, and to measure."""
        self.launch = launch_cold if cold else Forked
        self.port = reserve_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = arguments
        self.log = folder / f"server-{self.port}.log"
        self.env = os.environ | {
            "DJANGO_SETTINGS_MODULE": "tests.support.server_settings",
            "YANIV_TEST_REAL_DEADLINES": real_deadlines,
            "YANIV_DATA_DIR": str(folder),
            "YANIV_RATE_LIMITS": "off",
            "DATABASE_URL": database_url,
            **settings,
        }

    def __enter__(self):
        file = Path(self.env["YANIV_DATA_DIR"], "yaniv.sqlite3")
        if not self.env["DATABASE_URL"] and file.parent.exists() and not file.exists():
            file.touch(0o600)
            file.write_bytes(_migrated_sqlite(self.launch is launch_cold))
        return self.start()

    def __exit__(self, *error):
        self.stop()

    def start(self, wait=True):
        command = ["serve", "--port", str(self.port), *self.arguments]
        self.process = self.launch(command, self.env, self.log, self.log)
        if wait:
            eventually(self.is_up)
        return self

    def is_up(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return httpx.get(f"{self.url}/api/v1/health", verify=False).is_success
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE_SECONDS)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def megabytes(self):
        """Resident memory, with that of the processes that it has started."""
        process = psutil.Process(self.process.pid)
        return sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6

    def run(self, *arguments, timeout=None):
        """Run a management command on this server's database."""
        with tempfile.TemporaryDirectory() as folder:
            outputs = Path(folder, "out"), Path(folder, "errors")
            process = self.launch(arguments, self.env, *outputs)
            try:
                status = process.wait(timeout)
            finally:
                process.kill()
            return subprocess.CompletedProcess(arguments, status, *map(Path.read_text, outputs))

    def manage(self, *arguments):
        """What a management command prints. It must succeed."""
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout
