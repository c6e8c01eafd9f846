"""`make test`: pytest on every core, with SQLite and then with a throwaway PostgreSQL."""

import os
import subprocess
import sys

import pytest

from tests.support.postgres import Cluster, find_binaries

# One more than there are cores, since a test often waits for a server's or a page's timer.
WORKERS = min((os.cpu_count() or 1) + 1, 8)


def run_pytest(arguments, database_url):
    command = [sys.executable, "-m", "pytest", "-n", str(WORKERS), *arguments]
    return subprocess.call(command, env=os.environ | {"DATABASE_URL": database_url})


def main(arguments):
    on_sqlite = run_pytest(arguments, "")
    # The arguments may choose tests that belong to only one of the two runs.
    if on_sqlite not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        return on_sqlite
    if not find_binaries():
        print("Skipped: the database tests on PostgreSQL, whose initdb was not found.")
        return pytest.ExitCode.TESTS_FAILED if os.environ.get("CI") else on_sqlite
    with Cluster() as cluster:
        on_postgresql = run_pytest(arguments, cluster.url)
    return on_sqlite if on_postgresql == pytest.ExitCode.NO_TESTS_COLLECTED else on_postgresql


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
