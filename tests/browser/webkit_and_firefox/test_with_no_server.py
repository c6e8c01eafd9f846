import pytest

from tests.browser.webkit_and_firefox.test_the_pages import enter
from tests.support.static_host import static_host

WORKER = "navigator.serviceWorker.ready"
UPGRADE = f"""return {WORKER}.then(async (found) => {{
  await found.update();
  while (found.installing || found.waiting || found.active.state !== "activated")
    await new Promise((resolve) => setTimeout(resolve, 20));
  return 0;
}})"""


@pytest.fixture
def host(tmp_path, window, monkeypatch):
    with static_host(tmp_path) as host:
        monkeypatch.setattr(window, "base_url", host.url)
        yield host


def reopen(window, address):
    """As from the home screen. Between two addresses with a #, Firefox's driver awaits no load."""
    window.run("window.stale = true")
    window.leave()
    window.open(f"#{address}")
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
    # Firefox sends a page that opens during the handover past both workers, to files that are gone.
    window.run(UPGRADE)
    reopen(window, scorecard)
    assert window.find(".no-caller").text == "No call"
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
