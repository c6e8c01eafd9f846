"""The keypad."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, make_scorecard
from tests.browser.support import stop_the_clock

COUNT_TAPS = "taps = 0; addEventListener('pointerdown', () => taps++, true)"


@pytest.mark.medium
def test_a_round_of_four_takes_twelve_taps_and_the_next_ones_survive_slips(scorer):
    page, alert = scorer.page, scorer.keypad.get_by_role("alert")
    page.evaluate(COUNT_TAPS)
    keys = ["4", "Next", "1", "2", "Next", "2", "5", "Next", "1", "8", "Save"]
    for target in [scorer.tile(0), *map(scorer.key, keys)]:
        expect(target).to_be_in_viewport(ratio=1)
        target.tap()
    scorer.expect_totals(0, 12, 25, 18)
    assert scorer.sent() == [(0, 4, 12, 25, 18)]
    assert page.evaluate("[taps, scrollY]") == [12, 0]

    # A call that is too high names the rule, and a blank is never taken for zero.
    scorer.tile(0).click()
    scorer.type(7)
    expect(alert).to_contain_text("“Highest call” rule is 5")
    scorer.button("Allow 7").click()
    scorer.tap("Next")
    expect(alert).to_contain_text("Type a hand for Ben")
    scorer.type(51)
    expect(alert).to_have_text("No hand can be over 50.")
    scorer.tap("+10, for a ten or a face card", "4", "Plus", "9", "Erase", "5")
    expect(scorer.keypad.locator("output")).to_have_text("19")
    expect(scorer.keypad).to_contain_text("10+4+5")

    # What is half entered survives a reload, and closing the keypad.
    scorer.tap("Next", "Sat out", "1", "0", "Plus")
    page.reload()
    scorer.tap("5")
    scorer.button("Close").click()
    scorer.tile(0).click()
    scorer.tap("Save")
    assert scorer.sent()[1] == (0, 7, 19, None, 15)

    scorer.button("Nobody called").click()
    scorer.type(9, 8, 7, 6)
    scorer.expect_totals(9, 39, 32, 39)
    scorer.expect_verdict("No call", "Dee starts")


@pytest.mark.parametrize(("players", "locale"), [(2, "en"), (5, "he"), (8, "ja"), (16, "en")])
def test_the_whole_keypad_fits_a_small_phone_with_large_keys(live, new_page, players, locale):
    ana = live.guest("Ana")
    names = [f"A rather long name {seat}" for seat in range(players)]
    scorer = Scorer(new_page(user=ana, locale=locale)).open(make_scorecard(ana, names=names))
    scorer.tile(1).click()

    boxes = scorer.keypad.locator("button").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > players + 15
    assert all(box["left"] >= 0 and box["right"] <= 360 for box in boxes)
    assert all(box["top"] >= 0 and box["bottom"] <= 640 for box in boxes)
    assert all(min(box["width"], box["height"]) >= 48 for box in boxes)
    assert scorer.keypad.evaluate("each => each.scrollHeight <= each.clientHeight")


def test_the_verdict_and_six_totals_fit_a_small_phone(live, new_page):
    ana = live.guest("Ana")
    scorecard = make_scorecard(ana, (0, 4, 3, 50, 9, 9, 9), names="ABCDEF")
    scorer = Scorer(new_page(user=ana)).open(scorecard)
    for part in [scorer.verdict, scorer.button("Undo"), *map(scorer.tile, range(6))]:
        expect(part).to_be_in_viewport(ratio=1)


def test_a_hardware_keyboard_does_it_all_even_with_full_width_digits(scorer):
    page = scorer.page
    devtools = page.context.new_cdp_session(page)
    for key in "２４":
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
    page.keyboard.press("Enter")
    for key in "１０＋５":
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "text": key})
    page.keyboard.type("\n19")
    for key in ("Backspace", "8", "Enter", "6", "Enter"):
        page.keyboard.press(key)
    scorer.expect_totals(6, 0, 15, 18)


def test_a_double_tap_on_save_scores_once_and_opens_nothing(scorer):
    scorer.tile(0).click()
    scorer.page.keyboard.type("4\n12\n25\n18")
    stop_the_clock(scorer.page)
    scorer.key("Save").dblclick(position={"x": 20, "y": 10})
    scorer.expect_sent()
    expect(scorer.keypad).to_be_hidden()
    assert scorer.stored() == [(0, 4, 12, 25, 18)]
