import tempfile
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tests.support.launching import launch_cold
from tests.support.postgres import new_database
from tests.support.server import ROOT, Server


class Bench(NamedTuple):
    """What a benchmark's `run` is given."""

    # Empty on SQLite.
    postgres_url: str
    # A short run, to see that a benchmark works. Its figures are rough.
    quick: bool
    # The source that is measured.
    checkout: Path = ROOT

    @contextmanager
    def server(self, *arguments, **settings):
        """`yaniv serve` on an empty database, with the baseline's routes beside its own."""
        database = new_database(self.postgres_url) if self.postgres_url else nullcontext("")
        settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.baseline.settings"} | settings
        with tempfile.TemporaryDirectory(prefix="yaniv-bench-") as folder, database as url:
            server = Server(Path(folder), url, *arguments, **settings)
            server.launch = partial(launch_cold, manage=self.checkout / "manage.py")
            try:
                yield server.start()
            finally:
                server.stop()
