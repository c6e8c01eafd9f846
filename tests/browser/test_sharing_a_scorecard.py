"""More than one phone at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, open_scorecard
from tests.browser.support import assert_accessible
from tests.support.server import eventually


def invited(scorer, page, invitation):
    page.goto(scorer.link(invitation))
    scorer.button("Close").click()
    expect(page.locator(".scorecard")).to_be_visible()
    return Scorer(page)


def test_a_second_phone_follows_live_and_keeps_score_too(scorer, phone):
    friend = invited(scorer, phone, "To keep score")
    scorer.enter(0, 4, 3, 25, 18)
    friend.expect_totals(34, 3, 25, 18)
    friend.expect_verdict("Assaf! 4 + 30")

    friend.enter(1, 2, 10, 10, 10)
    scorer.expect_totals(44, 3, 35, 28)
    friend.cell(1, seat=1).click()
    friend.type(5)
    scorer.expect_totals(10, 5, 35, 28)


def test_whoever_is_typing_a_round_is_told_when_another_phone_enters_it(scorer):
    scorer.tile(0).click()
    scorer.type(4, 12)
    scorer.user.post(f"{scorer.path}/rounds", {"caller": 0, "hand_totals": [4, 12, 25, 18]})
    expect(scorer.keypad.get_by_role("alert")).to_contain_text("already entered round 1")
    scorer.type(25, 18)
    scorer.settle(None)
    scorer.expect_sent()
    assert scorer.stored() == [(0, 4, 12, 25, 18)]


@pytest.mark.medium
def test_a_viewer_follows_claims_a_seat_cannot_write_and_is_removed(scorer, phone):
    viewer = invited(scorer, phone, "To watch")
    viewer.tile(2).click()
    phone.locator(".toast").get_by_role("button", name="Undo").click()
    expect(viewer.tile(2)).not_to_contain_text("You")
    eventually(lambda: scorer.user.get(scorer.path)["members"][1]["name"] == "Guest")
    viewer.tile(1).click()
    expect(viewer.tile(1)).to_contain_text("You")
    expect(phone.locator(".toast")).to_contain_text("Ben")
    scorer.enter(0, 4, 12, 25, 18)
    viewer.expect_totals(0, 12, 25, 18)
    assert_accessible(phone)

    viewer.tile(0).click()
    viewer.cell(1, seat=0).click()
    phone.keyboard.press("1")
    expect(viewer.verdict.get_by_role("button")).to_have_count(0)
    viewer.button("Scorecard options").click()
    offered = ["Share the score so far", "That seat isn’t me", "Remove from my games"]
    expect(viewer.dialog.locator(".list button")).to_have_text(offered)
    expect(viewer.keypad).to_have_count(0)
    viewer.button("Close").click()
    viewer.button("Share").click()
    expect(viewer.dialog.locator(".qr")).to_be_visible()
    expect(viewer.dialog.get_by_role("radio")).to_have_count(0)
    assert scorer.user.get(scorer.path)["players"][1]["claimed_by"]
    viewer.button("Close").click()

    scorer.expect_sent()
    scorer.button("Share").click()
    scorer.button("Remove Ben").click()
    scorer.button("Remove").click()
    expect(phone.get_by_role("link", name="Go to the start")).to_be_visible()
    expect(phone.locator(".tile")).to_have_count(0)


def test_a_code_can_be_typed_any_way_and_a_wrong_one_says_so(scorer, phone):
    code = scorer.user.get(scorer.path)["codes"]["viewer"]
    phone.goto("/")
    phone.get_by_role("link", name="Join with a code").click()
    phone.get_by_label("Code").fill("ZZZZZZZZ")
    phone.keyboard.press("Enter")
    expect(phone.locator("form .error")).to_contain_text("code")
    phone.get_by_label("Code").fill(f" {code[:4]} {code[4:]} ".lower())
    phone.keyboard.press("Enter")
    Scorer(phone).expect_totals(0, 0, 0, 0)


def test_a_viewer_is_led_to_the_rematch(live, new_page, phone):
    scorer = open_scorecard(live, new_page, *[(0, 1, 40)] * 3, names=("Ana", "Ben"))
    viewer = invited(scorer, phone, "To watch")
    scorer.button("Rematch").click()
    phone.get_by_role("link", name="Go to the rematch").click()
    scorer.enter(1, 2, 9)
    viewer.expect_totals(9, 0)


def test_the_servers_refusal_comes_in_the_pages_language(live, new_page):
    page = new_page(locale="ja")
    page.goto("/score/join#ZZZZZZZZ")
    japanese = {"Accept-Language": "ja"}
    body = {"code": "ZZZZZZZZ"}
    refusal = live.guest("Ana").post("/scorecards/join", body, expect=404, headers=japanese)
    assert not refusal["detail"].isascii()
    expect(page.locator("form .error")).to_have_text(refusal["detail"])
