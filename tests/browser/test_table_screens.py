"""Every screen of a game, at each size and in each language."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game
from tests.browser.support import DESKTOP, PHONE, SIDEWAYS, SMALLEST, assert_accessible
from tests.support.play import new_game

MARKUP = "<img src=x onerror=alert(1)>$&{name}"


@pytest.mark.parametrize(
    ("device", "locale", "scheme"),
    [(PHONE, "en", "light"), (PHONE, "he", "dark"), (DESKTOP, "ja", "light")],
    ids=["phone-en", "phone-he-dark", "desktop-ja"],
)
def test_each_screen_is_accessible_and_shows_names_as_text(
    server, live, new_page, device, locale, scheme
):
    users = live.guest("Ana"), live.guest(MARKUP)
    page = new_page(device, users[0], locale=locale, color_scheme=scheme)
    ana = Player(page)

    def check(named):
        expect(page.locator(named).filter(has_text=MARKUP).first).to_be_visible()
        expect(page.locator("main img, dialog img")).to_have_count(0)
        assert_accessible(page)

    ana.open(new_game(*users, start=False)[0])
    expect(page.locator(".qr")).to_be_visible()
    check(".lobby-seats")
    page.goto("/play")
    check(".open-game")

    rules = {"limit": 20, "hand_size": 3}
    ana.open(arranged_game(server, *users, hands=["JK 2H 2S", "AS AH AD"], rules=rules))
    page.locator(".ask-hint").click()
    expect(page.locator(".game-advice")).to_be_visible()
    check(".rival")
    ana.call()
    check(".verdict")
    ana.showdown.get_by_role("button").click()
    expect(ana.ending.get_by_role("table")).to_be_visible()
    check(".game-outcome")


@pytest.mark.parametrize(
    "device", [SMALLEST, SIDEWAYS, DESKTOP], ids=["phone", "sideways", "desktop"]
)
@pytest.mark.parametrize("seats", [2, 5, 10])
def test_the_whole_table_fits_the_screen(server, live, new_page, device, seats):
    user, hand = live.guest("Ana"), "7C 7D 7H 7S 8S 9S 10S"
    path = arranged_game(
        server,
        user,
        *(live.guest(f"Player with a long name {seat}") for seat in range(1, seats)),
        hands=[hand] * seats,
        discard="AD 2D 3D 4D 5D 6D 7D",
        rules={"hand_size": 7, "slapdown": True},
        turn_seconds=600,
    )
    ana = Player(new_page(device, user)).open(path)
    ana.pick("7C", "7D", "7H", "7S")
    ana.page.evaluate("scrollTo(0, 0)")
    parts = ".rival, .pile-card, .held-card, .game-cue > *:visible, .game-actions > *"
    for part in ana.page.locator(parts).all():
        expect(part).to_be_in_viewport(ratio=0.99)
    ana.draw("AD")
    ana.expect_cards(".game-hand", "AD 8S 9S 10S")


@pytest.mark.parametrize(("device", "seats"), [(PHONE, 3), (SMALLEST, 10)])
def test_a_long_hint_is_read_whole_and_leaves_the_cards_clear(
    server, live, new_page, device, seats
):
    def lengthen(route):
        hint = route.fetch().json()
        two_lines = {
            "code": "keep_group",
            "text": "Keep 9♣ 9♦ 9♠: they can go down together later.",
        }
        route.fulfill(json=hint | {"reasons": [two_lines] * count})

    users = [live.guest(f"Player {seat}") for seat in range(seats)]
    path = arranged_game(server, *users, hands=["9C 9D 9S 2H KS"] * seats)
    ana = Player(new_page(device, users[0])).open(path)
    ana.page.route("**/hint", lengthen)
    for count in (3, 6, 30):
        ana.button("Hint").click()
        lines = ana.page.locator(".game-advice li")
        expect(lines).to_have_count(count)
        hint, bar, seated, piles = (
            ana.page.locator(part).bounding_box()
            for part in (".game-advice", ".page-bar", ".rivals", ".game-piles")
        )
        above = seated if count == 3 else bar
        assert above["y"] + above["height"] <= hint["y"] <= piles["y"] - hint["height"]
        expect(lines.nth(min(count, 6) - 1)).to_be_in_viewport(ratio=0.99)
        assert ana.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize(("motion", "flies"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_motion_is_reduced(server, live, new_page, motion, flies):
    users = live.guest("Ana"), live.guest("Ben")
    path = arranged_game(server, *users, hands=["AH KS", "AS QC"])
    ben = Player(new_page(user=users[1], reduced_motion=motion)).open(path)
    ben.page.evaluate("""() => new MutationObserver(() => {
        window.flew ||= !!document.querySelector(".flying-card");
    }).observe(document.body, { childList: true, subtree: true })""")
    users[0].post(f"{path}/turn", {"discard": ["KS"], "draw": "3D"})
    expect(ben.on_turn).to_be_visible()
    assert ben.page.evaluate("window.flew") is flies
