"""Finding a match in the list."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.historian import (
    expect_titles,
    finished,
    follow,
    on_both_screens,
    open_filters,
    press,
)
from tests.support.play import new_game, new_scorecard


@pytest.fixture
def owner(live):
    owner = live.guest("Ana")
    finished(owner, "Winter", ("Ana", "Ben"), played_at="2024-01-10T12:00Z", note="by the stove")
    finished(owner, "March", ("Ben", "Ana", "さくら"), played_at="2024-03-14T12:00Z")
    finished(owner, "Summer", ("さくら", "Ana"), played_at="2024-07-01T12:00Z", rules={"limit": 75})
    new_scorecard(owner, title="Unfinished", played_at="2024-08-01T12:00Z")
    new_game(owner, start=False)
    return owner


@pytest.mark.medium
def test_a_match_is_found_by_each_filter_and_leads_on_to_who_is_best(new_page, owner):
    page = new_page(user=owner)
    page.goto("/history")
    expect_titles(page, "Online game", "Unfinished", "Summer", "March", "Winter")
    summer = page.get_by_role("link", name="Summer")
    expect(summer.locator(".match-player")).to_have_text(["さくらWinner 0", "Ana 3"])
    expect(summer).to_contain_text("1 round · To 75")
    expect(page.get_by_role("link", name="Unfinished")).to_contain_text("Under way")

    open_filters(page)
    page.get_by_label("Kind").select_option(label="Real cards")
    expect_titles(page, "Unfinished", "Summer", "March", "Winter")
    page.get_by_label("Status").select_option(label="Finished")
    expect_titles(page, "Summer", "March", "Winter")
    page.get_by_label("Player", exact=True).select_option(label="Ben")
    expect_titles(page, "March", "Winter")
    page.get_by_label("And also").select_option(label="さくら")
    expect_titles(page, "March")
    page.get_by_label("Winner").select_option(label="さくら")
    expect(page.get_by_text("No match fits")).to_be_visible()
    press(page, "Clear the filters")
    expect(page).to_have_url(re.compile("/history$"))
    page.get_by_label("From", exact=True).fill("2024-03-01")
    page.get_by_label("To", exact=True).fill("2024-07-01")
    expect_titles(page, "Summer", "March")
    page.get_by_label("From", exact=True).fill("")
    expect_titles(page, "Summer", "March", "Winter")
    page.get_by_role("searchbox").fill("ＳＴＯＶＥ")
    expect_titles(page, "Winter")

    page.get_by_role("link", name="Winter").click()
    press(page, "Round 1")
    expect(page.get_by_role("dialog")).to_contain_text("0 + 3 = 3")
    press(page, "Close")
    follow(page, "Who’s best here?")
    expect(page.get_by_text("From 2 finished matches")).to_be_visible()
    page.locator(".standings").get_by_role("link", name="Ben").click()
    page.get_by_label("Against").select_option(label="Ana")
    expect(page.locator(".duel-side")).to_have_text(["Ben1", "Ana1"])
    follow(page, "See their matches")
    expect_titles(page, "March", "Winter")


@on_both_screens
def test_filters_live_in_the_address(new_page, device, owner):
    page = new_page(device, owner)
    page.goto("/history?player=Ben")
    expect_titles(page, "Unfinished", "March", "Winter")
    page.get_by_role("searchbox").fill("ＳＴＯＶＥ")
    expect_titles(page, "Winter")

    page.reload()
    expect_titles(page, "Winter")
    expect(page.get_by_role("searchbox")).to_have_value("ＳＴＯＶＥ")
    page.get_by_role("link", name="Winter").click()
    follow(page, "Back")
    expect_titles(page, "Winter")

    page.get_by_role("searchbox").fill("")
    expect_titles(page, "Unfinished", "March", "Winter")
    press(page, "Remove filter: With Ben")
    expect(page.locator(".match-row")).to_have_count(5)
    page.go_back()
    expect_titles(page, "Unfinished", "March", "Winter")


@pytest.mark.parametrize(
    ("zone", "title", "shown", "time"),
    [
        ("Asia/Tokyo", "Early", "1 Mar", "05:00"),
        ("America/Los_Angeles", "Late", "31 Mar", "19:00"),
    ],
)
def test_dates_are_the_viewers_own(live, new_page, zone, title, shown, time):
    owner = live.guest("Ana")
    finished(owner, "Early", played_at="2024-02-29T20:00Z")
    finished(owner, "Late", played_at="2024-04-01T02:00Z")
    page = new_page(user=owner, timezone_id=zone)
    page.goto("/history?since=2024-03-01&until=2024-03-31")

    expect_titles(page, title)
    expect(page.locator(".match-month")).to_have_text("March 2024")
    expect(page.locator(".match-row time")).to_contain_text(shown)
    expect(page.locator(".match-row")).to_contain_text(time)
    expect(page.locator(".filter-chips button")).to_have_text(["From 1 Mar 2024", "To 31 Mar 2024"])


def test_last_year_turns_at_the_viewers_own_new_year(new_page, owner):
    page = new_page(user=owner, timezone_id="Asia/Tokyo")
    page.clock.set_fixed_time(datetime(2024, 12, 31, 16, tzinfo=UTC))
    page.goto("/history")
    open_filters(page)
    press(page, "Last year")
    expect_titles(page, "Unfinished", "Summer", "March", "Winter")


def test_a_bad_date_in_the_address_is_explained_and_can_be_removed(new_page, owner):
    page = new_page(user=owner)
    page.goto("/history?since=someday")
    expect(page.get_by_text("Give a date such as")).to_be_visible()
    press(page, "Remove filter: From someday")
    expect(page.locator(".match-row")).to_have_count(5)


def test_coming_back_from_an_old_match_finds_the_same_place(live, new_page):
    owner = live.guest("Ana")
    for day in range(1, 26):
        finished(owner, f"Day {day:02}", played_at=f"2024-03-{day:02}T12:00Z")
    page = new_page(user=owner)
    page.goto("/history")
    expect(page.locator(".match-row")).to_have_count(20)
    press(page, "Show older matches")
    oldest = page.get_by_role("link", name="Day 01")

    for come_back in (page.go_back, lambda: follow(page, "Back")):
        oldest.click()
        expect(page.locator("h1")).to_have_text("Day 01")
        come_back()
        expect(oldest).to_be_in_viewport()
    page.reload()
    expect(page.locator(".match-row")).to_have_count(25)


def test_a_lost_connection_keeps_the_filters_and_offers_another_try(new_page, owner):
    page = new_page(user=owner)
    page.goto("/history")
    expect(page.locator(".match-row")).to_have_count(5)
    # The browser still believes that it is online, so the page does not try again by itself.
    page.route("**/api/v1/**", lambda route: route.abort())
    page.get_by_role("searchbox").fill("march")
    again = page.get_by_role("button", name="Try again")
    expect(again).to_be_visible()
    page.unroute("**/api/v1/**")
    again.click()
    expect_titles(page, "March")

    page.context.set_offline(True)
    page.get_by_role("searchbox").fill("")
    expect(again).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".match-row")).to_have_count(5)


def test_a_newcomer_sees_where_to_start_and_is_made_no_guest(phone):
    phone.goto("/history")
    expect(phone.get_by_text("No matches yet")).to_be_visible()
    follow(phone, "Leaderboard")
    expect(phone.get_by_text("Nobody is best yet")).to_be_visible()
    follow(phone, "Sign in")
    expect(phone.get_by_label("I have an account")).to_be_checked()
    assert phone.evaluate("localStorage['yaniv:session']") is None
