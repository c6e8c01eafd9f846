"""Starting Debian's WebKit and Firefox. Playwright drives only its own builds of them."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from marionette_driver.marionette import Marionette
from selenium import webdriver

from tests.browser.webkit_and_firefox.window import Window
from tests.support.ports import reserve_port
from tests.support.server import eventually

FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    # Drawing and starting processes would otherwise take most of its time.
    "ui.prefersReducedMotion": 1,
    "toolkit.cosmeticAnimations.enabled": False,
    "layout.frame_rate": 20,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.processCount.webIsolated": 1,
    "browser.newtab.preload": False,
}


class WebKit(Window):
    def _navigate(self, url):
        self.driver.get(url)

    def _run(self, script, arguments):
        return self.driver.execute_script(script, *arguments)

    def picture(self):
        return self.driver.get_screenshot_as_png()


class Firefox(Window):
    def _navigate(self, url):
        self.driver.navigate(url)

    def _run(self, script, arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def picture(self):
        return self.driver.screenshot(format="binary", full=False)


def _require(*programs):
    for program in programs:
        if not shutil.which(program):
            pytest.skip(f"{program} is not on PATH")


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(folder, base_url):
    _require("WebKitWebDriver", "xvfb-run", "xauth", "dbus-run-session")
    port, log = reserve_port(), folder / "webkit.log"
    command = ["xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver"]
    environment = os.environ | {
        "LIBGL_ALWAYS_SOFTWARE": "1",
        "HOME": str(folder),
        "LANG": "C.UTF-8",
    }
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, f"--port={port}"],
            env=environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        eventually(lambda: process.poll() is not None or _is_listening(port))
        assert process.poll() is None, log.read_text()
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield WebKit(driver, base_url)
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder, base_url):
    _require("firefox-esr")
    driver = Marionette(
        bin=shutil.which("firefox-esr"),
        app="fxdesktop",
        port=reserve_port(),
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        prefs=FIREFOX_PREFERENCES,
    )
    try:
        driver.start_session()
        yield Firefox(driver, base_url)
    finally:
        driver.cleanup()
