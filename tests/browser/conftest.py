"""Real Chromium against the real server. An error in any page's console fails the test.

A test that fails leaves the server's log and a picture of each page in test-results/. One that is
marked `traced`, or any with TRACE=1, also leaves a trace for `playwright show-trace`.
"""

import os
import re
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.scorer import open_scorecard
from tests.browser.support import CHROMIUM, DESKTOP, LAN_HOST, PHONE, sign_in
from tests.support.patience import PATIENCE_SECONDS
from tests.support.server import ROOT

# Chromium logs every refusal and lost connection, which the pages are meant to handle, and a
# header that it has no use for over plain http.
NETWORK_NOISE = (
    "Failed to load resource",
    "The Cross-Origin-Opener-Policy header",
)
FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[FAILED] = item.stash.get(FAILED, False) or report.failed
    return report


def is_traced(item):
    """Not all are, since tracing copies the page at every step."""
    return bool(item.get_closest_marker("traced") or os.environ.get("TRACE"))


def keep_evidence(item, contexts, server):
    folder = ROOT / "test-results" / re.sub(r"\W+", "-", f"{item.path.stem} {item.name}")[:150]
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(server.log, folder / "server.log")
    for number, context in enumerate(contexts, 1):
        if is_traced(item):
            context.tracing.stop(path=folder / f"device-{number}.zip")
        for tab, page in enumerate(context.pages, 1):
            with suppress(Error):  # The page may have crashed.
                page.screenshot(path=folder / f"device-{number}-tab-{tab}.png", timeout=5000)
    print(f"Pictures and the server's log are in {folder}")


# Not for the session: Playwright runs an event loop, which would get in other tests' way.
@pytest.fixture(scope="package")
def chromium():
    if not CHROMIUM:
        pytest.skip("Chromium is not on PATH")
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        arguments = [f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1", "--no-proxy-server"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=arguments)


@pytest.fixture
def new_page(chromium, server, request):
    """Opens a page on a device of its own. `user` is a signed-in client, such as `live.guest()`."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            errors.append(message.text)

    def open_page(device=PHONE, user=None, **options):
        defaults = {
            "base_url": server.url,
            "locale": "en-GB",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        context = chromium.new_context(**defaults | device | options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        if is_traced(request.node):
            context.tracing.start(snapshots=True)
        contexts.append(context)
        context.on("close", contexts.remove)
        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack))
        page = context.new_page()
        if user:
            sign_in(page, user)
        return page

    yield open_page
    if contexts and (errors or request.node.stash[FAILED]):
        keep_evidence(request.node, contexts, server)
    for context in contexts.copy():
        context.close()
    assert not errors


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(DESKTOP)


@pytest.fixture
def scorer(live, new_page):
    """Ana's phone, open on a new scorecard for Ana, Ben, Cy and Dee."""
    return open_scorecard(live, new_page)
