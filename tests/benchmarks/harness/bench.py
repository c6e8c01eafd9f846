import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from tests.support.postgres import new_database
from tests.support.server import Server


class Bench(NamedTuple):
    """What a benchmark's `run` is given."""

    # Empty on SQLite.
    postgres_url: str
    # A short run, to see that a benchmark works. Its figures are rough.
    quick: bool

    @contextmanager
    def server(self, *arguments, **settings):
        """`yaniv serve` on an empty database, with the baseline's routes beside its own."""
        database = new_database(self.postgres_url) if self.postgres_url else nullcontext("")
        settings = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.baseline.settings"} | settings
        with (
            tempfile.TemporaryDirectory(prefix="yaniv-bench-") as folder,
            database as url,
            Server(Path(folder), url, *arguments, cold=True, **settings) as server,
        ):
            yield server
