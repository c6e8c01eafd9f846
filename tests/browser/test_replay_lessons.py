"""A mistake's lesson in a replay: it hides no hand, folds away, and says whom it is about."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import HIDDEN_CARDS, played_online, press
from tests.browser.learner import ended_by_a_rash_call
from tests.browser.support import DESKTOP, PHONE, SIDEWAYS, SMALLEST, assert_accessible

NAMES = ("Ana", "Ben", "W" * 40, *"DEFGHIJ")


def open_rash_call(page, game):
    page.goto(f"/matches/{game['id']}/replay?round=1&move=2")
    return page.locator(".lesson:visible")


def assert_every_hand_shows(page):
    assert page.evaluate(HIDDEN_CARDS) == []
    expect(page.locator(".replay-buttons")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("seats", [2, 4, pytest.param(5, marks=pytest.mark.medium), 10])
def test_every_hand_shows_beside_a_lesson_that_names_its_player_and_folds(live, new_page, seats):
    people = [live.guest(name) for name in NAMES[:seats]]
    game, page = ended_by_a_rash_call(*people), new_page(PHONE, people[0])
    lesson = open_rash_call(page, game)
    heading, verdict = lesson.locator("summary"), page.locator(".verdict strong")
    expect(heading).to_contain_text("Ben")
    expect(lesson).to_contain_text("Advice to Ben:")
    expect(lesson).to_contain_text("Ana holds 2 cards, and could catch you.")
    expect(page.locator(".replay-seat [data-card]")).to_have_count(5 * seats - 3)
    assert_accessible(page)

    for device in (PHONE, SIDEWAYS, SMALLEST, DESKTOP):
        page.set_viewport_size(device["viewport"])
        assert_every_hand_shows(page)
        lesson.locator("li").last.scroll_into_view_if_needed()
        expect(heading).to_be_in_viewport(ratio=0.9)
        heading.click()
        expect(lesson.get_by_role("table")).to_be_hidden()
        expect(verdict).to_be_in_viewport()
        assert_every_hand_shows(page)
        heading.press("Space")
        expect(lesson.get_by_role("table")).to_be_visible()


def test_a_folded_lesson_stays_so_until_the_next_mistake_is_asked_for(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    page = new_page(PHONE, ben)
    lesson = open_rash_call(page, ended_by_a_rash_call(ana, ben))
    lesson.locator("summary").click()
    press(page, "Previous move")
    press(page, "Next move")
    expect(lesson).not_to_have_attribute("open", "")

    press(page, "Next mistake")

    expect(lesson.get_by_role("table")).to_be_visible()
    expect(lesson).not_to_contain_text("Advice to")


def test_trying_someone_elses_move_again_says_whom_the_advice_is_for(live, new_page):
    ana = live.guest("Ana")
    page = new_page(PHONE, ana)
    open_rash_call(page, ended_by_a_rash_call(ana, live.guest("Ben")))
    page.get_by_role("link", name="Try again").click()

    press(page, "Show the best move")

    expect(page.get_by_role("dialog")).to_contain_text("Advice to Ben:")


def test_grades_that_arrive_leave_the_scroll_and_the_focus_alone(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    page, held = new_page(SIDEWAYS, ben), []
    page.route("**/review?seat=0", lambda route: held.append(route))
    with page.expect_request("**/review?seat=0"):
        lesson = open_rash_call(page, ended_by_a_rash_call(ana, ben))
    story = page.locator(".replay-story")
    lesson.locator("summary").focus()
    story.evaluate("story => story.scrollTop = 60")

    held[0].continue_()

    expect(page.locator(".replay-moves .grade-sign")).to_have_count(2)
    expect(lesson.locator("summary")).to_be_focused()
    expect(story).to_have_js_property("scrollTop", 60)


@pytest.mark.parametrize("device", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_no_step_of_a_game_of_five_hides_a_hand(live, new_page, device):
    people = [live.guest(name) for name in NAMES[:5]]
    game = played_online(*people, rules={"limit": 50, "yaniv_max": 15})
    page = new_page(device, people[0])
    with page.expect_response(
        lambda answer: answer.url.endswith("seat=4") and answer.status == 200
    ):
        page.goto(f"/matches/{game['id']}/replay")

    lessons = 0
    for _step in (step for played in game["rounds"] for step in played["steps"]):
        assert page.evaluate(HIDDEN_CARDS) == [], page.get_by_role("slider").input_value()
        lessons += page.locator(".lesson:visible").count()
        page.keyboard.press("ArrowRight")
    assert lessons
