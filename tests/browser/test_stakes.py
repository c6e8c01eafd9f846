"""Playing for coins, at one table and in a group."""

import pytest
from playwright.sync_api import expect

from tests.browser.organiser import admit, make_group, open_group
from tests.browser.scorer import open_scorecard
from tests.browser.support import assert_accessible
from tests.support.server import eventually


def set_stake(phone, amount, currency):
    phone.page.get_by_label("Amount").fill(amount)
    phone.page.get_by_label("Currency").select_option(currency)
    phone.button("Save").click()


def test_a_stake_set_with_no_connection_is_settled_sent_and_played_for_again(live, new_page):
    scorer = open_scorecard(live, new_page, (0, 4, 48), names=("Ana", "Ben"))
    scorer.choose("Stake")
    scorer.page.get_by_label("Amount").wait_for()
    scorer.set_offline()
    scorer.page.get_by_role("radio", name="For each point").check()
    set_stake(scorer, "0.5", "JPY")
    expect(scorer.dialog).to_contain_text("too many decimal places")
    set_stake(scorer, "0,10", "ILS")
    scorer.enter(0, 1, 40)
    scorer.enter(0, 1, 32)
    expect(scorer.page.locator(".dues")).to_have_text("Ben pays Ana ₪12")

    scorer.button("Rematch").click()
    expect(scorer.page.locator("h1")).to_contain_text("₪0.10 a point")
    scorer.set_offline(False)

    eventually(lambda: len(scorer.user.get("/matches")["results"]) == 2)
    stakes = [row["stake"] for row in scorer.user.get("/matches")["results"]]
    assert stakes == [{"per": "point", "amount": 10, "currency": "ILS"}] * 2


@pytest.mark.medium
def test_a_group_plays_for_its_stake_and_marks_a_debt_as_paid(live, new_page):
    owner, member = live.guest("Ana"), live.guest("Ben")
    group = make_group(owner, "Ana", "Ben")
    admit(member, group, 1)
    ana = open_group(new_page, owner, group, "/settings")
    ana.follow("Stake and balances")
    ana.button("Stake None").click()
    set_stake(ana, "12", "ILS")
    expect(ana.page.get_by_text("Nobody owes anything.")).to_be_visible()

    ben = open_group(new_page, member, group, "/start")
    expect(ben.button("₪12 a match")).to_be_visible()
    ben.pick("Ana", "Ben")
    ben.button("Start").click()
    ben.enter(0, 3, 20)
    ben.finish()
    expect(ben.page.locator(".dues")).to_have_text("Ben pays Ana ₪12")
    expect(ben.page.get_by_role("button", name="I am")).to_have_count(0)
    ben.expect_sent()

    ana.page.reload()
    expect(ana.page.locator(".group-balance")).to_have_text(["+₪12", "-₪12"])
    assert_accessible(ana.page)
    ben.follow("Fridays")
    ben.button("Mark as paid").click()
    expect(ben.page.get_by_text("Nobody owes anything.")).to_be_visible()
    ana.button("Mark as paid").click()
    expect(ana.page.get_by_text("Someone else has changed this group")).to_be_visible()
    expect(ana.page.get_by_text("Ben paid Ana ₪12")).to_have_count(1)
    ana.button("Undo").click()
    expect(ana.page.get_by_text("Ben pays Ana ₪12")).to_be_visible()
