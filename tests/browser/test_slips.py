"""Slips at the table, and what the scorecard makes of them."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, open_scorecard

# They leave Ana, Ben, Cy and Dee on 20, 24, 19 and 36.
THREE = [(0, 4, 12, 9, 18), (1, 9, 3, 10, 6), (2, 11, 12, 2, 12)]
SMALL = {"viewport": {"width": 360, "height": 640}}


@pytest.fixture
def scorer(live, new_page):
    return open_scorecard(live, new_page, *THREE)


def add_player(scorer, name):
    scorer.choose("Add a player")
    scorer.dialog.get_by_label("Name").fill(name)
    scorer.button("Add").click()


def edit_player(scorer, name, *buttons):
    scorer.choose("Players")
    for label in (name, *buttons):
        scorer.button(label).click()


def penalise(scorer, name, points):
    scorer.choose("Penalty or bonus")
    scorer.dialog.get_by_label(f"Points for {name}").fill(points)
    scorer.button("Save").click()


def test_a_hand_typed_under_the_wrong_caller_is_not_skipped(scorer):
    scorer.tile(1).click()
    scorer.type(3, 8)
    scorer.button("Close").click()

    scorer.enter(0, 4, 12, 9, 7)
    assert scorer.sent()[3] == (0, 4, 12, 9, 7)


def test_a_half_typed_round_is_not_taken_for_the_one_that_is_then_undone(scorer):
    scorer.tile(2).click()
    scorer.type(3, 8)
    scorer.button("Close").click()
    scorer.button("Undo").click()

    scorer.tile(2).click()
    expect(scorer.keypad.locator(".slot b")).to_have_text([""] * 4)


def test_a_correction_that_cannot_stand_keeps_the_keypad_open(scorer):
    scorer.cell(2, 3).click()
    scorer.tap("6", "6")

    scorer.button("Insert before round 2").click()
    expect(scorer.keypad).to_contain_text("No hand can be over 50")


def test_a_refused_correction_is_brought_into_view(scorer):
    scorer.cell(1, 3).click()
    scorer.user.put(
        f"{scorer.path}/rounds/1",
        {
            "caller": 0,
            "hand_totals": [4, 12, 9, 8],
            "version": scorer.user.get(scorer.path)["version"],
        },
    )
    scorer.type(19)

    expect(scorer.question.get_by_role("heading")).to_be_in_viewport()
    expect(scorer.page.locator(".toast")).to_have_count(0)


def test_same_players_are_those_who_ended_up_at_the_table(phone):
    phone.goto("/")
    scorer = Scorer(phone).start("Ana", "Bne", "Oops", "Cy")
    edit_player(scorer, "Bne")
    scorer.dialog.get_by_label("Name").fill("Ben")
    scorer.button("Save").click()
    edit_player(scorer, "Oops", "Remove", "Remove")
    scorer.enter(0, 1, 5, 6)
    add_player(scorer, "Dee")

    phone.get_by_role("link", name="Back").click()
    expect(phone.locator(".recent .chip")).to_have_text(["Same players", "Ana", "Ben", "Cy", "Dee"])
    scorer.button("Same players").click()
    expect(phone.locator(".setup .player")).to_have_text(["Ana", "Ben", "Cy", "Dee"])


def test_a_removed_name_is_in_no_list_until_it_is_added_again(live, new_page):
    scorer = open_scorecard(live, new_page)
    scorer.enter(0, 4, 9, 8, 7)
    add_player(scorer, "Oops")
    add_player(scorer, "Eve")
    scorer.tile(0).click()
    scorer.type(1, 5, 6, 7)
    scorer.key("Sat out").click()
    scorer.type(9)
    edit_player(scorer, "Oops", "Remove", "Remove")

    def expect_no_oops():
        expect(scorer.dialog).to_contain_text("Eve")
        expect(scorer.page.locator("body")).not_to_contain_text("Oops")

    scorer.choose("Players")
    expect_no_oops()
    scorer.button("Close").click()
    for tool in ("Penalty or bonus", "Insert before round 2"):
        scorer.cell(2, 0).click()
        expect_no_oops()
        scorer.button(tool).click()
        expect_no_oops()
        scorer.button("Close").click()
    scorer.cell(2, 1).click()
    scorer.type(15)
    assert scorer.sent()[1] == (0, 1, 15, 6, 7, None, 9)

    add_player(scorer, "oops")
    scorer.expect_totals(0, 24, 14, 14, 24, 18)


def test_a_leaver_is_added_again_on_their_own_total(scorer):
    edit_player(scorer, "Dee", "Leaves the game")
    scorer.enter(0, 1, 5, 6)

    add_player(scorer, "Dee")
    expect(scorer.page.locator(".toast")).to_have_text("Dee is back, on 36")
    scorer.enter(0, 2, 5, 6, 7)
    scorer.expect_totals(20, 34, 31, 43)


def test_a_penalty_takes_no_rounds_number(scorer):
    page = scorer.page
    penalise(scorer, "Ana", "2.5")
    expect(scorer.dialog).to_contain_text("The points for Ana must be a whole number")
    scorer.button("Close").click()
    penalise(scorer, "Ana", "5")
    expect(page.locator("h1")).to_contain_text("Round 4")
    scorer.enter(0, 1, 5, 6, 7)

    expect(page.locator(".sheet tbody th")).to_have_text(["4", "±", "3", "2", "1"])
    expect(page.locator("h1")).to_contain_text("Round 5")
    scorer.expect_verdict("Round 4")
    scorer.cell(4, 1).click()
    expect(scorer.keypad).to_contain_text("Correct round 4")
    scorer.type(15)
    scorer.expect_sent()
    for address, words in [("/history", "4 rounds"), (f"{scorer.path}/changes", "Round 4, Ben")]:
        page.goto(address)
        expect(page.locator("main")).to_contain_text(words)


def test_house_rules_follow_a_change_of_language_offline(new_page):
    page = new_page(service_workers="allow")
    page.goto("/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)

    page.get_by_label("Language").select_option("ja")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    page.locator("[data-key=rules]").click()
    expect(page.locator("dialog .rule b").first).not_to_have_text("Limit")


def test_a_small_phone_shows_what_matters_without_scrolling(new_page):
    page = new_page(**SMALL)
    page.goto("/")
    scorer = Scorer(page).start("Ana", "Ben", "Cy", "Dee", "Eli", "Fay")
    scorer.enter(0, 1, 45, 6, 7, 8, 9)
    scorer.enter(0, 1, 15, 6, 7, 8, 9)
    expect(scorer.tile(1).locator(".tile-distances")).to_have_text("40 to limit")
    scorer.button("Scorecard options").click()
    expect(scorer.dialog.locator(".list .button:visible")).to_have_count(6)
    scorer.button("House rules").click()
    expect(scorer.dialog.locator("summary")).to_be_in_viewport()
    expect(scorer.dialog).not_to_contain_text("Jokers")

    page.goto("/")
    expect(page.locator(".resume")).to_be_visible()
    expect(scorer.button("Start")).to_be_in_viewport(ratio=1)
    start, tabs = (each.bounding_box() for each in (scorer.button("Start"), page.locator(".tabs")))
    assert start["y"] + start["height"] <= tabs["y"]
