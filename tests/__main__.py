"""pytest on every core, with SQLite and then, past the small size, with a throwaway PostgreSQL."""

import os
import subprocess
import sys
from argparse import ArgumentParser

import pytest

from tests.support.postgres import Cluster, find_binaries
from tests.support.seeds import SEED
from tests.support.sizes import SMALL

# One more than there are cores, since a test often waits for a server's or a page's timer.
WORKERS = min((os.cpu_count() or 1) + 1, 8)


def run_pytest(arguments, database_url):
    command = [sys.executable, "-m", "pytest", "-n", str(WORKERS), *arguments]
    settings = {"DATABASE_URL": database_url, "PYTHONHASHSEED": str(SEED)}
    return subprocess.call(command, env=os.environ | settings)


def main(arguments):
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--size", action="append")
    on_sqlite = run_pytest(arguments, "")
    if parser.parse_known_args(arguments)[0].size == [SMALL]:
        return on_sqlite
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
