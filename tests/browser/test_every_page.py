"""What the shell promises for all pages alike."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.addresses import every_page
from tests.browser.scorer import make_scorecard
from tests.browser.support import DESKTOP, assert_accessible


@pytest.mark.medium
def test_every_address_opens_its_view_and_the_shell_holds_without_a_server(live, new_page):
    ana = live.guest("Ana")
    page = new_page(user=ana)
    missing = []
    page.on("response", lambda answer: answer.status >= 400 and missing.append(answer.url))

    for address, area in every_page(ana).items():
        page.goto(address)
        expect(page.locator(f"[data-area={area}] > *").first).to_be_visible()
        failures = page.get_by_text(re.compile("That didn.t work|No connection"))
        expect(failures.filter(visible=True), address).to_have_count(0)
    assert not missing

    page.goto("/")
    page.get_by_role("link", name="Rules", exact=True).click()
    expect(page.locator("[data-area=rules] h1")).to_be_visible()
    page.go_back()
    expect(page.locator(".setup")).to_be_visible()
    page.route("**/*", lambda route: route.abort())
    page.get_by_role("link", name="Account", exact=True).click()
    page.get_by_role("button", name="Try again").click()
    page.get_by_role("link", name="Go to the start").click()
    expect(page.locator(".setup")).to_be_visible()

    # The switch outranks the browser's language, and is remembered.
    page.unroute_all()
    page.get_by_label("Language").select_option("he")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.reload()
    expect(page.locator("html[lang=he] .setup")).to_be_visible()


def test_a_page_left_open_across_an_upgrade_reloads_for_a_view_that_has_moved(phone):
    phone.goto("/")
    phone.route("**/rules/rules.js", lambda route: route.fulfill(status=404), times=1)
    phone.get_by_role("link", name="Rules", exact=True).click()
    expect(phone.get_by_role("heading", name="How to play Yaniv")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "language", "direction", "start"),
    [
        ("ja-JP", "ja", "ltr", "はじめる"),
        ("he-IL", "he", "rtl", "מתחילים"),
        ("fr", "en", "ltr", "Start"),
    ],
)
def test_the_browser_chooses_the_language(new_page, locale, language, direction, start):
    page = new_page(locale=locale)
    page.goto("/")
    expect(page.locator(".setup > .primary")).to_have_text(start)
    expect(page.locator(f"html[lang={language}][dir={direction}]")).to_be_visible()


def test_a_match_that_is_not_mine_says_so_and_offers_a_way_out(live, phone):
    phone.goto(f"/scorecards/{make_scorecard(live.guest('Ana'))['id']}")
    phone.get_by_role("link", name="Go to the start").click()
    expect(phone.locator(".setup")).to_be_visible()


@pytest.mark.parametrize(
    "options", [{}, {"locale": "he", "color_scheme": "dark"}, {"locale": "ja", "device": DESKTOP}]
)
def test_the_rules_page_is_illustrated_and_accessible(new_page, options):
    page = new_page(**options)
    page.goto("/rules")
    expect(page.locator("[data-area=rules] [data-card=JK]").first).to_be_visible()
    assert_accessible(page)
