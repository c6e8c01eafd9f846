"""No table waits for ever on a player who has gone, or on a connection that has died."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game, keep_waiting, turns_of
from tests.browser.stalling import StallingProxy
from tests.browser.support import set_hidden, stop_the_clock
from tests.support.play import make_move, new_game
from tests.support.server import eventually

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


@pytest.mark.medium
def test_someone_who_is_out_can_hand_over_the_seat_that_holds_the_game_up(server, new_page, users):
    table = {"bots": ["weak"], "patience_seconds": 600, "rules": {"limit": 20}}
    # The bot has seat 1, and Ben seat 2.
    path = arranged_game(server, *users, hands=["AH", "2H 3H", "KS KH KD"], **table)
    users[1].post(f"{path}/players/2/autoplay")
    ben = Player(new_page(user=users[1])).open(path)
    users[0].post(f"{path}/yaniv")
    ben.button("Next round").click()
    expect(ben.page.locator(".game-mine")).to_contain_text("You are out")
    expect(ben.cue).to_have_text("Ana to play")

    keep_waiting(server, path, 601)
    ben.page.reload()
    ben.button("Let a bot play for Ana").click()

    eventually(lambda: users[0].get(path)["players"][0]["autoplay"])


@pytest.mark.medium
def test_a_rounds_result_counts_my_wait_down_and_says_when_a_bot_has_my_seat(
    server, new_page, users
):
    path = arranged_game(server, *users, hands=["AH", "KS 9D"], patience_seconds=600)
    ana = Player(new_page(user=users[0]))
    ana.page.clock.install()
    ana.open(path).call()
    meanwhile = ana.page.locator(".showdown-turn")
    expect(meanwhile).to_have_text("Your turn")

    ana.page.clock.fast_forward(520_000)
    expect(meanwhile).to_contain_text(re.compile(r"A bot can step in after \d+ sec"))

    keep_waiting(server, path, 601)
    users[1].post(f"{path}/players/0/autoplay")
    expect(meanwhile).to_have_text("A bot is playing for you")
    ana.button("Next round").click()
    expect(ana.button("I’m back")).to_be_visible()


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
