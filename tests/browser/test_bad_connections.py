"""The game goes on with no connection, and every round reaches the server once."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import NAMES, Scorer, open_scorecard
from tests.browser.support import assert_accessible
from tests.support.client import connect
from tests.support.server import Server, eventually

FIRST, SECOND = (0, 4, 12, 25, 18), (0, 3, 2, 25, 9)


@pytest.fixture
def offline(scorer):
    scorer.page.context.set_offline(True)
    return scorer


def reconnect(scorer):
    scorer.page.context.set_offline(False)


def enter_elsewhere(scorer, caller, *hands):
    scorer.user.post(f"{scorer.path}/rounds", {"caller": caller, "hand_totals": hands})


@pytest.mark.medium
def test_rounds_wait_as_provisional_and_whatever_keeps_one_out_is_asked_about(offline):
    offline.enter(*FIRST)
    offline.enter(*SECOND)
    offline.expect_totals(33, 14, 25, 27)
    offline.expect_verdict("Assaf! 3 + 30", "Exactly 50, down to 25", "Provisional")
    expect(offline.page.get_by_text("Provisional totals: 2 rounds wait")).to_be_visible()
    assert_accessible(offline.page)
    assert offline.stored() == []

    enter_elsewhere(offline, 0, 2, 12, 25, 18)
    reconnect(offline)
    expect(offline.question.locator(".differs")).to_have_text(["Ana Called 2", "Ana Called 4"])
    assert_accessible(offline.page)
    offline.settle(None, None)
    expect(offline.question).to_contain_text("choose which to keep")

    offline.user.patch(offline.path, {"rules": {"yaniv_max": 3}, "title": "Stricter"})
    expect(offline.page).to_have_title("Stricter · Yaniv")
    offline.settle("Mine", None)
    expect(offline.question).to_contain_text("Round 1 was not saved")
    offline.page.reload()
    expect(offline.question).to_contain_text("Ana called on 4")
    offline.button("Fix it").click()
    offline.type(3)
    assert offline.sent() == [(0, 3, 12, 25, 18), SECOND]

    offline.set_offline()
    offline.enter(1, 1, 2, 2, 2)
    offline.user.delete(offline.path)
    reconnect(offline)
    expect(offline.question).to_contain_text("This scorecard is gone")
    offline.button("Keep my own copy").click()
    [copy] = eventually(lambda: offline.user.get("/matches")["results"])
    assert [player["total"] for player in copy["players"]] == [35, 14, 27, 29]


def test_rounds_that_a_restored_server_has_lost_are_sent_again(new_page, tmp_path):
    with Server(tmp_path) as server, connect(server.url) as api:
        scorer = open_scorecard(api, partial(new_page, base_url=server.url), FIRST)
        server.manage("backup", tmp_path / "backup")
        scorer.user.patch(scorer.path, {"title": "After the backup"})
        scorer.enter(*SECOND)
        scorer.expect_sent()
        server.stop()
        server.env["YANIV_DATA_DIR"] = str(tmp_path / "restored")
        server.manage("restore", tmp_path / "backup")
        server.start()

        eventually(lambda: scorer.stored() == [FIRST, SECOND])
        enter_elsewhere(scorer, 0, 1, 2, 2, 2)
        scorer.expect_totals(33, 16, 27, 29)


@pytest.mark.medium
def test_installed_it_opens_and_starts_a_game_while_the_server_is_away(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url, service_workers="allow")
        page.goto("/")
        eventually(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["display"] == "kStandalone"
        server.stop()

        page.goto("/rules")
        expect(page.get_by_role("heading", name="How to play Yaniv")).to_be_visible()
        page.goto("/")
        scorer = Scorer(page).start(*NAMES)
        scorer.enter(*FIRST)
        page.reload()
        scorer.expect_totals(0, 12, 25, 18)
        scorer.expect_verdict("Provisional")

        server.start()
        scorer.expect_sent()
        page.evaluate("localStorage.removeItem('yaniv:my.ledger.' + location.href.slice(-36))")
        page.reload()
        scorer.expect_totals(0, 12, 25, 18)
