"""Two phones score one game. B is the browser, and A the API: no round is lost or doubled."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import open_scorecard
from tests.browser.support import assert_accessible
from tests.support.server import eventually

THREE = [(0, 4, 12, 25, 18), (1, 9, 3, 25, 6), (2, 7, 11, 2, 14)]
X, Y = (0, 1, 5, 6, 7), (0, 2, 8, 9, 10)


class Api:
    def __init__(self, scorer):
        self.user, self.path = scorer.user, scorer.path

    def round_id(self, number):
        return self.user.get(self.path)["rounds"][number - 1]["id"]

    def enter(self, caller, *hands, **fields):
        self.user.post(f"{self.path}/rounds", {"caller": caller, "hand_totals": hands, **fields})

    def correct(self, number, caller, *hands):
        address = f"{self.path}/rounds/by-id/{self.round_id(number)}"
        self.user.put(address, {"caller": caller, "hand_totals": hands})

    def change(self, **fields):
        return self.user.patch(self.path, fields)


@pytest.fixture
def b(live, new_page):
    return open_scorecard(live, new_page, *THREE)


@pytest.fixture
def a(b):
    return Api(b)


def test_undoing_my_copy_of_a_round_leaves_theirs(a, b):
    b.set_offline()
    b.enter(*X)
    a.enter(*X)
    b.button("Undo").click()
    b.set_offline(False)

    assert b.sent() == [*THREE, X]
    b.expect_totals(16, 28, 31, 45)


def test_correcting_my_copy_of_a_round_does_not_overwrite_theirs(a, b):
    b.set_offline()
    b.enter(*X)
    a.enter(*X)
    b.cell(4, seat=1).click()
    b.type(15)
    b.set_offline(False)

    expect(b.question.locator(".differs")).to_have_text(["Ben 5", "Ben 15"])
    assert b.stored() == [*THREE, X]

    a.enter(*Y, before=a.round_id(2))
    expect(b.page.locator(".sheet tbody tr")).to_have_count(5)
    b.settle("Mine")
    assert b.sent() == [THREE[0], Y, *THREE[1:], (0, 1, 15, 6, 7)]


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
    assert b.sent()[:3] == [X, (0, 4, 12, 25, 19), X]


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [("PATCH", "/players/1", {"left": True}), ("POST", "/players", {"name": "Eli"})],
    ids=["a departure", "a late join"],
)
def test_undo_and_put_it_back_leave_the_sheet_as_it_was(a, b, method, route, body):
    before = a.user.call(method, a.path + route, body)
    expect(b.page.locator(".board")).to_contain_text("Eli" if method == "POST" else "Left")

    b.button("Undo").click()
    assert len(b.sent()) == 2
    b.button("Put it back").click()
    b.expect_sent()

    after = a.user.get(a.path)
    assert (after["rounds"], after["players"]) == (before["rounds"], before["players"])


def test_two_lists_of_rounds_are_shown_side_by_side_and_settled_together(a, b):
    b.set_offline()
    b.enter(*X)
    b.enter(*Y)
    a.enter(*Y)
    b.set_offline(False)

    x, y = "Ana Called 1Ben 5Cy 6Dee 7", "Ana Called 2Ben 8Cy 9Dee 10"
    expect(b.question.locator("tbody tr:first-child td")).to_have_text(["–", x, y, y])
    assert_accessible(b.page)
    b.settle(None, None)
    assert b.sent() == [*THREE, X, Y]


def test_reopening_lets_in_the_rounds_that_waited(a, b):
    b.set_offline()
    b.enter(*X)
    b.enter(*Y)
    a.change(stopped=True)
    b.set_offline(False)

    b.question.get_by_role("button", name="Reopen the game").click()
    assert b.sent() == [*THREE, X, Y]


def test_a_typo_that_ends_the_game_offline_can_be_put_right(a, b):
    a.change(rules={"ending": "first_out", "limit": 60})
    expect(b.page.locator("h1")).to_contain_text("Limit 60")
    b.set_offline()
    b.enter(*X)
    b.enter(*Y)
    b.cell(4, seat=3).click()
    b.type(47)
    expect(b.question).to_contain_text("Round 5 was not saved")
    b.set_offline(False)
    expect(b.page.locator(".provisional")).to_have_count(0)

    b.cell(4, seat=3).click()
    b.type(7)
    assert b.sent() == [*THREE, X, Y]


def test_the_hands_that_another_phone_has_just_saved_are_asked_about(a, b):
    a.enter(*X)
    b.expect_totals(16, 28, 31, 45)
    b.enter(*X)
    expect(b.question).to_contain_text("Round 4 already has these same hands")
    b.button("Count it once").click()
    assert b.sent() == [*THREE, X]

    b.enter(*X)
    b.button("Two rounds").click()
    assert b.sent() == [*THREE, X, X]


def test_a_form_left_open_sends_only_what_was_changed_in_it(a, b):
    b.choose("House rules")
    a.change(rules={"limit": 200, "reductions": [{"at": 50, "to": 25}]})
    b.page.get_by_role("switch", name="Slapdown").check()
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
    assert (view["rules"]["limit"], view["rules"]["slapdown"]) == (200, True)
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


@pytest.mark.parametrize(("keep", "total"), [(True, 25), (False, 50)])
def test_raising_the_limit_shows_what_moves_and_offers_to_keep_a_halving(b, keep, total):
    b.choose("House rules")
    b.page.get_by_role("textbox", name="Limit", exact=True).fill("200")
    b.button("Use these rules").click()
    expect(b.dialog.locator(".effects li")).to_have_text(["Cy25 → 50"])
    b.page.get_by_role("switch", name="Keep this halving: 50 drops to 25").set_checked(keep)
    expect(b.dialog.locator(".effects li")).to_have_count(0 if keep else 1)
    b.button("Change it").click()

    b.expect_sent()
    b.expect_totals(16, 23, total, 38)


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


def test_a_deleted_scorecard_says_so_and_its_waiting_rounds_can_be_kept(a, b):
    b.set_offline()
    b.enter(*X)
    a.user.delete(a.path)
    b.set_offline(False)

    expect(b.question).to_contain_text("This scorecard is gone")
    b.button("Keep my own copy").click()
    expect(b.question).to_have_count(0)
    [copy] = eventually(lambda: a.user.get("/matches")["results"])
    assert b.open(copy).sent() == [*THREE, X]
