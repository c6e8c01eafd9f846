"""Keep this release's data for later ones to open: `python -m tests.compatibility`.

Run it once, as a version goes out. It needs PostgreSQL's programs. What it writes is never edited:
if a test of old data fails, the code needs a migration.
"""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.compatibility.evening import RELEASES, play  # noqa: E402
from tests.support.client import connect  # noqa: E402
from tests.support.postgres import Cluster  # noqa: E402
from tests.support.server import Server  # noqa: E402


def dump_sqlite(server, scratch):
    server.manage("backup", scratch / "backup.sqlite3")
    with closing(sqlite3.connect(scratch / "backup.sqlite3")) as backup:
        return "".join(f"{statement}\n" for statement in backup.iterdump())


def dump_postgresql(cluster):
    command = [cluster.binaries / "pg_dump", "--no-owner", "--inserts", cluster.url]
    lines = subprocess.check_output(command, encoding="utf-8").splitlines(keepends=True)
    # Leaves plain SQL, which needs no psql.
    return "".join(line for line in lines if line.strip() and not line.startswith(("--", "\\")))


def timeless(dump):
    """With a server's last sign of life, a later start would see an outage and restart the turn."""
    return re.sub(r"^INSERT INTO \S*games_serverprocess.*\n", "", dump, flags=re.MULTILINE)


def main():
    folder = RELEASES / version("yaniv-api")
    if folder.exists():
        sys.exit(f"{folder} is already there. Raise the version first.")
    with (
        TemporaryDirectory() as scratch,
        Cluster() as cluster,
        Server(Path(scratch), cluster.url, YANIV_WEBHOOK_NETWORKS="127.0.0.1") as server,
        connect(server.url) as api,
    ):
        export, evening = play(api)
        files = {
            "export.json": export.decode(),
            "evening.json": json.dumps(evening, ensure_ascii=False) + "\n",
            "sqlite.sql": timeless(dump_sqlite(server, Path(scratch))),
            "postgresql.sql": timeless(dump_postgresql(cluster)),
        }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
