"""Finding a mistake in a finished game, understanding it, and putting it right."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.learner import (
    Learner,
    blundered_game,
    deal_a_chance_to_blunder,
    only_mistake,
    percent,
    play_on_soundly,
)
from tests.browser.support import DESKTOP, PHONE, SMALLEST, assert_accessible
from tests.support.client import connect
from tests.support.play import new_game

# Both are markup, and as wide as a name can be.
MINE, THEIRS = "<img>".ljust(40, "W"), "<img>".ljust(40, "M")


@pytest.fixture(scope="module")
def reviewed(server):
    """A user, and the id and one mistake of each of their two games."""
    with connect(server.url) as live:
        me, rival = live.guest(MINE), live.guest(THEIRS)
        yield me, [blundered_game(me, rival) for _ in range(2)]


def moment(mistake):
    return f"round={mistake['round']}&move={mistake['step']}"


@pytest.mark.parametrize(
    "device", [pytest.param(PHONE, marks=pytest.mark.medium), DESKTOP], ids=["phone", "desktop"]
)
def test_a_deliberate_blunder_is_found_in_the_review_and_corrected(live, new_page, device):
    me, rival = live.guest("Ana"), live.guest("Ben")
    path, blunder = deal_a_chance_to_blunder(me, rival)
    hand = me.get(path)["you"]["hand"]
    ana = Learner(page := new_page(device, me)).open(path)

    def play(move):
        expect(ana.on_turn).to_be_visible()
        with page.expect_response(re.compile("/(turn|yaniv)$")):
            ana.play(move)

    play(blunder)
    play_on_soundly(me, rival, path, play)
    ana.button("See the result").click()
    ana.follow("Review")

    # The review has found it, and nothing else.
    costly = page.locator(".costly-move")
    expect(costly.locator(".grade")).to_have_text(["??Blunder"])
    mistake = only_mistake(me, path)
    ana.expect_move(costly, blunder)
    expect(costly.locator(".move-cost")).to_have_text(percent(mistake["loss"]))
    players = me.get(f"{path}/review")["players"]
    for player in players:
        row = page.locator(".review-players li", has_text=player["name"])
        expect(row).to_contain_text(re.compile(r"\d+%" if player["decision_count"] else "–"))
    expect(page.locator(".plot-mark[data-grade=blunder]")).to_have_count(1)

    page.locator(".review-players [data-seat='1'] a").click()
    expect(page.locator(".review-banner")).to_contain_text("Ben’s accuracy")
    page.locator(".review-players [data-seat='0'] a").click()
    expect(page.locator(".review-banner")).to_contain_text("Your accuracy")

    # The replay jumps to it, and says what was better, by how much, and why.
    ana.follow("Replay with grades")
    ana.button("Next mistake").click()
    lesson = page.locator(".lesson:visible")
    played, better = (lesson.get_by_role("row", name=name) for name in ("Played", "Better"))
    ana.expect_move(played, blunder)
    ana.expect_move(better, mistake["best"])
    expect(better.locator("b")).to_have_text(percent(mistake["win_chance"]))
    expect(lesson.locator(".move-cost")).to_have_text(percent(mistake["loss"]))
    expect(lesson.locator("li")).to_have_count(len(mistake["reasons"]))
    expect(page).to_have_url(re.compile(f"{re.escape(moment(mistake))}$"))

    # Try again shows the same hand, and of Ben's, who has picked nothing up, only the backs.
    ana.follow("Try again")
    ana.expect_cards(".game-hand", " ".join(hand))
    expect(ana.rival(1).locator(".face-down")).to_have_count(mistake["retry"]["card_counts"][1])
    assert ana.cards(".rival") == []
    ana.play(blunder)
    expect(ana.dialog).to_have_accessible_name("That’s the move from the game")
    ana.button("Try another move").click()
    ana.play(mistake["best"])
    expect(ana.dialog).to_have_accessible_name("That’s the best move!")

    page.go_back()
    expect(lesson).to_be_visible()

    # My statistics have my accuracy over time, and that kind of mistake.
    progress = me.get("/me/accuracy")
    page.goto("/stats#accuracy")
    expect(page.locator(".progress-accuracy")).to_be_in_viewport()
    shown = int(page.locator(".progress-accuracy").inner_text().rstrip("%"))
    assert shown == pytest.approx(progress["accuracy"] * 100, abs=0.51)
    expect(page.locator(".habit-list b")).to_have_text([mistake["mistake"]["text"]])
    page.get_by_role("link", name="Practise").click()
    expect(page.locator(".practice .held-card").first).to_be_visible()
    page.goto("/stats?a=Ana")
    expect(page.locator(".progress-accuracy")).to_have_text(f"{shown}%")


def test_try_again_accepts_what_is_about_as_good_and_shows_the_answer_only_if_asked(
    new_page, reviewed
):
    me, [(game, mistake), _] = reviewed
    moves = mistake["retry"]["moves"]
    close, poor = [each for each in moves[1:] if each["discard"]][:2]

    def regrade(route):
        """No deal is sure to have a second good move."""
        review = route.fetch().json()
        [retry] = [each["retry"] for each in review["decisions"] if each["retry"]]
        retry["moves"][moves.index(close)]["grade"] = "good"
        retry["moves"][moves.index(poor)]["grade"] = "inaccuracy"
        route.fulfill(json=review)

    ana = Learner(page := new_page(PHONE, me))
    page.route("**/api/v1/games/*/review?*", regrade)
    page.goto(f"/matches/{game}/try?{moment(mistake)}")
    ana.play(poor)
    expect(ana.dialog).to_have_accessible_name("There is a better move")
    expect(ana.dialog.locator(".move-line")).to_have_count(1)
    ana.dialog.get_by_role("button", name="Show the best move").click()
    ana.expect_move(ana.dialog.get_by_role("row", name="Best"), mistake["best"])
    ana.button("Close").click()
    ana.play(close)
    expect(ana.dialog).to_have_accessible_name("That’s about as good as the best!")
    ana.expect_move(ana.dialog.get_by_role("row", name="Now"), close)

    page.goto(f"/matches/{game}/try?round=7&move=x")
    expect(page.get_by_role("heading", name="Nothing to correct here")).to_be_visible()


def test_try_again_fits_a_small_phone_asks_no_slapdown_and_survives_a_double_tap(
    new_page, reviewed
):
    me, [(game, mistake), _] = reviewed

    def with_slapdown(route):
        replay = route.fetch().json()
        replay["rules"]["slapdown"] = True
        route.fulfill(json=replay)

    ana = Learner(page := new_page(SMALLEST, me))
    page.route("**/api/v1/games/*/replay", with_slapdown)
    # Timers stand still, so that the second tap is in time however slow the machine.
    page.clock.install(time=0)
    page.goto(f"/matches/{game}/try?{moment(mistake)}")
    expect(page.locator(".call-yaniv")).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollHeight") == 568
    ana.pick(next(card for card in mistake["retry"]["hand"] if card != "JK"))
    expect(ana.cue).to_have_text("Now tap a card to draw.")

    page.clock.pause_at(3600)
    page.locator(".pile-stock button").dblclick()
    page.mouse.click(5, 5)
    expect(ana.dialog).to_be_visible()
    page.clock.resume()
    ana.button("Close").click()
    expect(ana.dialog).to_have_count(0)


def test_a_review_waits_for_the_server_and_survives_a_lost_connection(new_page, reviewed):
    me, [(game, _), _] = reviewed
    ana = Learner(page := new_page(PHONE, me))
    asking = "**/api/v1/games/*/review?*"
    page.route(asking, lambda route: route.fulfill(status=202, json={"status": "pending"}))
    page.goto(f"/matches/{game}/review")
    expect(page.get_by_text("Weighing every move")).to_be_visible()
    page.route(asking, lambda route: route.abort())
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()

    # The replay needs no grades to work.
    page.goto(f"/matches/{game}/replay")
    ana.button("Next move").click()
    expect(page.get_by_role("slider")).to_have_value("1")
    expect(page.get_by_text("No grades yet")).to_be_visible()
    page.unroute(asking)
    ana.button("Try again").click()
    expect(ana.button("Next mistake")).to_be_visible()

    page.go_back()
    page.locator(".review-players [data-seat='1'] a").click()
    expect(page).to_have_url(re.compile(r"/review\?seat=1$"))
    expect(page.locator(".review-banner")).to_contain_text(f"{THEIRS}’s accuracy")


def test_a_game_in_play_or_without_moves_has_nothing_to_show(live, new_page):
    me = live.guest("Ana")
    path, view = new_game(me, live.guest("Ben"))
    page = new_page(PHONE, me)
    page.goto(f"/matches/{view['id']}/review")
    expect(page.get_by_text("This game is still going")).to_be_visible()
    for address in ("replay", "try?round=1&move=1", "review"):
        page.goto(f"/matches/{view['id']}/{address}")
        expect(page.get_by_role("link", name="Back to the game")).to_have_attribute("href", path)
    me.post(f"{path}/resign")
    page.reload()
    expect(page.get_by_role("heading", name="No moves to judge")).to_be_visible()
    Learner(page).follow("Your accuracy over time")
    expect(page.locator(".progress")).to_contain_text("Finish an online game")


def test_each_game_in_my_accuracy_over_time_leads_to_its_review(new_page, reviewed):
    me, games = reviewed
    page = new_page(PHONE, me)
    page.goto("/stats#accuracy")
    page.locator(".progress .plot-mark").last.click()
    expect(page).to_have_url(re.compile(f"/matches/{games[-1][0]}/review$"))


@pytest.mark.parametrize(
    ("device", "scheme", "locale"),
    [(PHONE, "light", "en"), (PHONE, "dark", "he"), (DESKTOP, "light", "ja")],
)
def test_names_stay_text_and_every_view_is_accessible(new_page, reviewed, device, scheme, locale):
    me, [(game, mistake), _] = reviewed
    page = new_page(device, me, color_scheme=scheme, locale=locale)
    position = f"hand=AD.3S&discard=9H&cards=1.5&known1=2C&name1={THEIRS}"
    for address, ready in {
        f"/matches/{game}/review": ".plot-mark",
        f"/matches/{game}/replay?{moment(mistake)}": ".lesson:visible",
        f"/matches/{game}/try?{moment(mistake)}": ".held-card",
        f"/practise?kind={mistake['mistake']['code']}": ".held-card",
        f"/stats?a={MINE}": ".progress .plot-mark",
        f"/analyse?{position}": ".analyse-best",
    }.items():
        page.goto(address)
        expect(page.locator(ready).first).to_be_visible()
        expect(page.locator("main bdi:visible", has_text="<img>").first).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)
        assert_accessible(page)
    page.locator(".analyse-more summary").click()
    assert_accessible(page)
    page.locator(".analyse-slot").first.click()
    assert_accessible(page)
