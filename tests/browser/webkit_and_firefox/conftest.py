"""Each test runs in WebKit and in Firefox. A script error in either fails it."""

import pytest

from tests.browser.webkit_and_firefox import drivers
from tests.support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": f"{__package__}.settings"}
    with Server(tmp_path_factory.mktemp("server"), **settings) as running:
        yield running


@pytest.fixture(scope="module", params=[drivers.webkit, drivers.firefox])
def running_browser(request, tmp_path_factory, server):
    with request.param(tmp_path_factory.mktemp("browser"), server.url) as window:
        yield window


@pytest.fixture
def window(running_browser, tmp_path):
    yield running_browser
    # Kept in the test's folder, to show how a failure looked.
    (tmp_path / "last.png").write_bytes(running_browser.picture())
    assert running_browser.new_errors() == []
