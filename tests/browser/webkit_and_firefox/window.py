"""A browser's window, used as a person would use it. `drivers.py` has what differs between them."""

import json
import time

from marionette_driver import errors as marionette
from selenium.common import exceptions as selenium

from tests.browser.webkit_and_firefox.errors import TAKE_ERRORS
from tests.support.patience import PATIENCE_SECONDS

# What a redraw or an animation does to an element between finding it and using it.
NOT_YET = (
    AssertionError,
    marionette.ElementClickInterceptedException,
    marionette.ElementNotInteractableException,
    marionette.StaleElementException,
    selenium.ElementClickInterceptedException,
    selenium.ElementNotInteractableException,
    selenium.StaleElementReferenceException,
)
SHOWN = """
  const [selector, label] = arguments;
  const named = (each) => [each.ariaLabel, each.textContent.trim()].includes(label);
  const shown = [...document.querySelectorAll(selector)].filter(
    (each) => each.checkVisibility() && (label === null || named(each)),
  );
"""


def patiently(attempt):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return attempt()
        except NOT_YET:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.05)


class Window:
    def __init__(self, driver, base_url):
        self.driver = driver
        self.base_url = base_url
        # As near to a phone's as it will go.
        driver.set_window_rect(width=360, height=800)

    def run(self, script, *arguments):
        return self._run(script, arguments)

    def open(self, address):
        self._navigate(self.base_url + address)

    def leave(self):
        self._navigate("about:blank")

    def become(self, user=None):
        """Start afresh, with a client's token or as a newcomer."""
        self.open("/static/web/icon.svg")
        self.run("localStorage.clear(); return fetch('/session', {method: 'DELETE'}).then(() => 0)")
        if user:
            session = {"version": 1, "value": {"token": user.token, "user": user.get("/me")}}
            self.run("localStorage.setItem('yaniv:session', arguments[0])", json.dumps(session))

    def texts(self, selector):
        return self.run(f"{SHOWN} return shown.map((each) => each.textContent)", selector, None)

    def find(self, selector, label=None):
        def attempt():
            found = self.run(f"{SHOWN} return shown[0] ?? null", selector, label)
            assert found, f"no {selector} {label or ''} in {self.texts('body')}"
            return found

        return patiently(attempt)

    def tap(self, selector, label=None):
        def attempt():
            target = self.find(selector, label)
            # The pages ignore a second tap for a moment, and WebKit's driver would not notice.
            assert self.run("return getComputedStyle(arguments[0]).pointerEvents", target) != "none"
            target.click()

        patiently(attempt)

    def expect_texts(self, selector, *texts):
        def attempt():
            assert self.texts(selector) == [str(text) for text in texts]

        patiently(attempt)

    def style(self, selector, name):
        self.find(selector)
        script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
        return self.run(script, selector, name)

    def new_errors(self):
        """What the pages' scripts have thrown or logged as errors since this was last asked."""
        return self.run(TAKE_ERRORS)
