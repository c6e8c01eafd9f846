"""Who is who in my own history."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import expect_titles, follow, open_filters, press
from tests.browser.support import SMALLEST, assert_accessible
from tests.scoring.history.arrange import claim, finished
from tests.support.play import new_scorecard


@pytest.mark.medium
def test_namesakes_are_told_apart_merged_and_split_again_and_a_match_is_let_go(live, new_page):
    ana = live.guest("Ana")
    for title, name in (("Home", "O'Brien"), ("Away", "O’Brien")):
        claim(live.guest(name), finished(ana, name, "Mohammed", title=title), 0)
    page = new_page(SMALLEST, ana)
    page.goto("/stats")
    names = page.locator(".standings tbody bdi")
    expect(names).to_have_count(3)
    expect(names.filter(has_text="Brien (2)")).to_have_count(1)
    cut = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
    assert page.locator("bdi:text-is('Mohammed')").evaluate_all(cut) == 0

    press(page, "Someone listed twice?")
    for title in ("Home", "Away"):
        expect(page.get_by_role("dialog")).to_contain_text(f"1 match: {title}")
    assert_accessible(page)
    second = page.get_by_label("Is the same person as")
    suggested = second.input_value()
    second.select_option(label="Mohammed")
    press(page, "Merge them")
    expect(page.locator(".error")).to_contain_text("have played in the same match")
    second.select_option(suggested)
    page.get_by_role("button", name="Merge them").dblclick()
    expect(names).to_have_count(2)
    assert len(ana.get("/stats/merges")["results"]) == 1

    press(page, "Someone listed twice?")
    page.get_by_role("button", name="Split").click()
    expect(names).to_have_count(3)

    page.goto("/history")
    page.get_by_role("link", name="Away").click()
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("O’Brien keeps it.")
    press(page, "Remove")
    expect_titles(page, "Home")

    watched = finished(ana, "Ana", "Ben", title="Watched")
    live.guest("Cy").post("/scorecards/join", {"code": watched["codes"]["viewer"]})
    page.goto(f"/matches/{watched['id']}")
    press(page, "Delete")
    expect(page.get_by_role("dialog")).to_contain_text("Cy would lose it too")
    press(page, "Delete it for everyone")
    expect_titles(page, "Home")


def test_the_filters_know_everyone_once_and_outlast_a_reload(live, new_page):
    ana = live.guest("Ana")
    claim(ana, finished(ana, "Ana", "Ben", title="New", played_at="2025-01-01T12:00Z"), 0)
    finished(ana, "ANA", "Ben", title="Eve", played_at="2024-12-31T12:00Z")
    new_scorecard(ana, ("Ana", "Zoe"), title="Unfinished")
    page = new_page(user=ana, timezone_id="UTC")
    page.clock.set_fixed_time("2025-01-31T12:00Z")
    page.goto("/history")
    open_filters(page)
    expect(page.get_by_label("Winner").locator("option")).to_have_text(
        ["Anyone", "Ana (you)", "Ben", "Zoe"]
    )
    press(page, "Last month")
    expect_titles(page, "Eve")

    page.locator(".match-row").click()
    expect(page.locator(".match-banner")).to_be_visible()
    page.reload()
    follow(page, "Back")
    expect_titles(page, "Eve")
    assert page.url.endswith("?since=2024-12-01&until=2024-12-31")

    page.locator(".match-row").click()
    follow(page, "Who’s best here?")
    expect(page.locator(".filter-chips button")).to_have_text(["With Ana (you)", "With Ben"])
    expect(page.get_by_label("Player", exact=True).locator("option")).to_have_count(4)
