"""Which tests a run takes, and what makes it fail."""

import gc
import os

import pytest

from tests.support.postgres import POSTGRES_URL

PROCESS_FIXTURES = {"database_url", "blank_database", "server"}
DATABASE_FIXTURES = {"db", "transactional_db", *PROCESS_FIXTURES}
SLOW_FOLDERS = {"browser", "compatibility", "contract", "deploy", "faults"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only quick tests, which need no server")


def pytest_collection_modifyitems(config, items):
    def belongs(item):
        return suits_the_database(item) and (is_quick(item) or not config.option.quick)

    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    # The slow ones go first, so that no worker is left with one when the others have finished.
    items[:] = sorted(filter(belongs, items), key=lambda item: not item.get_closest_marker("slow"))


def pytest_collection_finish():
    """All that the tests import lives to the end, and each full collection would walk it again."""
    gc.freeze()
    gc.set_threshold(20_000)


def suits_the_database(item):
    """The run on PostgreSQL repeats only the tests that touch the database, browsers aside."""
    if item.get_closest_marker("postgres"):
        return bool(POSTGRES_URL)
    if item.get_closest_marker("any_database") or "browser" in folders(item):
        return not POSTGRES_URL
    return not POSTGRES_URL or bool(DATABASE_FIXTURES & set(item.fixturenames))


def is_quick(item):
    return not (
        item.get_closest_marker("slow")
        or SLOW_FOLDERS & folders(item)
        or PROCESS_FIXTURES & set(item.fixturenames)
    )


def folders(item):
    return set(item.nodeid.partition("::")[0].split("/"))


def pytest_sessionfinish(session):
    """In CI a skip is a failure. Workers send their reports to the process that decides."""
    if os.environ.get("CI") and not hasattr(session.config, "workerinput"):
        reporter = session.config.pluginmanager.get_plugin("terminalreporter")
        if reporter.stats.get("skipped"):
            reporter.write_line("\nA test was skipped, which in CI is a failure.", red=True)
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
