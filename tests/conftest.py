import pytest

from tests.support.client import connect, connect_in_process
from tests.support.postgres import empty_database
from tests.support.server import Server

pytest_plugins = ["tests.support.seeding", "tests.support.sizes"]


@pytest.fixture
def api(db):
    """A client with no token, calling Django in this process."""
    with connect_in_process() as client:
        yield client


@pytest.fixture
def ana(api):
    return api.guest("Ana")


@pytest.fixture
def ben(api):
    return api.guest("Ben")


@pytest.fixture
def cy(api):
    return api.guest("Cy")


@pytest.fixture
def database_url():
    """For a test's own `Server`: an empty PostgreSQL database, or nothing, which means SQLite."""
    with empty_database() as url:
        yield url


@pytest.fixture
def blank_database():
    """As `database_url`, with no tables yet."""
    with empty_database(migrated=False) as url:
        yield url


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server that tests share, with rate limits off."""
    with empty_database() as url, Server(tmp_path_factory.mktemp("server"), url) as running:
        yield running


@pytest.fixture
def live(server):
    """A client with no token, calling the real server."""
    with connect(server.url) as client:
        yield client
