"""Choosing a table's rules, and passing them on."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import path_of
from tests.browser.scorer import Scorer
from tests.browser.support import assert_accessible
from tests.support.static_host import static_host


def link_to_dhumbal_with_safe_ties(page):
    scorer = Scorer(page)
    scorer.button("House rules").click()
    page.get_by_role("radio", name="Dhumbal").check()
    scorer.show_more()
    page.get_by_role("radio", name="The caller wins").check()
    assert_accessible(page)
    scorer.button("Link to these rules").click()
    return page.get_by_role("textbox", name="Link").input_value()


def score_by_them(page, link):
    page.goto(link)
    expect(page.locator("main")).to_contain_text("A tie is safe")
    assert_accessible(page)
    page.get_by_role("link", name="Keep score").click()
    scorer = Scorer(page).start("Ana", "Ben", "Cy")
    scorer.enter(0, 4, 4, 50)
    scorer.expect_verdict("A tie is no Assaf: scores 4")
    scorer.enter(0, 4, 3, 50)
    scorer.expect_verdict("Assaf! 4 + 25", "Out on 100")
    return scorer


@pytest.mark.medium
def test_rules_go_to_another_phone_by_their_link(phone, new_page):
    phone.goto("/")
    link = link_to_dhumbal_with_safe_ties(phone)

    assert link.endswith("/rules?preset=dhumbal&tie=safe")
    scorer = score_by_them(new_page(), link)
    scorer.expect_sent()
    scorer.expect_totals(29, 7, 100)


def test_the_link_works_with_no_server(new_page, tmp_path):
    with static_host(tmp_path) as host:
        (page := new_page()).goto(host.url)
        score_by_them(new_page(), link_to_dhumbal_with_safe_ties(page))


def test_a_link_starts_an_online_game_and_names_what_it_left_out(live, new_page):
    user = live.guest("Ana")
    page = new_page(user=user)
    page.goto("/rules?preset=Israeli&ace_high=TRUE&limit=5&tie=maybe&fbclid=1")
    expect(page.locator(".notice")).to_contain_text("tie=maybe and limit=5")

    page.get_by_role("link", name="Try it against a bot").click()
    page.get_by_role("button", name="Deal").click()

    expect(page.locator(".hand-total")).to_be_visible()
    rules = user.get(path_of(page))["rules"]
    assert (rules["yaniv_max"], rules["ace_high"], rules["limit"]) == (7, True, 200)


def test_the_form_stays_short_and_a_scorecards_has_nothing_on_how_cards_are_played(phone):
    for path, card_rules in (("/", 0), ("/play", 1)):
        phone.goto(path)
        phone.get_by_role("button", name="House rules").click()
        phone.get_by_role("radio", name="Dhumbal").check()

        expect(phone.locator("dialog .rule:visible")).to_have_count(4)
        expect(phone.locator(".rules-head")).to_contain_text("Out on the limit")
        expect(phone.locator("dialog [aria-label='Mixed runs']")).to_have_count(card_rules)


def test_a_hebrew_browser_is_offered_the_israeli_rules_first(new_page):
    page = new_page(locale="he-IL")
    page.goto("/")
    choices = page.locator(".rules-picker").get_by_role("radio")
    expect(choices.nth(1)).to_be_checked()

    choices.first.check()
    expect(page.locator(".rules-picker p")).to_contain_text("7")
    page.locator(".rules-picker .button").click()
    expect(page.locator(".rules-head").get_by_role("radio").first).to_be_checked()
    expect(page.locator(".rules-head label").first).to_have_text("ישראלי")
    page.keyboard.press("Escape")

    choices.last.check()
    expect(choices.last).to_be_checked()
    expect(page.locator(".rules-picker p")).not_to_contain_text("7")


def test_a_scorecards_rules_can_be_changed_once_the_connection_has_gone(scorer):
    scorer.page.wait_for_function(
        "performance.getEntriesByType('resource').some((e) => e.name.endsWith('rules-editor.js'))"
    )
    scorer.set_offline()
    scorer.choose("House rules")
    expect(scorer.dialog.get_by_role("radio", name="Standard")).to_be_checked()
