"""One past match: its places, its chart and its sheet."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.historian import finished, on_both_screens, press
from tests.support.play import new_scorecard

# Cy is caught in round 1 and out in round 4. Ana halves in round 2, and leads from round 4.
ROUNDS = [
    (2, [20, 3, 4]),
    (1, [30, 2, 40]),
    (1, [5, 1, 20]),
    (0, [2, 40, 10]),
    (0, [1, 45, None]),
    (0, [3, 20, None]),
]
# Each total that a line passes through, in order.
TOTALS = [[0, 20, 50, 25, 30], [0, 3, 43, 88, 108], [0, 34, 74, 94, 104]]


@pytest.fixture
def open_match(live, new_page):
    owner = live.guest("Ana")
    card = new_scorecard(owner, rounds=ROUNDS, rules={"limit": 100}, note="By the stove")[1]

    def open_on(device):
        page = new_page(device, owner)
        page.goto(f"/matches/{card['id']}")
        return page

    return open_on


def corners(line):
    return [tuple(map(float, pair.split(","))) for pair in line.get_attribute("points").split()]


@on_both_screens
def test_a_match_shows_its_places_and_every_round(open_match, device):
    page = open_match(device)
    expect(page.locator(".match-banner")).to_contain_text("Ana wins!")
    expect(page.locator(".match-banner")).to_contain_text("By the stove")
    expect(page.locator(".places li")).to_have_text(["1AnaWinner30", "2BenOut108", "3CyOut104"])
    expect(page.locator(".sheet tbody tr")).to_have_count(len(ROUNDS))

    press(page, "Round 2")
    expect(page.get_by_role("dialog")).to_contain_text("20 + 30 = 50 → 25")
    press(page, "Close")
    press(page, "Ana took the lead for good in round 4")
    expect(page.get_by_role("dialog", name="Round 4")).to_contain_text("Out on 104")


@on_both_screens
def test_the_chart_draws_each_total_against_the_limit_and_marks_what_happened(open_match, device):
    chart = open_match(device).locator(".chart-area")
    expect(chart).to_contain_text("Limit 100")
    lines = [corners(line) for line in chart.locator(".chart-line").all()]
    zero = lines[0][0][1]
    limit = chart.locator(".chart-limit").evaluate("line => line.getBBox().y")

    drawn = [[round(100 * (zero - y) / (zero - limit)) for _, y in line] for line in lines]
    assert [[total for total, _ in groupby(line)] for line in drawn] == TOTALS
    expect(chart.locator(".chart-mark")).to_have_text(
        ["Ana: Halving, Round 2", "Ben: Out, Round 6", "Cy: Assaf, Round 1", "Cy: Out, Round 4"]
    )


def test_a_stranger_sees_nothing_of_a_match(live, new_page):
    match_id = finished(live.guest("Ana"), "Private")
    page = new_page(user=live.guest("Eve"))
    page.goto(f"/matches/{match_id}")
    expect(page.get_by_text("not shared with you")).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Private")
