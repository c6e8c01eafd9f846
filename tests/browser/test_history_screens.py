"""Every history view with awkward names, in each language, screen and colour scheme."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import finished, played_online
from tests.browser.support import DESKTOP, PHONE, assert_accessible
from tests.support.client import connect

# Both are markup, and as wide as a name can be, since either may start or win the game.
MINE, THEIRS = "<img>".ljust(40, "W"), "<img>".ljust(40, "M")


@pytest.fixture(scope="module")
def history(server):
    """A user, and the address of each view of their matches."""
    with connect(server.url) as live:
        owner = live.guest(MINE)
        names = [THEIRS, MINE, "さくら", "יונתן", *"ABCDEF"]
        card = finished(owner, MINE, names, note=f"{MINE}{THEIRS * 3}")
        game = played_online(owner, live.guest(THEIRS), rules={"limit": 20})["id"]
        views = [
            f"/history?player={MINE}",
            f"/matches/{card}",
            f"/matches/{game}/replay?round=1&move=1",
            f"/matches/{game}/replay?round=999",
            "/stats",
            f"/stats?a={MINE}",
            f"/stats?a={MINE}&b={THEIRS}",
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
        expect(page.locator("main bdi:visible", has_text="<img>").first).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)
        assert_accessible(page)
