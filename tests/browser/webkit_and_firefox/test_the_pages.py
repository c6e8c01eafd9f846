"""What players do most, and what differs between browsers. Chromium's tests have the rest."""

import re

import pytest

from tests.browser.addresses import every_page
from tests.browser.player import arranged_game
from tests.browser.scorer import REDRAW_AT_EVERY_PRESS, make_scorecard
from tests.browser.webkit_and_firefox.drivers import firefox, webkit
from tests.browser.webkit_and_firefox.window import patiently
from tests.support.server import eventually

SELECTS = "[...document.querySelectorAll('select')]"
NOTE_WAKE_LOCKS = """
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  window.locks = [];
  navigator.wakeLock.request = (type) => request(type).then((lock) => (locks.push(lock), lock));
"""


def enter(window, caller, *hands):
    """Hands go round the table from the caller's."""
    window.tap(f".tile[data-seat='{caller}']")
    for hand in hands:
        for digit in str(hand):
            window.tap(".keys button", digit)
        window.tap(".key-next")
    window.expect_texts("dialog.keypad")
    window.expect_texts(".provisional")


def test_script_errors_are_noticed(window):
    window.open("/rules")
    window.run("document.head.appendChild(document.createElement('script')).src = '/faulty.js'")
    noticed = []

    def all_are_noticed():
        noticed.extend(window.new_errors())
        assert len(noticed) == 3, noticed

    patiently(all_are_noticed)


@pytest.mark.medium
def test_a_newcomer_scores_a_game_and_has_it_after_storage_is_cleared(window):
    window.become()
    window.open("/")
    window.find(".setup input").send_keys("Ana, Ben")
    window.tap(".setup button", "Start")
    window.tap(".tile[data-seat='0']")
    assert window.style(".keypad .slot", "webkitUserSelect") == "none"
    window.tap(".keypad button", "Close")

    enter(window, 0, 4, 48)
    window.expect_texts(".tile-total", 0, 48)
    enter(window, 1, 5, 3)
    window.expect_texts(".tile-total", 3, 83)
    enter(window, 0, 2, 25)
    assert "Ana wins" in patiently(lambda: window.find(".triumph").text)

    window.open("/history")
    window.find("a[href^='/matches/']")
    assert window.new_errors() == []  # They are kept in storage too.
    window.run("localStorage.clear()")
    window.open("/history")
    window.find("a[href^='/matches/']")


@pytest.mark.medium
def test_a_click_counts_once_though_its_button_is_redrawn_under_it(live, window):
    ana = live.guest("Ana")
    window.become(ana)
    window.open(f"/scorecards/{make_scorecard(ana, names=['Ana', 'Ben', 'Cy'])['id']}")
    window.find(".tile")
    window.run(REDRAW_AT_EVERY_PRESS)
    enter(window, 1, 4, 9, 12)
    window.expect_texts(".tile-total", 12, 0, 9)


def test_a_viewer_follows_a_game_live(live, window):
    ana = live.guest("Ana")
    scorecard = make_scorecard(ana, (0, 4, 12, 25, 18))
    window.become()
    window.open(f"/score/join#{scorecard['codes']['viewer']}")
    window.expect_texts(".tile-total", 0, 12, 25, 18)
    ana.post(f"/scorecards/{scorecard['id']}/rounds", {"caller": 1, "hand_totals": [9, 2, 9, 9]})
    window.expect_texts(".tile-total", 9, 12, 34, 27)


def test_a_round_against_a_bot(server, live, window):
    ana = live.guest("Ana")
    hands = ["AH 2S KS", "9S 10H QC JD 8C"]
    path = arranged_game(server, ana, bots=["normal"], hands=hands, stock="AD " * 9)
    window.become(ana)
    window.open(path)
    assert window.style(".game-table", "webkitUserSelect") == "none"
    window.tap(".held-card:has([data-card=KS])")
    window.tap(".pile-card.ready:has(.face-down)")
    window.expect_texts(".hand-total b", 4)
    window.tap(".call-yaniv:enabled")
    window.tap(".confirm-call")
    window.tap(".game-showdown button", "Next round")
    window.find(".game-table")
    assert ana.get(path)["last_round"]["caller"] == 0


def test_every_page_opens(live, window):
    ana = live.guest("Ana")
    window.become(ana)
    for address, area in every_page(ana).items():
        window.open(address)
        window.find(f"[data-area={area}] > *")
        window.expect_texts(".loading")
        assert not re.search("That didn.t work|No connection", *window.texts("main")), address
        # WebKit's own box stays pale under light text.
        assert window.run(f"return {SELECTS}.every(s => getComputedStyle(s).appearance == 'none')")
        overflow = "const {scrollWidth, clientWidth} = document.documentElement;"
        assert window.run(f"{overflow} return scrollWidth - clientWidth") == 0, address


# Headless Firefox has no screen to keep awake.
@pytest.mark.parametrize("running_browser", [webkit], indirect=True)
def test_a_tap_keeps_the_screen_awake_on_a_scorecard_opened_from_a_link(live, window):
    ana = live.guest("Ana")
    window.become(ana)
    window.open(f"/scorecards/{make_scorecard(ana)['id']}")
    window.find(".tile")
    window.run(NOTE_WAKE_LOCKS)
    window.tap(".tile")
    eventually(lambda: window.run("return locks.some((lock) => !lock.released)"))


# WebKit's driver never brings a new tab into view.
@pytest.mark.parametrize("running_browser", [firefox], indirect=True)
def test_a_seventh_tab_saves_a_round_and_the_first_catches_up_when_shown(live, window):
    ana = live.guest("Ana")
    path = f"/scorecards/{make_scorecard(ana, names=['Ana', 'Ben'])['id']}"
    window.become(ana)
    first = window.driver.current_window_handle
    for number in range(7):
        if number:
            window.driver.switch_to_window(window.driver.open(type="tab")["handle"])
        window.open(path)
        window.find(".tile")
    enter(window, 0, 4, 9)
    eventually(lambda: ana.get(path)["rounds"])
    ana.post(f"{path}/rounds", {"caller": 1, "hand_totals": [8, 2]})
    window.driver.switch_to_window(first)
    window.expect_texts(".tile-total", 8, 9)
