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


def test_rounds_wait_marked_as_provisional_and_go_out_in_order(offline):
    offline.enter(*FIRST)
    offline.enter(*SECOND)
    offline.expect_totals(33, 14, 25, 27)
    offline.expect_verdict("Assaf! 3 + 30", "Exactly 50, down to 25", "Provisional")
    expect(offline.page.get_by_text("Provisional totals: 2 rounds wait")).to_be_visible()
    assert_accessible(offline.page)
    assert offline.stored() == []

    reconnect(offline)
    offline.expect_sent()
    offline.expect_totals(33, 14, 25, 27)
    assert offline.stored() == [FIRST, SECOND]


def test_a_waiting_round_can_be_corrected_or_undone(offline):
    offline.enter(0, 4, 21, 25, 18)
    offline.enter(*SECOND)
    offline.enter(1, 1, 9, 9, 9)
    offline.button("Undo").click()
    offline.cell(1, seat=1).click()
    offline.type(12)
    offline.expect_totals(33, 14, 25, 27)

    reconnect(offline)
    offline.expect_sent()
    assert offline.stored() == [FIRST, SECOND]


def test_a_lost_answer_is_retried_under_the_same_key_and_scores_once(scorer):
    page, keys = scorer.page, []

    def lose_the_first_answer(route):
        keys.append(route.request.headers["idempotency-key"])
        answer = route.fetch()
        return route.fulfill(response=answer) if keys[1:] else route.abort()

    # The stream would bring the news of the round, and there would be nothing to retry.
    page.route("**/stream", lambda route: route.abort())
    page.route("**/rounds", lose_the_first_answer)
    page.reload()
    scorer.enter(*FIRST)
    scorer.expect_sent()
    scorer.expect_totals(0, 12, 25, 18)
    assert keys == [keys[0]] * 2
    assert scorer.stored() == [FIRST]


def test_an_undone_round_that_the_server_took_without_answering_stays_undone(scorer):
    page = scorer.page
    page.route("**/stream", lambda route: route.abort())
    page.route("**/rounds", lambda route: route.fetch() and route.abort())
    page.reload()
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        scorer.enter(*FIRST)
    assert scorer.stored() == [FIRST]

    scorer.button("Undo").click()
    scorer.expect_totals(0, 0, 0, 0)
    scorer.enter(*SECOND)

    page.unroute_all(behavior="ignoreErrors")
    scorer.expect_sent()
    assert scorer.stored() == [SECOND]


def test_a_wifi_portals_page_is_no_answer(scorer):
    scorer.page.route("**/rounds", lambda route: route.fulfill(body="<h1>Log in</h1>"), times=1)
    scorer.enter(*FIRST)
    scorer.expect_sent()
    assert scorer.stored() == [FIRST]


def test_a_round_that_another_phone_entered_identically_is_asked_about(offline):
    offline.enter(*FIRST)
    offline.enter(*SECOND)
    enter_elsewhere(offline, *FIRST)
    reconnect(offline)
    offline.settle(None, None)
    assert offline.sent() == [FIRST, SECOND]


THEIRS = (0, 4, 13, 25, 18)


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("Mine", [FIRST, SECOND]),
        ("Both", [THEIRS, FIRST, SECOND]),
        ("Theirs", [THEIRS, SECOND]),
    ],
)
def test_a_round_that_another_phone_entered_differently_waits_for_a_choice(
    offline, choice, expected
):
    offline.enter(*FIRST)
    offline.enter(*SECOND)
    enter_elsewhere(offline, *THEIRS)
    reconnect(offline)
    expect(offline.question.locator(".differs")).to_have_text(["Ben 13", "Ben 12"])
    offline.settle(None, None)
    expect(offline.question).to_contain_text("choose which to keep")
    assert offline.stored() == [THEIRS]

    offline.settle(choice, None)
    offline.expect_sent()
    assert offline.stored() == expected


def test_a_refused_round_stays_across_a_reload_until_it_is_fixed(offline):
    offline.enter(*FIRST)
    offline.user.patch(offline.path, {"rules": {"yaniv_max": 3}})
    reconnect(offline)
    expect(offline.question).to_contain_text("Round 1 was not saved")
    offline.page.reload()
    expect(offline.question).to_contain_text("Ana called on 4")
    assert_accessible(offline.page)

    offline.button("Fix it").click()
    offline.type(3)
    assert offline.sent() == [(0, 3, 12, 25, 18)]


def test_a_round_without_someone_who_joined_meanwhile_came_before_them(offline):
    offline.enter(*FIRST)
    offline.user.post(f"{offline.path}/players", {"name": "Eli"})
    reconnect(offline)
    assert offline.sent() == [(*FIRST, None)]
    assert offline.user.get(offline.path)["warnings"] == []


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
