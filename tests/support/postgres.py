"""A throwaway PostgreSQL cluster. `python -m tests.support.postgres COMMAND` runs with one."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import psycopg

from tests.support.ports import reserve_port
from tests.support.server import Server

POSTGRES_URL = os.environ.get("DATABASE_URL", "")
# Tests roll back, so a vacuum finds every table empty. Queries are then planned for no rows, and
# over a test's 5,000 matches one can take a minute.
HASTY = "-c fsync=off -c full_page_writes=off -c autovacuum=off"


def find_binaries():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else []
    found += sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return next((each.parent for each in found if (each.parent / "pg_ctl").exists()), None)


class Cluster:
    def __init__(self, durable=False):
        self.binaries = find_binaries()
        self.durable = durable
        self.port = reserve_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="yaniv-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run(
            "initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        self._run("pg_ctl", "stop", "-m", "immediate", check=False)
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} {'' if self.durable else HASTY}"
        self._run("pg_ctl", "start", "-l", self.folder / "log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-m", mode)

    @contextmanager
    def frozen(self):
        """Every process stops, while the system goes on acknowledging their packets."""
        pid = (self.folder / "data/postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        postmaster.suspend()
        processes = [*postmaster.children(), postmaster]
        try:
            _signal_all(processes, signal.SIGSTOP)
            yield
        finally:
            _signal_all(processes, signal.SIGCONT)

    def _run(self, program, *arguments, check=True):
        command = [self.binaries / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, check=check, user=self.user, cwd=self.folder, stdout=subprocess.DEVNULL
        )


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@contextmanager
def new_database(url, template="template1"):
    """A database beside the one at `url`."""
    name = f"yaniv_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(url, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def empty_database(migrated=True):
    """Gives a `Server` its database: an empty one on PostgreSQL, or "", which means SQLite."""
    if not POSTGRES_URL:
        return nullcontext("")
    return new_database(POSTGRES_URL, _template()) if migrated else new_database(POSTGRES_URL)


@cache
def _template():
    """Migrating takes twice as long as the rest of a server's start."""
    kept = ExitStack()
    atexit.register(kept.close)
    url = kept.enter_context(new_database(POSTGRES_URL))
    with tempfile.TemporaryDirectory() as folder:
        Server(Path(folder), url).manage("migrate")
    return urlsplit(url).path[1:]


def main(command):
    if not find_binaries():
        print("Skipped: the database tests on PostgreSQL, whose initdb was not found.")
        return 1 if os.environ.get("CI") else 0
    with Cluster() as cluster:
        return subprocess.call(command, env=os.environ | {"DATABASE_URL": cluster.url})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
