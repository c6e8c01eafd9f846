import pytest

from tests.browser.webkit_and_firefox.test_the_pages import enter
from tests.browser.webkit_and_firefox.window import patiently
from tests.support.static_host import static_host

WORKER = "navigator.serviceWorker.ready"


@pytest.fixture
def host(tmp_path, window, monkeypatch):
    with static_host(tmp_path) as host:
        monkeypatch.setattr(window, "base_url", host.url)
        yield host


def reopen(window, address):
    """As from the home screen. An address that differs only after its # would load nothing."""
    window.run("window.stale = true")
    window.open(f"?{window.run('return performance.timeOrigin')}#{address}")
    assert not window.run("return window.stale")


def test_a_game_offline_through_an_upgrade_and_on_to_a_server(window, host, server):
    window.open("")
    window.find(".setup")
    window.run(f"return {WORKER}.then(() => 0)")
    host.is_away = True
    reopen(window, "/")
    window.find(".setup input").send_keys("Ana, Ben")
    window.tap(".setup button", "Start")
    enter(window, 0, 4, 48)
    enter(window, 1, 5, 3)
    scorecard = window.run("return location.hash.slice(1)")

    host.upgrade("Nobody called", "No call")
    host.is_away = False
    window.run(f"return {WORKER}.then((found) => found.update()).then(() => 0)")

    def is_upgraded():
        reopen(window, scorecard)
        assert window.find(".no-caller").text == "No call"

    patiently(is_upgraded)
    host.is_away = True
    window.expect_texts(".tile-total", 3, 83)
    enter(window, 0, 2, 25)
    reopen(window, "/history")
    window.expect_texts(".wins tbody b", 1, 0)

    window.tap("button", "Send to a server")
    window.find("dialog input").send_keys(server.url)
    window.tap("dialog button", "Send 1 game")
    window.tap("button", "Add them")
    window.expect_texts(".match-total", 3, 108)
