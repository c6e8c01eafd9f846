"""No table waits for ever on a player who has gone, or on a connection that has died."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game, keep_waiting, path_of, turns_of
from tests.browser.stalling import StallingProxy
from tests.browser.support import set_hidden, stop_the_clock
from tests.support.play import make_move, new_game

HANDS = ["9H 8S KS", "9S 9D QC"]


@pytest.fixture
def users(live):
    return live.guest("Ana"), live.guest("Ben")


@pytest.fixture
def proxy(server):
    with StallingProxy(server) as running:
        yield running


@pytest.mark.medium
def test_a_late_player_is_marked_and_replaced_and_comes_back_through_a_lost_connection(
    server, new_page, users
):
    options = {"turn_seconds": 600, "autoplay_after_late_turns": 2}
    path = arranged_game(server, *users, hands=HANDS, **options)
    ben = Player(new_page(user=users[1])).open(path)
    expect(ben.rival(0).get_by_role("timer")).to_be_visible()
    ben.page.context.set_offline(True)
    expect(ben.page.locator(".game-status")).to_have_text("Reconnecting…")
    keep_waiting(server, path, 600)
    ben.page.context.set_offline(False)
    expect(ben.rival(0)).to_contain_text("Late")
    expect(ben.page.locator(".game-status")).to_be_empty()
    ben.move()
    expect(ben.button("Let a bot play for Ana")).to_be_visible()

    ana = Player(new_page(user=users[0])).open(path)
    expect(ana.page.locator(".hand-total")).to_contain_text("Late")
    ana.button("Scores and moves").click()
    expect(ana.dialog.locator(".game-moves li").last).to_contain_text("Late")
    ana.page.keyboard.press("Escape")

    keep_waiting(server, path, 600)
    expect(ben.page.get_by_text("A bot is playing for Ana.")).to_be_visible()
    expect(ana.cue).to_contain_text("A bot is playing for you")
    ana.button("I’m back").click()
    expect(ana.cue).to_have_text("Ben to play")

    # In their next game, his tab is hidden when her time runs out on a hand that cannot be caught.
    path = arranged_game(server, *users, hands=["JK", "9S 9D QC"], turn_seconds=600)
    ana.open(path)
    set_hidden(ben.open(path).page, True)
    keep_waiting(server, path, 600)
    expect(ana.showdown).to_contain_text("Time ran out, so this call was made for Ana.")
    set_hidden(ben.page, False)
    expect(ben.rival(0)).to_contain_text("Late")


def test_a_table_made_on_the_page_waits_45_seconds_unless_it_is_a_slow_one(new_page, users):
    ana = Player(new_page(user=users[0]))
    for wait, seconds in (("45 sec", 45), ("24 hr", 86_400)):
        ana.page.goto("/play")
        ana.page.get_by_role("radio", name="Friends").check()
        ana.page.get_by_role("radio", name=wait).check()
        ana.button("Open a table").click()
        expect(ana.page.locator(".game-lobby")).to_be_visible()
        view = users[0].get(path_of(ana.page))
        assert (view["patience_seconds"], view["autoplay_after_late_turns"]) == (seconds, 2)


def test_the_way_out_is_counted_down_and_comes_although_the_phone_was_offline(
    server, new_page, users
):
    path = arranged_game(server, *users, hands=HANDS, patience_seconds=45)
    ana = Player(new_page(user=users[0]))
    ana.page.clock.install()
    ana.open(path).move()
    expect(ana.cue).to_have_text("Ben to play")
    ana.page.clock.fast_forward(25_000)
    expect(ana.cue).to_contain_text(re.compile(r"A bot can step in after \d+ sec"))
    ana.page.context.set_offline(True)
    ana.page.clock.fast_forward(12_000)
    ana.page.context.set_offline(False)
    ana.page.clock.fast_forward(9000)
    keep_waiting(server, path, 46)
    ana.button("Let a bot play for Ben").click()
    expect(ana.on_turn).to_be_visible()


def test_a_turn_that_begins_behind_a_dead_stream_is_not_lost(server, proxy, new_page, users):
    path = arranged_game(server, *users, hands=HANDS, turn_seconds=100)
    ben = Player(new_page(user=users[1], base_url=proxy.url))
    stop_the_clock(ben.page)
    ben.open(path)
    proxy.stall_streams()
    make_move(users[0], path)
    # A quarter of the turn, which is short of the 35 s after which a silent stream is given up.
    with ben.page.expect_response("**/games/*/stream"):
        ben.page.clock.fast_forward(26_000)
    ben.page.clock.resume()
    expect(ben.on_turn).to_be_visible()


@pytest.mark.parametrize("cause", ["deadline", "return"])
def test_a_dead_connection_is_owned_up_to_and_mended(server, proxy, new_page, users, cause):
    path = arranged_game(server, *users, hands=HANDS, turn_seconds=600)
    keep_waiting(server, path, 580)
    ben = Player(new_page(user=users[1], base_url=proxy.url))
    stop_the_clock(ben.page)
    ben.open(path)
    status = ben.page.locator(".game-status")
    proxy.stall_everything()
    if cause == "deadline":
        ben.page.clock.fast_forward(21_000)
    else:
        ben.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ben.page.clock.run_for(3000)
    expect(status).to_have_text("Reconnecting…")
    ben.page.clock.resume()
    keep_waiting(server, path, 600)
    proxy.mend()
    expect(ben.on_turn).to_be_visible()
    expect(status).to_be_empty()
    expect(ben.page.locator(".game-news")).to_contain_text("Late")


def test_a_call_made_because_time_ran_out_says_so_after_a_reload_too(server, new_page, users):
    path = arranged_game(server, *users, hands=["JK", "9S 9D QC"], turn_seconds=600)
    ana = Player(new_page(user=users[0])).open(path)
    keep_waiting(server, path, 600)
    for _ in range(2):
        expect(ana.showdown).to_contain_text("Time ran out, so this call was made for Ana.")
        ana.page.reload()


def test_a_rematch_shows_who_has_come_and_takes_back_someone_who_left(live, new_page, users):
    cy = live.guest("Cy")
    path, _ = new_game(*users, cy)
    for user in (users[1], cy):
        user.post(f"{path}/resign")
    ana, ben = (Player(new_page(user=user)).open(path) for user in users)
    expect(ana.ending).to_contain_text("Ben and Cy resigned.")
    ana.button("Rematch").click()
    absent = ana.page.locator(".lobby-seats li", has_text="Not here").locator("bdi")
    expect(absent).to_have_text(["Ben", "Cy"])
    ben.page.get_by_role("link", name="Go to the rematch").click()
    expect(absent).to_have_text(["Cy"])

    ben.button("Leave the table").click()
    expect(ana.page.locator(".lobby-seats bdi")).to_have_text(["Ana", "Cy"])
    ben.page.go_back()
    ben.page.get_by_role("link", name="Go to the rematch").click()
    ana.button("Deal without Cy").click()
    expect(ben.page.locator(".rival-name")).to_have_text(["Ana"])


def test_a_second_try_at_a_move_that_was_played_raises_no_alarm(server, proxy, new_page, users):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    path = arranged_game(server, *users, hands=HANDS)
    ana = Player(new_page(user=users[0], base_url=proxy.url)).open(path)
    proxy.stall_streams()
    ana.page.route("**/turn", lose_the_answer, times=3)
    ana.move()
    expect(ana.page.locator(".toast.bad")).to_contain_text("cannot be reached")
    ana.draw()
    expect(ana.cue).to_have_text("Ben to play")
    assert ana.page.locator(".toast.bad").count() == 0
    assert turns_of(users[0], path) == [(["KS"], "stock", None)]


def test_the_scores_keep_up_and_show_my_turn_and_a_resignation(server, live, new_page, users):
    cy = live.guest("Cy")
    path = arranged_game(server, *users, cy, hands=[*HANDS, "5C 6H"], turn_seconds=600)
    ben = Player(new_page(user=users[1])).open(path)
    ben.button("Scores and moves").click()
    expect(ben.dialog).to_contain_text("Ana to play")
    make_move(users[0], path)
    expect(ben.dialog.locator(".game-moves li")).to_have_count(1)
    expect(ben.dialog.get_by_role("timer")).to_have_text("10m")
    cy.post(f"{path}/resign")
    expect(ben.dialog).to_contain_text("Cy resigned.")
    ben.button("To the table").click()
    expect(ben.page.locator("dialog")).to_have_count(0)
