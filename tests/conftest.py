import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections

from tests.support.client import connect
from tests.support.postgres import empty_database
from tests.support.server import Server

pytest_plugins = ["tests.support.running"]


@pytest.fixture
def api(db):
    """A client with no token, calling Django in this process."""
    # As Django's own test client does, or the end of a request would end the test's transaction.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    with connect("http://testserver", transport=httpx.WSGITransport(WSGIHandler())) as client:
        yield client
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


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
