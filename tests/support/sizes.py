"""A pytest plugin: which tests a run takes, and what makes it fail."""

import gc
import os

import pytest

from tests.support.postgres import POSTGRES_URL

SIZES = SMALL, MEDIUM, LARGE = "small", "medium", "large"
LARGE_FOLDERS = {"browser", "faults"}
SERVER_FIXTURES = {"database_url", "blank_database", "server"}
DATABASE_FIXTURES = {"db", "transactional_db", *SERVER_FIXTURES}


def pytest_addoption(parser):
    parser.addoption("--size", action="append", choices=SIZES, help="repeatable; default: all")


def pytest_collection_modifyitems(config, items):
    size_of, wanted = size_on_postgresql if POSTGRES_URL else size_on_sqlite, config.option.size
    sizes = {item: size_of(item) for item in items}
    items[:] = [item for item, size in sizes.items() if size in (wanted or SIZES)]
    config.hook.pytest_deselected(items=list(sizes.keys() - items))


def size_on_sqlite(item):
    """None if it does not run there."""
    return None if item.get_closest_marker("postgres") else own_size(item)


def size_on_postgresql(item):
    """Only a large run repeats a test there, unless it is marked as showing something more."""
    if item.get_closest_marker("postgres") or item.get_closest_marker("postgres_too"):
        return max(own_size(item), MEDIUM, key=SIZES.index)
    if item.get_closest_marker("any_database") or "browser" in folders(item):
        return None
    return LARGE if DATABASE_FIXTURES & set(item.fixturenames) else None


def own_size(item):
    if marked := [mark.name for mark in item.iter_markers() if mark.name in SIZES]:
        return marked[0]
    if LARGE_FOLDERS & folders(item):
        return LARGE
    return MEDIUM if SERVER_FIXTURES & set(item.fixturenames) else SMALL


def folders(item):
    return set(item.nodeid.partition("::")[0].split("/"))


def pytest_collection_finish():
    """All that the tests import lives to the end, and each full collection would walk it again."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_sessionfinish(session):
    """In CI a skip is a failure. Workers send their reports to the process that decides."""
    if os.environ.get("CI") and not hasattr(session.config, "workerinput"):
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        if reporter.stats.get("skipped"):
            reporter.write_line("\nA test was skipped, which in CI is a failure.", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
