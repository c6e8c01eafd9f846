"""What every browser test may need."""

import json
import shutil
from datetime import UTC, datetime, timedelta

from axe_playwright_python.sync_playwright import Axe

# The shell is the same engine without the browser's own windows, which cost more than our pages.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, PROGRAMS)), None)
# Chromium maps it to loopback, but treats it as it does a LAN address: not a secure context.
LAN_HOST = "yaniv.test"
# It has the pages' storage, and none of their scripts.
EMPTY_PAGE = "/api/v1/health"
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
SMALLEST = PHONE | {"viewport": {"width": 320, "height": 568}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# The rest of axe's report takes longer to pass back than to make.
AXE_VIOLATIONS = "axe.run({ resultTypes: ['violations'] }).then((report) => report.violations)"
ASKED_FOR = """end => performance.getEntriesByType("resource")
  .map(({ name }) => name).find((name) => name.endsWith(end))"""
LOADED = """async ([address, area]) => {
  const { loadArea } = await import(new URL("../lib/areas.js", address));
  await Promise.all([import(address), loadArea(area)]);
}"""


def sign_in(page, user):
    """Give the page's browser a client's token, as if it had signed in earlier."""
    session = {"version": 1, "value": {"token": user.token, "user": user.get("/me")}}
    page.goto(EMPTY_PAGE)
    page.evaluate("stored => localStorage.setItem('yaniv:session', stored)", json.dumps(session))


def assert_accessible(page):
    """No serious or critical axe violation, and nothing wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate(AXE_VIOLATIONS)
    serious = [each for each in found if each["impact"] in {"serious", "critical"}]
    assert not serious, [
        (each["id"], node["html"], node["failureSummary"])
        for each in serious
        for node in each["nodes"]
    ]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def wait_for_prefetch(page, *modules):
    """Until the page has itself asked for each, such as `score/scorecard`, and for its area."""
    for module in modules:
        area = module.partition("/")[0]
        page.wait_for_function(ASKED_FOR, arg=f"/{area}/joined.css")
        asked = page.wait_for_function(ASKED_FOR, arg=f"/{module}.js")
        page.evaluate(LOADED, [asked, area])


def stop_the_clock(page):
    """The page's timers then wait for the test, however slow the machine."""
    now = datetime.now(UTC)
    page.clock.install(time=now - timedelta(hours=1))
    page.clock.pause_at(now)


def set_hidden(page, hidden):
    """Playwright keeps every tab in view."""
    page.evaluate(
        """value => {
          Object.defineProperty(document, "hidden", {value, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
