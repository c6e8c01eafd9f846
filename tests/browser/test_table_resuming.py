"""A game goes on through reloads, lost connections and players who walk away."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arrange, arranged_game, keep_waiting, turns_of
from tests.support.play import make_move
from tests.support.server import eventually

HANDS = ["AH 2S KS", "AS 9H QC"]


@pytest.fixture
def users(live):
    return live.guest("Ana"), live.guest("Ben")


@pytest.fixture
def path(server, users):
    return arranged_game(server, *users, hands=HANDS, stock="AD " * 9)


@pytest.fixture
def ana(new_page, users, path):
    return Player(new_page(user=users[0])).open(path)


def test_a_reload_brings_back_the_table_and_an_unread_showdown(ana, users, path):
    ana.move()
    expect(ana.cue).to_have_text("Ben to play")
    users[1].post(f"{path}/turn", {"discard": ["QC"], "draw": "KS"})
    expect(ana.on_turn).to_be_visible()
    before = ana.cards(":is(.game-cloth, .game-hand)")
    ana.page.reload()
    expect(ana.on_turn).to_be_visible()
    assert ana.cards(":is(.game-cloth, .game-hand)") == before
    ana.expect_cards(".rival", "KS")

    ana.call()
    expect(ana.showdown).to_be_visible()
    ana.page.reload()
    ana.button("Next round").click()
    expect(ana.on_turn).to_be_visible()
    ana.page.reload()
    expect(ana.on_turn).to_be_visible()


def test_moves_made_behind_a_reloaded_showdown_are_shown_after_it(server, new_page, users):
    path = arranged_game(server, *users, hands=["AH", "10S 10H"])
    ben = Player(new_page(user=users[1], reduced_motion="no-preference")).open(path)
    users[0].post(f"{path}/yaniv")
    expect(ben.showdown).to_be_visible()
    arrange(server, users[0], path, hands=HANDS)
    ben.open(path)
    make_move(users[0], path)
    ben.button("Next round").click()
    ben.expect_cards(".pile-discard", "KS")
    expect(ben.on_turn).to_be_visible()


def test_a_round_that_ends_behind_an_unread_showdown_is_shown_too(server, new_page, users):
    rules = {"limit": 20, "halving": False}
    path = arranged_game(server, *users, hands=["AH", "10S 10H"], rules=rules)
    ben = Player(new_page(user=users[1])).open(path)
    users[0].post(f"{path}/yaniv")
    expect(ben.showdown).to_contain_text("0 + 20 = 20")
    arrange(server, users[0], path, hands=["AH", "9S"])
    users[0].post(f"{path}/yaniv")
    ben.button("Next round").click()
    expect(ben.showdown).to_contain_text("20 + 9 = 29")
    ben.button("See the result").click()
    expect(ben.ending).to_contain_text("Ana wins")


def test_a_dropped_connection_catches_up_by_itself(ana, users, path):
    ana.move()
    expect(ana.cue).to_have_text("Ben to play")
    ana.page.context.set_offline(True)
    expect(ana.page.locator(".game-status")).to_have_text("Reconnecting…")
    make_move(users[1], path)
    ana.page.context.set_offline(False)
    ana.expect_cards(".pile-discard", "QC")
    expect(ana.on_turn).to_be_visible()
    expect(ana.page.locator(".game-status")).to_be_empty()


def test_a_move_whose_answer_is_lost_is_played_once(ana, users, path):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    ana.page.route("**/turn", lose_the_answer, times=1)
    with ana.page.expect_response("**/turn") as retried:
        ana.move()
    assert retried.value.headers["idempotent-replayed"] == "true"
    expect(ana.cue).to_have_text("Ben to play")
    assert turns_of(users[0], path) == [(["KS"], "stock", None)]


def test_a_move_shows_even_when_the_stream_is_silent(new_page, users, path):
    page = new_page(user=users[0])
    page.route("**/stream", lambda route: route.fulfill())
    ana = Player(page).open(path)
    ana.move()
    expect(ana.total).to_have_text("4")


def test_a_move_is_not_refused_because_someone_came_to_watch(live, new_page, users, path):
    page = new_page(user=users[0])
    page.route("**/stream", lambda route: route.fulfill())
    ana = Player(page).open(path)
    live.guest("Cy").post("/games/join", {"code": users[0].get(path)["codes"]["spectator"]})
    ana.move()
    expect(ana.total).to_have_text("4")


def test_the_timer_shows_and_a_late_turn_is_played(server, new_page, users):
    path = arranged_game(server, *users, hands=HANDS, turn_seconds=36_000)
    ana, ben = (Player(new_page(user=user)).open(path) for user in users)
    expect(ana.cue.get_by_role("timer")).to_have_text("10h")
    expect(ben.rival(0).get_by_role("timer")).to_have_text("10h")
    keep_waiting(server, path, 36_000)
    expect(ben.page.locator(".game-news")).to_contain_text("Late")
    expect(ana.page.locator(".game-news")).to_contain_text("Late")
    expect(ben.on_turn).to_be_visible()


def test_a_bot_stands_in_for_someone_who_is_away_until_they_return(server, new_page, users, path):
    ben = Player(new_page(user=users[1])).open(path)
    expect(ben.cue).to_have_text("Ana to play")
    keep_waiting(server, path, 301)
    ben.page.reload()
    ben.button("Let a bot play for Ana").click()
    expect(ben.on_turn).to_be_visible()

    ana = Player(new_page(user=users[0])).open(path)
    expect(ana.cue).to_contain_text("A bot is playing for you")
    ana.button("I\N{RIGHT SINGLE QUOTATION MARK}m back").click()
    expect(ana.cue).to_have_text("Ben to play")
    assert not users[0].get(path)["players"][0]["autoplay"]


def test_a_player_hands_their_own_seat_to_a_bot(ana, users, path):
    ana.choose("Let a bot play for me")
    expect(ana.cue).to_contain_text("A bot is playing for you")
    eventually(lambda: turns_of(users[0], path))
