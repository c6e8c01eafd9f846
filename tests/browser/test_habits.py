"""A beginner who never takes a discard is told so, and practises."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.player import arranged_game
from tests.browser.support import PHONE, assert_accessible
from tests.support.client import connect
from tests.support.deals import stack
from tests.support.play import make_move, new_game
from tests.support.server import eventually


def leave_a_joker(me, rival):
    """A game with one mistake, a slight one. Returns its path."""
    stack("2D 4C 6S 8H KH", "4D 6D 8C 10S QD", discard="JK")
    path, _view = new_game(me, rival, rules={"limit": 200})
    best = me.get(f"{path}/hint")["moves"][0]
    me.post(f"{path}/turn", {"discard": best["discard"], "draw": "stock"})
    rival.post(f"{path}/resign")
    return path


@pytest.fixture(scope="module")
def beginner(server):
    """A user, and the review of each of their two games."""
    with connect(server.url) as live:
        me, rival = live.guest("Ana"), live.guest("Ben")
        paths = [leave_a_joker(me, rival) for _ in range(2)]
        eventually(lambda: not me.get("/me/accuracy")["pending"])
        yield me, [me.get(f"{path}/review") for path in paths]


@pytest.mark.medium
def test_the_review_leads_with_a_habit_whose_missed_puzzles_come_back(new_page, beginner):
    me, [review, _] = beginner
    [habit], [decision] = review["habits"], review["decisions"]
    ana = Learner(page := new_page(PHONE, me))
    page.goto(f"/matches/{habit['example']['game']}/review")
    expect(page.locator(".review-body h2").first).to_have_text(
        f"You passed up a useful discard, which cost about {habit['loss']:.0%} in all."
    )
    expect(page.get_by_text("No mistakes")).to_have_count(0)

    def answer(put_right, move, verdict):
        expect(page.locator(".page-bar")).to_contain_text(f"{put_right} of 2 right")
        ana.play(move)
        expect(ana.dialog).to_have_accessible_name(verdict)

    ana.follow("Practise")
    assert decision["grade"] == "good"
    answer(0, decision["played"], "That’s the move from the game")
    ana.button("Try another move").click()
    answer(0, decision["best"], "That’s the best move!")
    expect(ana.dialog).to_contain_text("This one will come round again.")
    ana.button("Next mistake").click()
    answer(0, decision["best"], "That’s the best move!")
    ana.button("Next mistake").click()
    answer(1, decision["best"], "That’s the best move!")
    ana.button("Done").click()
    expect(page.get_by_role("heading", name="All put right")).to_be_visible()
    page.go_back()
    expect(page.locator(".review-habits")).to_be_visible()


def test_a_puzzle_that_was_missed_comes_first_next_time(new_page, beginner):
    me, [review, _] = beginner
    [decision], address = review["decisions"], "/practise?kind=missed_card"
    ana = Learner(page := new_page(PHONE, me))
    page.goto(address)
    ana.play(decision["best"])
    with page.expect_request("**/replay") as second:
        ana.button("Next mistake").click()
    ana.button("Show the best move").click()

    with page.expect_request("**/replay") as first_again:
        page.goto(address)

    assert first_again.value.url == second.value.url


def test_practice_survives_a_lost_connection_and_may_have_nothing_to_offer(new_page, beginner):
    me, _reviews = beginner
    ana = Learner(page := new_page(PHONE, me))
    page.route("**/replay", lambda route: route.abort())
    page.goto("/practise?kind=missed_card")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    page.unroute("**/replay")
    ana.button("Try again").click()
    expect(ana.on_turn).to_be_visible()

    for each in (page, new_page()):
        each.goto("/practise?kind=risky_call")
        expect(each.get_by_role("heading", name="Nothing to practise")).to_be_visible()


def test_against_bots_a_rounds_result_offers_its_costliest_move(live, new_page):
    me = live.guest("Ana")
    stack("AH KS KD KH KC", "4C 6D 8H 10S QD", discard="JK", stock="2C 9C 9D 9S")
    path, _view = new_game(me, bots=["weak"])
    ana = Learner(page := new_page(PHONE, me)).open(path)
    ana.play({"yaniv": False, "discard": ["KS"], "draw": "stock"})
    expect(ana.total).to_have_text("33")
    while not ana.showdown.is_visible():
        expect(ana.on_turn.or_(ana.showdown)).to_be_visible()
        if ana.on_turn.is_visible():
            ana.move()
    costliest = me.get(f"{path}/rounds/1/review")["costliest"]

    offer = page.get_by_role("link", name=re.compile("costliest move"))
    expect(offer).to_contain_text(costliest["mistake"]["text"])
    assert_accessible(page)
    offer.click()
    ana.expect_cards(".game-hand", " ".join(costliest["retry"]["hand"]))
    ana.play(costliest["best"])
    expect(ana.dialog).to_have_accessible_name("That’s the best move!")
    ana.follow("Back to the game")
    ana.button("Next round").click()
    expect(page.locator(".page-bar")).to_contain_text("Round 2")


def test_among_people_a_rounds_result_offers_nothing(server, live, new_page):
    me, rival = live.guest("Ana"), live.guest("Ben")
    path = arranged_game(server, me, rival, hands=["AH", "KS"])
    ana, asked = Learner(page := new_page(PHONE, me)).open(path), []
    page.on("request", lambda request: asked.append(request.url))

    make_move(me, path)

    expect(ana.showdown).to_be_visible()
    expect(page.locator(".round-review")).to_have_count(0)
    assert not [url for url in asked if "review" in url]
