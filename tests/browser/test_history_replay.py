"""Stepping through a finished online game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.historian import follow, on_both_screens, played_online, press
from tests.browser.support import DESKTOP, PHONE
from tests.support.client import connect
from tests.support.play import new_game
from tests.support.server import eventually

PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 740, "height": 360}}
HANDS = """seats => seats.map(seat =>
    [...seat.querySelectorAll("[data-card]")].map(card => card.dataset.card))"""


@pytest.fixture(scope="module")
def played(server):
    """No hand and penalty can pass this limit, so there are at least two rounds."""
    with connect(server.url) as live:
        ana = live.guest("Ana")
        yield ana, played_online(ana, live.guest("Ben"), rules={"limit": 50})


@pytest.fixture
def game(played):
    return played[1]


@pytest.fixture
def open_replay(new_page, played, game):
    def open_on(device, query=""):
        page = new_page(device, played[0])
        page.goto(f"/matches/{game['id']}/replay{query}")
        expect(page.get_by_role("slider")).to_be_visible()
        return page

    return open_on


def expect_position(page, game, number, move):
    """Every hand is face up, and as the server has it. Either figure may be -1, for the last."""
    played = game["rounds"][number if number < 0 else number - 1]
    move %= len(played["steps"])
    words = f"Round {played['number']}, move {move}"
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", words)
    shown = page.locator(".replay-seat").evaluate_all(HANDS)
    assert shown == played["steps"][move]["table"]["hands"]


@on_both_screens
def test_buttons_the_slider_and_the_round_menu_move_through_a_game(new_page, played, game, device):
    page = new_page(device, played[0])
    page.goto(f"/matches/{game['id']}")
    follow(page, "Replay")
    expect_position(page, game, 1, 0)
    press(page, "Next move")
    expect_position(page, game, 1, 1)
    press(page, "Next round")
    expect_position(page, game, 2, 0)
    press(page, "Previous move")
    expect_position(page, game, 1, -1)
    expect(page.locator(".verdict")).to_be_visible()
    press(page, "Previous round")
    expect_position(page, game, 1, 0)
    page.get_by_label("Jump to a round").select_option(label="Round 2")
    expect_position(page, game, 2, 0)

    slider = page.get_by_role("slider")
    slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 24})
    expect_position(page, game, -1, -1)
    winner = game["players"][game["winners"][0]]["name"]
    expect(page.locator(".replay-centre h2")).to_have_text(f"{winner} wins!")


def test_keys_and_the_list_of_moves_do_too(open_replay, game):
    page = open_replay(DESKTOP)
    for key, number, move in [
        ("ArrowLeft", 1, 0),
        ("ArrowRight", 1, 1),
        ("PageDown", 2, 0),
        ("End", -1, -1),
        ("ArrowRight", -1, -1),
        ("Home", 1, 0),
    ]:
        page.keyboard.press(key)
        expect_position(page, game, number, move)
    page.get_by_role("slider").press("ArrowRight")
    expect_position(page, game, 1, 1)
    page.locator(".replay-moves button").last.click()
    expect_position(page, game, 1, -1)


def test_it_plays_by_itself_until_paused(open_replay, game):
    page = open_replay(PHONE)
    page.clock.pause_at("2999-01-01")
    press(page, "Play")
    expect_position(page, game, 1, 1)
    page.clock.fast_forward(60_000)
    following = (1, 2) if len(game["rounds"][0]["steps"]) > 2 else (2, 0)
    expect_position(page, game, *following)
    press(page, "Pause")
    page.clock.fast_forward(60_000)
    expect_position(page, game, *following)


def test_the_address_keeps_the_position(open_replay, game):
    page = open_replay(PHONE, "?round=999")
    expect_position(page, game, -1, -1)
    follow(page, "Back")
    press(page, "Round 2")
    follow(page, "Replay this round")
    press(page, "Next move")
    expect(page).to_have_url(re.compile(r"\?round=2&move=1$"))
    page.reload()
    expect_position(page, game, 2, 1)


def test_ten_hands_are_in_view_at_once(live, new_page):
    host = live.guest("Ana")
    path, view = new_game(host, bots=["weak"] * 9, rules={"limit": 20})
    host.post(f"{path}/resign")
    eventually(lambda: host.get(path)["status"] == "finished")
    for device in (PHONE, PHONE_ON_ITS_SIDE, DESKTOP):
        page = new_page(device, host)
        page.goto(f"/matches/{view['id']}/replay")
        cards = page.locator(".replay-seat [data-card]")
        expect(cards).to_have_count(50)
        for corner in (cards.first, cards.last, page.get_by_label("Next move")):
            expect(corner).to_be_in_viewport(ratio=0.99)
