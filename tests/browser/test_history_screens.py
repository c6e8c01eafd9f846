"""Every history view with awkward names, in each language, screen and colour scheme."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import finished, played_online
from tests.browser.support import DESKTOP, PHONE, assert_accessible
from tests.support.client import connect

MARKUP = "<img src=x onerror=alert(1)>"
WIDEST = "W" * 40


@pytest.fixture(scope="module")
def history(server):
    """A user, and the address of each view of their matches."""
    with connect(server.url) as live:
        owner = live.guest(MARKUP)
        names = [WIDEST, MARKUP, "さくら", "יונתן", *"ABCDEF"]
        card = finished(owner, MARKUP, names, note=f"{MARKUP}{WIDEST * 3}")
        game = played_online(owner, live.guest(WIDEST), rules={"limit": 20})["id"]
        views = [
            f"/history?player={MARKUP}",
            f"/matches/{card}",
            f"/matches/{game}/replay?round=1&move=1",
            f"/matches/{game}/replay?round=999",
            "/stats",
            f"/stats?a={MARKUP}",
            f"/stats?a={MARKUP}&b={WIDEST}",
        ]
        yield owner, views


@pytest.mark.parametrize(
    ("device", "scheme", "locale"),
    [(PHONE, "light", "en"), (PHONE, "dark", "he"), (DESKTOP, "light", "ja")],
)
def test_names_stay_text_and_every_view_is_accessible(new_page, history, device, scheme, locale):
    owner, views = history
    page = new_page(device, owner, color_scheme=scheme, locale=locale)
    for address in views:
        page.goto(address)
        expect(page.locator("main bdi", has_text=MARKUP).first).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)
        assert_accessible(page)
