"""Getting to a table and away from it: invitations, watching, leaving and rematches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game, keep_waiting, path_of
from tests.browser.support import DESKTOP, stop_the_clock
from tests.support.play import make_move, new_game

FREEZE_ANIMATIONS = """
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...all) {
    const animation = animate.apply(this, all);
    animation.pause();
    return animation;
  };
"""
LINES = """words => {
  const all = new Range();
  all.selectNodeContents(words);
  return all.getClientRects().length;
}"""
OVERFLOWING = "rows => rows.filter((row) => row.scrollWidth > row.clientWidth).length"


@pytest.fixture
def users(live):
    return live.guest("Ana"), live.guest("Ben"), live.guest("Cy")


def expect_seats(player, *names):
    expect(player.page.locator(".lobby-seats bdi")).to_have_text(list(names))


@pytest.mark.medium
def test_a_newcomer_opens_a_table_a_friend_joins_a_latecomer_watches_and_all_play_again(
    new_page, users
):
    ana, ben = Player(new_page()), Player(new_page(DESKTOP))
    ana.page.goto("/play")
    for width in (320, 360):
        ana.page.set_viewport_size({"width": width, "height": 640})
        assert ana.page.get_by_text("Opponents", exact=True).evaluate(LINES) == 1
        assert ana.page.locator(".setup-choice").evaluate_all(OVERFLOWING) == 0
    ana.page.get_by_role("radio", name="Friends").check()
    ana.button("Open a table").click()
    ana.page.get_by_label("Your name").fill("Alex")
    ana.button("Open a table").click()
    expect(ana.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)

    link = ana.page.get_by_role("textbox", name="Link").input_value()
    ben.page.goto(link)
    ben.page.get_by_label("Your name").fill("alex")
    ben.button("Join").click()
    expect(ben.page.get_by_text("Waiting for Alex to deal")).to_be_visible()
    ana.button("Add: Weak bot").click()
    for player in (ana, ben):
        expect_seats(player, "Alex", "alex 2", "Weak bot")
    ana.button("Remove Weak bot").click()
    expect_seats(ana, "Alex", "alex 2")
    joined = users[0].post("/games/join", {"code": link.partition("#")[2]})
    expect_seats(ana, "Alex", "alex 2", "Ana")
    ana.button("Deal").click()
    for player in (ana, ben):
        expect(player.page.locator(".held-card")).to_have_count(5)

    cy = Player(new_page(user=users[2]))
    cy.page.goto(link)
    cy.button("Watch instead").click()
    expect(cy.page.locator(".onlooker")).to_have_text("Watching")
    ana.choose("Spectators")
    ana.button("Remove Cy").click()
    expect(ana.dialog).to_contain_text("Nobody is watching.")
    expect(cy.page.get_by_text("You are no longer at this table")).to_be_visible()
    ana.page.keyboard.press("Escape")

    ana.button("Scores and moves").click()
    ben.choose("Resign")
    ben.button("Resign").click()
    expect(ben.page.locator(".onlooker")).to_be_visible()
    expect(ana.dialog).to_contain_text("alex 2 resigned.")
    ana.page.keyboard.press("Escape")
    expect(ana.rival(1)).to_contain_text("Left")
    users[0].post(f"/games/{joined['id']}/resign")
    expect(ana.ending).to_contain_text("You win!")
    ana.button("Not now").click()
    ana.button("Share the result").click()
    expect(ana.dialog.locator("textarea")).to_have_value(re.compile("^🏆 Alex wins!"))
    ana.page.keyboard.press("Escape")
    ana.button("Rematch").click()
    expect(ana.page.get_by_text("Waiting for alex 2 and Ana.")).to_be_visible()
    ben.page.get_by_role("link", name="Go to the rematch").click()
    expect(ben.page.get_by_text("Waiting for Alex to deal")).to_be_visible()
    ben.button("Leave the table").click()
    expect_seats(ana, "Alex", "Ana")
    ana.page.goto("/play")
    expect(ana.page.locator(".open-game b")).to_have_text(["Lobby"])


def test_a_code_is_read_as_typed_and_a_wrong_one_is_explained(new_page, users):
    path, view = new_game(users[0], start=False)
    code = view["codes"]["player"].lower()
    ben = Player(new_page(user=users[1]))
    ben.page.goto("/play")
    ben.page.get_by_role("link", name="Join with a code").click()
    ben.page.get_by_label("Code").fill("00000000")
    ben.button("Join").click()
    expect(ben.page.get_by_role("alert")).to_contain_text("code")
    ben.page.get_by_label("Code").fill(f" {code[:4]} {code[4:]} ")
    ben.button("Join").click()
    expect_seats(ben, "Ana", "Ben")
    assert path_of(ben.page) == path


def test_the_host_removes_a_player_then_leaves_and_the_next_one_hosts(new_page, users):
    path, _ = new_game(*users, start=False)
    ana, ben, cy = (Player(new_page(user=user)).open(path) for user in users)
    expect(cy.button("Remove Ben")).to_have_count(0)
    ana.button("Remove Ben").click()
    expect(ben.page.get_by_text("You are no longer at this table")).to_be_visible()
    expect_seats(cy, "Ana", "Cy")
    ana.button("Leave the table").click()
    expect(ana.page).to_have_url("/play")
    expect_seats(cy, "Cy")
    expect(cy.button("Add: Strong bot")).to_be_visible()


def test_anyone_may_deal_once_the_host_has_gone_away(server, new_page, users):
    path, _ = new_game(*users, start=False)
    keep_waiting(server, path, 301)
    ben = Player(new_page(user=users[1])).open(path)
    ben.button("Deal").click()
    expect(ben.page.locator(".held-card")).to_have_count(5)


def test_a_spectator_follows_the_game_and_sees_no_hand(server, new_page, users):
    path = arranged_game(server, *users[:2], hands=["AH 2S KS", "AS 9H QC"])
    watcher = Player(new_page())
    watcher.page.goto(f"/watch#{users[0].get(path)['codes']['spectator']}")
    expect(watcher.page.locator(".onlooker")).to_have_text("Watching")
    assert watcher.cards("body") == ["3D"]
    make_move(users[0], path)
    expect(watcher.cue).to_have_text("Ben to play")
    assert set(watcher.cards("body")) == {"KS"}
    expect(watcher.page.locator(".call-yaniv, .ask-hint")).to_have_count(0)
    watcher.choose("Stop watching")
    expect(watcher.page).to_have_url("/play")


def test_resigning_asks_first_and_the_others_learn_of_a_rematch(server, new_page, users):
    path = arranged_game(server, *users, hands=["AH 2S KS", "AS 9H QC", "5C 6H"])
    ana, ben = (Player(new_page(user=user)).open(path) for user in users[:2])
    ana.choose("Resign")
    ana.button("Cancel").click()
    assert not users[0].get(path)["players"][0]["out"]
    ana.choose("Resign")
    ana.button("Resign").click()
    expect(ana.page.locator(".onlooker")).to_be_visible()
    expect(ben.rival(0)).to_contain_text("Left")
    expect(ben.on_turn).to_be_visible()

    users[2].post(f"{path}/resign")
    expect(ben.ending).to_contain_text("You win!")
    expect(ana.ending).to_contain_text("Ben wins")
    ben.button("Rematch").click()
    expect(ben.page.get_by_text("Waiting for Ana and Cy.")).to_be_visible()
    ana.page.get_by_role("link", name="Go to the rematch").click()
    expect(ana.page.get_by_text("Waiting for Ben to deal")).to_be_visible()


def test_games_where_it_is_my_turn_are_listed_first(server, new_page, users):
    mine = arranged_game(server, users[0], users[1], hands=["KS", "KH"])
    arranged_game(server, users[2], users[0], hands=["KS", "KH"])
    new_game(users[0], start=False)
    page = new_page(user=users[0])
    page.goto("/play")
    expect(page.locator(".open-game b")).to_have_text(["Your turn", "Cy to play", "Lobby"])
    page.locator(".open-game").first.click()
    expect(page).to_have_url(mine)


def test_a_guest_who_declines_to_keep_their_games_is_not_asked_again(new_page, users):
    path, _ = new_game(*users[:2])
    users[1].post(f"{path}/resign")
    ana = Player(new_page(user=users[0])).open(path)
    expect(ana.ending.get_by_role("link", name="Create an account")).to_be_visible()
    ana.button("Not now").click()
    ana.open(path)
    expect(ana.ending).to_contain_text("You win!")
    expect(ana.ending).not_to_contain_text("Keep your games")


def test_a_double_tap_on_remove_takes_one_player(new_page, users):
    path, _ = new_game(*users, start=False)
    ana = Player(new_page(DESKTOP, users[0])).open(path)
    stop_the_clock(ana.page)
    box = ana.button("Remove Ben").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    ana.page.mouse.click(*spot)
    # The second tap comes just as Cy's row has moved up to that spot.
    expect_seats(ana, "Ana", "Cy")
    assert not ana.page.evaluate(
        "at => !!document.elementFromPoint(...at).closest('button')", list(spot)
    )
    ana.page.clock.resume()
    ana.button("Remove Cy").click()
    expect_seats(ana, "Ana")


def test_a_tap_on_its_place_picks_a_card_that_is_still_being_dealt(server, new_page, users):
    path = arranged_game(server, *users[:2], hands=["AH 2S KS", "9S 9D QC"])
    page = new_page(user=users[0], reduced_motion="no-preference")
    page.add_init_script(FREEZE_ANIMATIONS)
    ana = Player(page).open(path)
    assert page.locator(".game-hand").evaluate("hand => hand.getAnimations({subtree: true}).length")
    page.locator(".game-hand").tap()
    ana.expect_cards(".held-card[aria-pressed=true]", "2S")
