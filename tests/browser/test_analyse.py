"""Asking what should have been done, at a table with real cards."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.historian import follow, press
from tests.browser.learner import Learner, percent
from tests.browser.scorer import open_scorecard
from tests.browser.support import DESKTOP


def choose(page, place, *cards):
    page.get_by_role("button", name=f"{place}:").click()
    for card in cards:
        page.locator(f".picker button:has([data-card='{card}'])").click(force=True)
    press(page, "Done")


def expect_answer(page, analysis):
    expect(page.locator(".analyse-result:not([aria-busy]) .analyse-best")).to_be_visible()
    rows = page.locator(".analyse-moves tbody tr")
    expect(rows).to_have_count(len(analysis["moves"]))
    for place, move in enumerate(analysis["moves"][:3]):
        Learner(page).expect_move(rows.nth(place), move)
        expect(rows.nth(place).locator("b")).to_have_text(percent(move["win_chance"]))


def test_a_position_is_tapped_in_with_no_account_and_its_link_settles_the_argument(
    live, phone, new_page
):
    phone.goto("/rules")
    follow(phone, "What should I have done?")
    choose(phone, "Your hand", "AD", "KS", "3S", "KS")
    # The ace is in the hand, so it cannot lie on the table too.
    choose(phone, "Last discard", "AD", "9H")
    for _ in range(3):
        press(phone, "Fewer cards: Rival 1")
    press(phone, "Add a rival")
    phone.get_by_text("Totals, seen cards and rules").click()
    choose(phone, "Known cards: Rival 1", "AC")
    choose(phone, "Earlier discards", "JK")
    phone.get_by_label("Total: Rival 2").fill(" １２０ ")
    phone.get_by_label("200", exact=True).check()

    analysis = live.post(
        "/analyse",
        {
            "rules": {"limit": 200},
            "hand": ["AD", "3S"],
            "discard": ["9H"],
            "rivals": [{"card_count": 2, "known_cards": ["AC"]}, {"card_count": 5, "total": 120}],
            "seen": ["JK"],
        },
    )
    expect_answer(phone, analysis)
    expect(phone.locator(".analyse-assaf")).to_contain_text(percent(analysis["assaf_chance"]))
    assert phone.evaluate("localStorage['yaniv:session']") is None

    friend = new_page(DESKTOP)
    friend.goto(phone.get_by_label("Link").input_value())
    expect_answer(friend, analysis)
    phone.go_back()
    expect(phone).to_have_url(re.compile("/rules$"))


@pytest.mark.medium
def test_a_scorecard_brings_its_rules_names_and_totals_and_a_slip_is_named(live, new_page):
    rules = {"yaniv_max": 7, "reductions": [{"at": 60, "to": 30}]}
    page = open_scorecard(live, new_page, (0, 4, 12, 25, 18), rules=rules).page
    page.locator(".page-bar button").last.click()
    page.locator("dialog summary").click()
    follow(page, "What should I have done?")
    page.get_by_label("Whose turn?").select_option(label="Cy")
    choose(page, "Your hand", "7D")
    choose(page, "Last discard", "KH")
    expect(page.locator(".analyse-assaf")).to_contain_text("Chance of Assaf")
    assert dict(parse_qsl(urlsplit(page.url).query)) == {
        **{"hand": "7D", "discard": "KH", "total": "25", "cards": "5.5.5"},
        **{"name1": "Dee", "total1": "18", "name2": "Ana", "name3": "Ben", "total3": "12"},
        **{"yaniv_max": "7", "reductions": "60-30"},
    }
    page.reload()
    expect(page.locator(".analyse-assaf")).to_contain_text("Chance of Assaf")

    choose(page, "Last discard", "4C")
    expect(page.get_by_role("alert")).to_contain_text("is not a set")
    expect(page.locator(".blamed")).to_contain_text("Last discard")
    choose(page, "Last discard", "4C")
    press(page, "Add a rival")
    press(page, "Fewer cards: Dee")
    expect(page).to_have_url(re.compile(r"cards=4\.5\.5\.5"))
    expect(page.locator(".analyse-result:not([aria-busy]) .analyse-best")).to_be_visible()

    alert, blamed = page.get_by_role("alert"), page.locator(".blamed")
    page.goto("/analyse?hand=AD.ZZ&discard=4H&cards=2&total1=101&jokers=many")
    expect(alert).to_contain_text("It holds jokers=many and ZZ")
    press(page, "More cards: Rival 1")
    expect(alert).to_contain_text("101 is out, with a limit of 100")
    expect(blamed).to_have_accessible_name("Total: Rival 1")
    blamed.fill("ten")
    expect(alert).to_contain_text("A total must be a whole number.")


def test_what_cannot_be_judged_says_why_and_can_be_put_right(phone):
    alert, blamed = phone.get_by_role("alert"), phone.locator(".blamed")
    phone.goto("/analyse?hand=ad,3s&discard=AD&cards=2")
    expect(alert).to_contain_text(re.compile("A♦.* is entered 2 times"))
    expect(blamed).to_contain_text("Last discard")
    choose(phone, "Last discard", "AD", "4H", "9C")
    expect(alert).to_contain_text("is not a set")

    phone.goto("/analyse?hand=AD&discard=4H&cards=2&total1=101")
    expect(blamed).to_have_accessible_name("Total: Rival 1")
    phone.route("**/api/v1/analyse", lambda route: route.abort(), times=1)
    phone.get_by_label("Total: Rival 1").fill("10")
    expect(phone.get_by_role("heading", name="No connection")).to_be_visible()
    # A busy server is asked again with no tap.
    busy = {"status": 503, "code": "unavailable", "detail": "Busy."}
    phone.route("**/api/v1/analyse", lambda route: route.fulfill(status=503, json=busy), times=1)
    press(phone, "Try again")
    expect(phone.locator(".analyse-best")).to_contain_text("Call Yaniv")
    expect(blamed).to_have_count(0)

    # A question with no answer yet is dropped when the position changes.
    phone.route("**/api/v1/analyse", lambda route: None, times=1)
    with phone.expect_request("**/api/v1/analyse"):
        phone.get_by_label("Total: Rival 1").fill("11")
    with phone.expect_event("requestfailed"):
        phone.get_by_label("Total: Rival 1").fill("12")


def test_it_asks_about_a_set_or_run_only_where_the_hand_cannot_tell(phone):
    position = "/analyse?hand=KD.QS&discard=JK&cards=5&take_after_group=true"
    question = phone.get_by_role("switch", name="I have thrown a set or run this round")
    phone.goto(position)
    expect(phone.locator(".analyse-result")).to_contain_text("Take the joker")
    expect(question).to_have_count(0)

    phone.goto(f"{position}&slapdown=true")
    expect(phone.locator(".analyse-result")).to_contain_text("only once you have thrown")
    question.check()
    expect(phone.locator(".analyse-result")).to_contain_text("Take the joker")
