"""Putting a scorecard right."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import open_scorecard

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


def test_correcting_round_2_of_6_rescores_the_rest_and_can_be_undone(scorer):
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


def test_a_correction_that_puts_someone_out_keeps_their_later_hands(live, new_page):
    rounds = [(0, 1, 45, 9), (0, 1, 45, 9), (0, 1, 2, 9), (0, 1, 3, 9)]
    scorer = open_scorecard(live, new_page, *rounds, names=("Ana", "Ben", "Cy"))
    scorer.cell(3, seat=1).click()
    scorer.type(20)
    expect(scorer.cell(4, seat=1)).to_contain_text("Not counted")
    expect(scorer.page.locator("ul.notice")).to_contain_text("Ben")
    assert scorer.sent()[3] == rounds[3]


def test_undo_takes_back_the_last_round_and_can_put_it_back(scorer):
    scorer.button("Undo").click()
    scorer.expect_totals(36, 29, 44)
    assert scorer.sent() == SIX_ROUNDS[:5]
    scorer.button("Put it back").click()
    scorer.expect_totals(25, 37, 44)
    assert scorer.sent() == SIX_ROUNDS


def test_a_forgotten_round_goes_in_and_deleting_one_asks_first(scorer):
    scorer.cell(2, seat=0).click()
    scorer.button("Insert before round 2").click()
    scorer.button("Ana").click()
    scorer.type(1, 2, 3)
    expect(scorer.keypad).to_be_hidden()
    assert scorer.sent() == [SIX_ROUNDS[0], (0, 1, 2, 3), *SIX_ROUNDS[1:]]

    scorer.cell(1, seat=0).click()
    scorer.button("Delete round 1").click()
    scorer.button("Cancel").click()
    assert len(scorer.stored()) == 7
    scorer.button("Delete round 1").click()
    scorer.button("Delete").click()
    expect(scorer.keypad).to_be_hidden()
    assert scorer.sent() == [(0, 1, 2, 3), *SIX_ROUNDS[1:]]


def test_rules_are_corrected_unless_a_round_forbids_it(scorer):
    scorer.choose("House rules")
    call = scorer.page.get_by_role("textbox", name="Highest call")
    call.fill("4")
    scorer.button("Use these rules").click()
    expect(scorer.dialog.get_by_role("alert")).to_have_text(
        "Ben called on 5 in round 5, so the highest call cannot be 4."
    )
    call.fill("5")
    scorer.page.get_by_role("switch", name="Halving").uncheck()
    scorer.button("Use these rules").click()
    scorer.button("Change it").click()
    scorer.expect_totals(50, 37, 44)


def test_players_join_late_change_their_names_and_leave(scorer):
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


def test_a_game_is_titled_finished_early_reopened_and_deleted(scorer):
    page = scorer.page
    scorer.choose("Title, note and date")
    page.get_by_label("Title", exact=True).fill("<i>Beach</i>")
    scorer.button("Save").click()
    expect(page).to_have_title("<i>Beach</i> · Yaniv")

    scorer.choose("Finish now")
    scorer.button("Finish now").click()
    expect(page.get_by_role("heading", name="Ana wins!")).to_be_visible()
    scorer.button("Reopen the game").click()
    scorer.expect_totals(25, 37, 44)

    scorer.choose("Delete this scorecard")
    scorer.button("Delete").click()
    expect(page.locator(".setup")).to_be_visible()
    expect(page.locator(".resume")).to_have_count(0)
    scorer.user.get(scorer.path, expect=404)
