"""Stepping through a finished online game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.historian import HIDDEN_CARDS, follow, played_online, press
from tests.browser.support import DESKTOP, PHONE, SIDEWAYS
from tests.support.client import connect
from tests.support.play import new_game
from tests.support.server import eventually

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


def expect_position(page, game, number, move):
    """Every hand is face up, and as the server has it. Either figure may be -1, for the last."""
    played = game["rounds"][number if number < 0 else number - 1]
    move %= len(played["steps"])
    words = f"Round {played['number']}, move {move}"
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", words)
    shown = page.locator(".replay-seat").evaluate_all(HANDS)
    assert shown == played["steps"][move]["table"]["hands"]


@pytest.mark.medium
def test_buttons_keys_the_slider_and_the_address_move_through_a_game(new_page, played, game):
    page = new_page(PHONE, played[0])
    page.clock.install()
    page.goto(f"/matches/{game['id']}")
    press(page, "Round 2")
    follow(page, "Replay this round")
    press(page, "Next move")
    expect(page).to_have_url(re.compile(r"\?round=2&move=1$"))
    page.reload()
    expect_position(page, game, 2, 1)

    press(page, "Previous round")
    expect_position(page, game, 2, 0)
    press(page, "Previous move")
    expect_position(page, game, 1, -1)
    expect(page.locator(".verdict")).to_be_visible()
    press(page, "Next round")
    expect_position(page, game, 2, 0)
    page.get_by_label("Jump to a round").select_option(label="Round 1")
    expect_position(page, game, 1, 0)

    page.clock.pause_at("2999-01-01")
    press(page, "Play")
    expect_position(page, game, 1, 1)
    page.clock.fast_forward(60_000)
    following = (1, 2) if len(game["rounds"][0]["steps"]) > 2 else (2, 0)
    expect_position(page, game, *following)
    press(page, "Pause")
    page.clock.fast_forward(60_000)
    expect_position(page, game, *following)

    slider = page.get_by_role("slider")
    slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 24})
    expect_position(page, game, -1, -1)
    winner = game["players"][game["winners"][0]]["name"]
    expect(page.locator(".replay-centre h2")).to_have_text(f"{winner} wins!")

    page.set_viewport_size(DESKTOP["viewport"])
    for key, number, move in [
        ("ArrowRight", -1, -1),
        ("Home", 1, 0),
        ("ArrowLeft", 1, 0),
        ("ArrowRight", 1, 1),
        ("End", -1, -1),
        ("Home", 1, 0),
        ("PageDown", 2, 0),
        ("PageUp", 1, 0),
    ]:
        page.keyboard.press(key)
        expect_position(page, game, number, move)
    page.locator(".replay-moves button").last.click()
    expect_position(page, game, 1, -1)


def test_an_address_past_the_end_opens_the_last_move(new_page, played, game):
    page = new_page(PHONE, played[0])
    page.goto(f"/matches/{game['id']}/replay?round=999")
    expect_position(page, game, -1, -1)


def test_ten_hands_are_in_view_at_once(live, new_page):
    host = live.guest("Ana")
    path, view = new_game(host, bots=["weak"] * 9, rules={"limit": 20})
    host.post(f"{path}/resign")
    eventually(lambda: host.get(path)["status"] == "finished")
    for device in (PHONE, SIDEWAYS, DESKTOP):
        page = new_page(device, host)
        page.goto(f"/matches/{view['id']}/replay")
        cards = page.locator(".replay-seat [data-card]")
        expect(cards).to_have_count(50)
        assert page.evaluate(HIDDEN_CARDS) == []
        expect(page.get_by_label("Next move")).to_be_in_viewport(ratio=0.99)
