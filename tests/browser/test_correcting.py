"""Putting a scorecard right."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import open_scorecard
from tests.browser.support import assert_accessible

SIX_ROUNDS = [
    (0, 4, 12, 9),
    (1, 20, 3, 8),
    (2, 7, 11, 2),
    (0, 1, 6, 14),
    (1, 9, 5, 13),
    (2, 14, 8, 0),
]


@pytest.fixture
def scorer(live, new_page):
    return open_scorecard(live, new_page, *SIX_ROUNDS, names=("Ana", "Ben", "Cy"))


@pytest.mark.medium
def test_rounds_are_corrected_undone_put_back_inserted_and_deleted(scorer):
    scorer.expect_totals(25, 37, 44)
    scorer.cell(2, seat=0).click()
    expect(scorer.keypad.locator(".slot > b")).to_have_text(["20", "3", "8"])
    scorer.tap("2")
    expect(scorer.keypad.locator(".movement")).to_have_text(["25 → 32", "37 → 70"])
    scorer.tap("Save")
    scorer.expect_totals(32, 70, 44)
    expect(scorer.cell(2, seat=1)).to_contain_text("Assaf +33")
    assert scorer.sent() == [SIX_ROUNDS[0], (1, 2, 3, 8), *SIX_ROUNDS[2:]]
    scorer.page.locator(".toast").get_by_role("button", name="Undo").click()
    scorer.expect_totals(25, 37, 44)
    scorer.expect_sent()

    scorer.verdict.get_by_role("button", name="Undo").click()
    scorer.expect_totals(36, 29, 44)
    scorer.button("Put it back").click()
    scorer.expect_totals(25, 37, 44)
    assert scorer.sent() == SIX_ROUNDS

    scorer.cell(2, seat=0).click()
    scorer.button("Insert before round 2").click()
    scorer.button("Ana").click()
    scorer.type(1, 2, 3)
    assert scorer.sent() == [SIX_ROUNDS[0], (0, 1, 2, 3), *SIX_ROUNDS[1:]]

    scorer.cell(1, seat=0).click()
    scorer.button("Delete round 1").click()
    scorer.button("Cancel").click()
    assert len(scorer.stored()) == 7
    scorer.button("Delete round 1").click()
    scorer.button("Delete").click()
    assert scorer.sent() == [(0, 1, 2, 3), *SIX_ROUNDS[1:]]

    # A correction that puts someone out keeps their later hands.
    for number in (1, 2):
        scorer.cell(number, seat=2).click()
        scorer.type(45)
        scorer.expect_sent()
    expect(scorer.cell(5, seat=2)).to_contain_text("Not counted")
    expect(scorer.page.locator("ul.notice")).to_contain_text("Cy")
    assert scorer.sent()[4] == SIX_ROUNDS[4]


@pytest.mark.medium
def test_a_game_has_its_rules_and_title_changed_and_is_finished_reopened_and_deleted(scorer):
    page = scorer.page
    scorer.choose("House rules")
    call = page.get_by_role("textbox", name="Highest call")
    call.fill("4")
    scorer.button("Use these rules").click()
    expect(scorer.dialog.get_by_role("alert")).to_have_text(
        "Ben called on 5 in round 5, so the highest call cannot be 4."
    )
    call.fill("5")
    page.get_by_role("textbox", name="Limit", exact=True).fill("200")
    scorer.button("Use these rules").click()
    expect(scorer.dialog.locator(".effects li")).to_have_text(["Ana25 → 50"])
    keep = page.get_by_role("switch", name="Keep this halving: 50 drops to 25")
    keep.check()
    expect(scorer.dialog.locator(".effects li")).to_have_count(0)
    keep.uncheck()
    scorer.button("Change it").click()
    scorer.expect_totals(50, 37, 44)

    scorer.choose("Title, note and date")
    page.get_by_label("Title", exact=True).fill("<i>Beach</i>")
    scorer.button("Save").click()
    expect(page).to_have_title("<i>Beach</i> · Yaniv")

    scorer.choose("Finish now")
    scorer.button("Finish now").click()
    expect(page.get_by_role("heading", name="Ben wins!")).to_be_visible()
    scorer.expect_sent()
    scorer.button("Reopen the game").click()
    scorer.expect_totals(50, 37, 44)
    scorer.expect_sent()

    scorer.choose("Delete this scorecard")
    scorer.button("Delete").click()
    expect(page.locator(".setup")).to_be_visible()
    expect(page.locator(".resume")).to_have_count(0)
    scorer.user.get(scorer.path, expect=404)


@pytest.mark.medium
def test_players_join_late_change_their_names_and_places_and_leave(scorer):
    page = scorer.page
    scorer.choose("Add a player")
    page.get_by_label("Name", exact=True).fill("Dee")
    scorer.button("Add").click()
    scorer.expect_totals(25, 37, 44, 44)

    scorer.choose("Players")
    scorer.button("Dee").click()
    page.get_by_label("Name", exact=True).fill("Dina")
    page.get_by_label("Starting total").fill("３０")
    scorer.button("Save").click()
    expect(scorer.dialog).to_contain_text("Dee44 → 30")
    scorer.button("Change it").click()
    expect(scorer.tile(3)).to_contain_text("Dina")

    scorer.choose("Players")
    scorer.button("Ben").click()
    scorer.button("Leaves the game").click()
    expect(scorer.tile(1)).to_contain_text("Left")
    scorer.enter(0, 1, 2, 3)
    scorer.expect_totals(25, 37, 46, 33)

    scorer.choose("Add a player")
    page.get_by_label("Name", exact=True).fill("Oops")
    scorer.button("Add").click()
    scorer.expect_sent()
    scorer.choose("Players")
    scorer.button("Oops").click()
    scorer.button("Remove").click()
    scorer.button("Remove").click()
    scorer.expect_sent()

    names = page.locator(".tile bdi")
    scorer.choose("Players")
    scorer.button("Move Dina").drag_to(scorer.button("Move Ana"))
    expect(names).to_have_text(["Dina", "Ana", "Ben", "Cy"])
    scorer.expect_sent()
    scorer.button("Move Ana").focus()
    for _ in range(2):
        page.keyboard.press("ArrowDown")
    assert_accessible(page)
    scorer.button("Close").click()
    expect(names).to_have_text(["Dina", "Ben", "Cy", "Ana"])
    page.keyboard.type("1")
    scorer.type(1, 2, 3)
    assert scorer.sent()[-1] == (3, 3, None, 2, 1)
    assert scorer.user.get(scorer.path)["seating"] == [3, 1, 2, 0]
