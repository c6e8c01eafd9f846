"""The leaderboard, one player's record, and two players head to head."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import (
    expect_titles,
    finished,
    follow,
    on_both_screens,
    open_filters,
)
from tests.browser.support import DESKTOP
from tests.support.play import new_game, new_scorecard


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
    expect(page.locator(".standings tbody bdi")).to_have_text(names)


def figure(page, label):
    return page.locator(f"dt:text-is('{label}') + dd")


@pytest.mark.medium
def test_the_leaderboard_names_a_leader_only_when_it_is_clear(new_page, owner):
    page = new_page(user=owner)
    page.goto("/history")
    follow(page, "Leaderboard")
    expect_order(page, *(row["name"] for row in owner.get("/stats/players")["results"]))
    expect(page.locator(".standings-verdict")).to_contain_text("Too close to call between")
    expect(page.get_by_text("Away for over a year")).to_have_count(3)
    expect(page.locator(".standings .icon")).to_have_count(0)

    for _ in range(12):
        finished(owner, "Again", ("Cy", "Ben", "Ana"))
    page.reload()

    expect(page.locator(".standings-verdict")).to_have_text("Cy is clearly ahead")
    top = owner.get("/stats/players")["results"][0]
    expect(page.locator(".rating-range").first).to_have_accessible_name(
        f"True rating: likely {top['rating_low']} to {top['rating_high']}."
    )
    page.locator(".standings").get_by_role("link", name="Cy").click()
    expect(page.locator(".profile-luck")).to_contain_text(
        "Won 13 of 14. An equal player would have won about 4.8 at those tables."
    )


def test_a_desktop_shows_five_columns_and_bots_in_its_own_language(new_page, owner):
    finished(owner, "Long name", ("Ana", "W" * 40))
    owner.post(f"{new_game(owner, bots=['weak'])[0]}/resign")
    page = new_page(DESKTOP, owner, locale="ja")
    page.goto("/stats")
    expect(page.get_by_role("columnheader")).to_have_count(5)
    expect(page.get_by_role("columnheader").last).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".standings")).to_contain_text("よわいCPU")
    page.goto("/history")
    expect(page.locator(".match-player.won").first).to_contain_text("よわいCPU")


@on_both_screens
def test_a_record_leads_to_a_head_to_head_and_on_to_its_matches(new_page, device, owner):
    page = new_page(device, owner)
    page.goto("/stats")
    page.locator(".standings").get_by_role("link", name="Ben").click()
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
