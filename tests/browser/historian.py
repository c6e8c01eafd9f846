"""Past matches to browse, and the steps of browsing them."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, PHONE
from tests.support.play import make_move, new_game, new_scorecard

on_both_screens = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
# A replay's cards overlap, so each is looked for at the corner that has its rank.
HIDDEN_CARDS = """[...document.querySelectorAll(".replay-seat [data-card]")].filter((card) => {
  const { left, top, width } = card.getBoundingClientRect();
  const seen = (y) => document.elementFromPoint(left + 4, y)?.closest("[data-card]") === card;
  return width < 24 || !seen(top + 4) || !seen(top + 20);
}).map((card) => card.dataset.card)"""


def finished(owner, title, names=("Ana", "Ben"), **fields):
    """A scorecard whose players placed in the order given. Returns its id."""
    hands = [1 + 2 * seat for seat in range(len(names))]
    return new_scorecard(owner, names, [(0, hands)], title=title, stopped=True, **fields)[1]["id"]


def played_online(*people, **fields):
    """A finished game among people alone. Returns its replay."""
    path, view = new_game(*people, **fields)
    while view["status"] != "finished":
        view = make_move(people[view["turn_seat"]], path)
    return people[0].get(f"{path}/replay")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def open_filters(page):
    """A desktop's list has them open already."""
    expect(page.get_by_role("searchbox")).to_be_visible()
    if not page.get_by_label("Winner").is_visible():
        press(page, "Filters")


def expect_titles(page, *titles):
    expect(page.locator(".match-row-head bdi")).to_have_text(titles)
