"""Forms and the keypad stay open while another phone writes. B is the browser, and A the API."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import REDRAW_AT_EVERY_PRESS, open_scorecard
from tests.support.other_phone import OtherPhone

THREE = [(0, 4, 12, 25, 18), (1, 9, 3, 25, 6), (2, 7, 11, 2, 14)]
X, Y = (0, 1, 5, 6, 7), (0, 2, 8, 9, 10)


@pytest.fixture
def b(live, new_page):
    return open_scorecard(live, new_page, *THREE)


@pytest.fixture
def a(b):
    return OtherPhone(b.user, b.path)


def test_a_correction_follows_its_round_past_an_insert_and_asks_about_a_rival_one(a, b):
    b.cell(3, seat=0).click()
    a.enter(*X, before=a.round_id(2))
    expect(b.keypad.get_by_role("heading")).to_have_text("Correct round 4")
    b.type(8)
    assert b.sent() == [THREE[0], X, THREE[1], (2, 8, 11, 2, 14)]

    b.cell(1, seat=3).click()
    a.correct(1, *Y)
    b.type(19)
    expect(b.question).to_contain_text("Another phone has changed this round")
    a.enter(*X, before=a.round_id(1))
    expect(b.question).to_contain_text("Round 2 was not saved")
    b.button("Use mine instead").click()
    assert b.sent()[:3] == [X, (0, 2, 8, 9, 19), X]


def test_a_click_counts_once_though_its_button_is_redrawn_under_it(b):
    b.page.evaluate(REDRAW_AT_EVERY_PRESS)
    b.tile(0).click(delay=50)
    for key in ("1", "Next", "5", "Next", "6", "Next", "7", "Save"):
        b.key(key).click(delay=50)
    assert b.sent() == [*THREE, X]


def test_a_form_left_open_sends_only_what_was_changed_in_it(a, b):
    b.choose("House rules")
    a.change(rules={"limit": 200, "reductions": [{"at": 50, "to": 25}]})
    b.show_more()
    b.page.get_by_role("switch", name="Assaf adds the hand").uncheck()
    b.button("Use these rules").click()
    b.choose("Title, note and date")
    a.change(note="Theirs")
    b.page.get_by_label("Title", exact=True).fill("Mine")
    b.button("Save").click()
    b.choose("Players")
    b.button("Ben").click()
    a.user.patch(f"{a.path}/players/1", {"starting_total": 5})
    b.page.get_by_label("Name", exact=True).fill("Benny")
    b.button("Save").click()
    b.expect_sent()

    view = a.user.get(a.path)
    assert (view["rules"]["limit"], view["rules"]["assaf_adds_hand"]) == (200, False)
    assert (view["title"], view["note"]) == ("Mine", "Theirs")
    assert (view["players"][1]["name"], view["players"][1]["starting_total"]) == ("Benny", 5)


def test_an_inserted_round_asks_who_called_and_keeps_a_half_typed_one(b):
    b.tile(0).click()
    b.type(1, 5)
    b.button("Close").click()

    b.cell(2, seat=0).click()
    b.button("Insert before round 2").click()
    b.button("Ana").click()
    b.type(4, 3, 9, 9)
    expect(b.cell(2, seat=0)).to_contain_text("Assaf +34")

    b.tile(0).click()
    expect(b.keypad.locator(".slot > b")).to_have_text(["1", "5", "", ""])


def test_raising_the_limit_can_keep_a_halving(b):
    b.choose("House rules")
    b.page.get_by_role("textbox", name="Limit", exact=True).fill("200")
    b.button("Use these rules").click()
    b.page.get_by_role("switch", name="Keep this halving: 50 drops to 25").check()
    b.button("Change it").click()

    b.expect_sent()
    b.expect_totals(16, 23, 25, 38)


def test_the_keypad_follows_a_late_player_who_comes_and_goes(a, b):
    b.tile(0).click()
    a.user.post(f"{a.path}/players", {"name": "Eli"})
    expect(b.keypad.locator(".slot")).to_have_count(5)
    b.type(*X[1:])
    b.tap("3")
    a.user.delete(f"{a.path}/players/4")
    expect(b.keypad.locator(".slot")).to_have_count(4)
    b.tap("Save")

    assert b.sent() == [*THREE, X]
