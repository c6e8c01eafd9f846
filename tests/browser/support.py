"""What every browser test may need."""

import json
import shutil

from axe_playwright_python.sync_playwright import Axe

# The shell is the same engine without the browser's own windows, which cost more than our pages.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, PROGRAMS)), None)
# Chromium maps it to loopback, but treats it as it does a LAN address: not a secure context.
LAN_HOST = "yaniv.test"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}


def sign_in(page, user):
    """Give the page's browser a client's token, as if it had signed in earlier."""
    session = {"version": 1, "value": {"token": user.token, "user": user.get("/me")}}
    page.goto("/api/v1/health")
    page.evaluate("stored => localStorage.setItem('yaniv:session', stored)", json.dumps(session))


def assert_accessible(page):
    """No serious or critical axe violation, and nothing wider than the screen."""
    found = Axe().run(page).response["violations"]
    serious = [each for each in found if each["impact"] in {"serious", "critical"}]
    assert not serious, [
        (each["id"], node["html"], node["failureSummary"])
        for each in serious
        for node in each["nodes"]
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def wait_until_loaded(page):
    """As `networkidle`, which never comes while the stream of a user's games is open."""
    before = None
    while (loaded := page.evaluate("performance.getEntriesByType('resource').length")) != before:
        before = loaded
        page.wait_for_timeout(1000)
