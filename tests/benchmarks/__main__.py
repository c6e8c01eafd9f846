"""Run benchmarks on real servers, and print each figure beside its target.

Each module in this folder is a benchmark: its `run(bench)` yields figures.
"""

import argparse
import importlib
import pkgutil
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.harness import Bench
from tests.benchmarks.harness.figures import medians
from tests.support.postgres import Cluster, find_binaries

MODULES = pkgutil.iter_modules([str(Path(__file__).parent)])
NAMES = [m.name for m in MODULES if not m.ispkg and not m.name.startswith(("_", "test_"))]
DATABASES = ["sqlite", "postgres"]


def read_arguments():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(NAMES)}; by default all")
    parser.add_argument("--database", choices=DATABASES, help="by default both")
    parser.add_argument("--quick", action="store_true", help="short runs, and rough figures")
    parser.add_argument("--runs", type=int, help="to take the median of: 3, or with --quick 1")
    parser.add_argument("--beside", type=Path, help="another checkout, to measure turn about")
    arguments = parser.parse_args()
    arguments.runs = arguments.runs or (1 if arguments.quick else 3)
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"no benchmark named {', '.join(unknown)}. There are: {', '.join(NAMES)}")
    if arguments.database != "sqlite" and not find_binaries():
        parser.error("PostgreSQL's initdb was not found. Install it, or pass --database sqlite")
    return arguments


@contextmanager
def postgres_url(database):
    if database == "sqlite":
        yield ""
        return
    with Cluster(durable=True) as cluster:
        yield cluster.url


def main():
    arguments, missed, started = read_arguments(), 0, time.monotonic()
    beside = arguments.beside and arguments.beside.absolute()
    for database in [arguments.database] if arguments.database else DATABASES:
        with postgres_url(database) as url:
            for name in arguments.names or NAMES:
                print(f"\n{name}, on {database}", flush=True)
                benchmark = importlib.import_module(f"tests.benchmarks.{name}")
                bench = Bench(url, arguments.quick)
                sides = [bench, *([bench._replace(checkout=beside)] if beside else [])]
                runs = [
                    [list(benchmark.run(each)) for each in sides] for _ in range(arguments.runs)
                ]
                for own, *others in zip(*map(medians, zip(*runs, strict=True)), strict=True):
                    print(
                        f"  {own}", *(f"  {o._replace(name='  beside')}" for o in others), sep="\n"
                    )
                    missed += own.missed
    print(f"\nTargets missed: {missed}. It took {(time.monotonic() - started) / 60:.1f} minutes.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
