"""The leaderboard, one player's record, and two players head to head."""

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
from tests.browser.support import DESKTOP
from tests.support.play import new_scorecard


@pytest.fixture
def owner(live):
    owner = live.guest("Dee")
    finished(owner, "First", ("Ana", "Ben"), played_at="2024-01-01T12:00Z")
    finished(owner, "Second", ("Cy", "Ben", "Ana"), played_at="2024-02-01T12:00Z")
    finished(owner, "Third", ("Ben", "Ana"), played_at="2024-03-01T12:00Z")
    finished(owner, "Fourth", ("Ben", "Cy"), played_at="2024-04-01T12:00Z")
    new_scorecard(owner, rounds=[(0, [1, 2, 3])], title="Unfinished")
    return owner


def expect_order(page, *names):
    expect(page.locator(".leaders tbody bdi")).to_have_text(names)


def figure(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


@on_both_screens
def test_the_leaderboard_sorts_by_any_column(new_page, device, owner):
    page = new_page(device, owner)
    page.goto("/history")
    follow(page, "Leaderboard")
    expect_order(page, *(row["name"] for row in owner.get("/stats/players")["results"]))
    expect(page.get_by_text("From 4 finished matches")).to_be_visible()

    press(page, "Average place")
    expect(page.locator(".leaders .sorted")).to_have_text(["1.50", "1.50", "2.00"])
    press(page, "Matches")
    expect_order(page, "Ben", "Ana", "Cy")
    press(page, "Matches")
    page.reload()
    expect_order(page, "Cy", "Ana", "Ben")
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Matches")


def test_a_desktop_shows_every_column_at_once(new_page, owner):
    finished(owner, "Long name", ("Ana", "W" * 40))
    page = new_page(DESKTOP, owner)
    page.goto("/stats")
    expect(page.get_by_role("button", name="Recent form")).to_be_in_viewport(ratio=0.99)


@on_both_screens
def test_a_record_leads_to_a_head_to_head_and_on_to_its_matches(new_page, device, owner):
    page = new_page(device, owner)
    page.goto("/stats")
    page.locator(".leaders").get_by_role("link", name="Ben").click()
    expect(figure(page, "Matches")).to_have_text("4")
    expect(figure(page, "Win rate")).to_have_text("50%")
    expect(figure(page, "Best streak")).to_have_text("2 Now 2")
    expect(page.locator(".form-mark")).to_have_text(["1", "1", "2", "2"])

    page.get_by_label("Against").focus()
    page.get_by_label("Against").select_option(label="Ana")
    expect(page.locator(".duel-side")).to_have_text(["Ben2", "Ana1"])
    expect(page.get_by_label("Against")).to_be_focused()
    follow(page, "See their matches")
    expect_titles(page, "Third", "Second", "First")


def test_statistics_follow_the_filters_and_say_who_they_leave_out(new_page, owner):
    page = new_page(user=owner)
    page.goto("/stats?a=ana")
    open_filters(page)
    page.get_by_label("From", exact=True).fill("2024-03-01")
    expect(figure(page, "Matches")).to_have_text("1")
    page.get_by_label("From", exact=True).fill("2024-04-01")
    expect(page.locator(".notice")).to_contain_text("in none of these matches")
    expect_order(page, "Ben", "Cy")
