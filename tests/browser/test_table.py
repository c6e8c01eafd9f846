"""Playing at the table: turns, calls, hints and whole matches."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import Player, arranged_game, path_of, turns_of
from tests.browser.support import DESKTOP, LAN_HOST, PHONE, stop_the_clock
from tests.support.play import make_move, new_game


def test_a_newcomer_starts_against_the_computer_with_two_taps_and_a_name(new_page, server):
    page = new_page(base_url=f"http://{LAN_HOST}:{server.port}")
    page.goto("/")
    page.get_by_role("link", name="Play", exact=True).tap()
    page.get_by_role("button", name="Deal").tap()
    page.get_by_label("Your name").fill("Noa")
    page.keyboard.press("Enter")
    expect(page.locator(".held-card")).to_have_count(5)
    expect(page.locator(".rival-name")).to_have_text(["Normal bot", "Normal bot 2"])


def test_the_choices_make_the_table_and_are_kept_for_the_next_game(live, new_page):
    user = live.guest("Ana")
    page = new_page(user=user)
    page.goto("/play")
    for choice in ("4", "Weak", "200", "Quick"):
        page.get_by_role("radio", name=choice, exact=True).check()
    page.get_by_role("switch", name="Hints").uncheck()
    page.reload()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator(".hand-total")).to_be_visible()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    view = user.get(path_of(page))
    assert [player["bot"] for player in view["players"]] == [None, *["weak"] * 4]
    assert (view["rules"]["limit"], view["bot_delay_ms"], view["hints"]) == (200, 450, False)


@pytest.mark.medium
@pytest.mark.traced
def test_a_whole_match_against_bots_and_its_rematch(live, new_page):
    user = live.guest("Ana")
    rules = {"limit": 40, "yaniv_max": 10, "hand_size": 4, "halving": False, "slapdown": True}
    path, _ = new_game(user, bots=["normal", "strong"], rules=rules, start=False)
    ana = Player(new_page(user=user, reduced_motion="no-preference")).open(path)
    ana.button("Deal").click()

    def agrees_with_the_server():
        view = user.get(path)
        assert ana.cards(".game-hand") == view["you"]["hand"]
        assert ana.cards(".pile-discard") == view["discard"]
        for player in view["players"][1:]:
            known = ana.cards(f".rival[data-seat='{player['seat']}']")
            assert sorted(known) == sorted(player["known_cards"])

    showdowns = ana.play_to_the_end(agrees_with_the_server)

    view = user.get(path)
    assert view["status"] == "finished"
    rounds = user.get(f"/matches/{view['id']}")["rounds"]
    assert len(showdowns) == sum(each["hand_totals"][0] is not None for each in rounds)
    for player in view["players"]:
        row = ana.ending.get_by_role("listitem").filter(has_text=player["name"])
        expect(row).to_contain_text(str(player["total"]))
    outcome = "You win!" if view["winners"] == [0] else view["players"][view["winners"][0]]["name"]
    expect(ana.ending.locator(".game-outcome")).to_contain_text(outcome)
    expect(ana.ending).to_contain_text("Keep your games")

    ana.button("Rematch").click()
    expect(ana.page.locator("h1")).to_contain_text("Round")
    assert path_of(ana.page) == f"/games/{user.get(path)['rematch_id']}"


@pytest.mark.medium
def test_a_round_between_two_browsers(server, live, new_page):
    users = live.guest("Ana"), live.guest("Ben")
    hands = ["AH JK 5S 6S 8D 8C 8H", "AS 3C 9H KC QD"]
    cards = {"hands": hands, "discard": "2D 3D 4D", "stock": "AD KH " + "AD " * 9}
    path = arranged_game(server, *users, **cards, rules={"hand_size": 7, "slapdown": True})
    ana = Player(new_page(PHONE, users[0])).open(path)
    ben = Player(new_page(DESKTOP, users[1], reduced_motion="no-preference")).open(path)
    expect(ana.total).to_have_text("36")
    expect(ben.cue).to_have_text("Ana to play")

    ana.button("Hint").click()
    expect(ana.page.locator(".game-advice")).to_contain_text("24 points")
    assert sorted(ana.cards(".held-card.hinted")) == ["8C", "8D", "8H"]
    ana.draw("2D")
    expect(ana.total).to_have_text("14")
    ben.expect_cards(".rival", "2D")
    expect(ben.rival(0).locator(".rival-count")).to_have_text("5")

    expect(ben.on_turn).to_be_visible()
    ben.pick("QD")
    ben.draw()
    ana.expect_cards(".pile-discard", "QD")
    ana.pick("5S", "6S")
    expect(ana.cue).to_have_text("Add to these to make a run.")
    ana.pick("JK")
    ana.button("Change which cards lie at the ends").click()
    ana.draw("QD")
    ben.expect_cards(".pile-discard", "6S 5S JK")

    expect(ben.on_turn).to_be_visible()
    ben.pick("KC")
    ben.draw()
    ana.expect_cards(".pile-discard", "KC KH")
    ana.pick("QD")
    ana.page.context.set_offline(True)
    ana.draw()
    expect(ana.page.locator(".toast.bad")).to_be_visible()
    ana.page.context.set_offline(False)
    ana.draw()  # The card has stayed picked.
    expect(ben.on_turn).to_be_visible()
    ben.pick("9H")
    ben.draw()
    expect(ana.total).to_have_text("4")
    ana.call()
    expect(ana.showdown).to_be_visible()
    ana.page.reload()
    for player in (ana, ben):
        expect(player.showdown.locator(".verdict")).to_contain_text("Yaniv!")
        expect(player.showdown.locator(".sum")).to_have_text(["0 + 0 = 0", "0 + 6 = 6"])
        assert sorted(player.cards(".shown-hands [data-seat='1']")) == ["3C", "AD", "AD", "AS"]
        player.button("Next round").click()
        expect(player.page.locator("h1")).to_contain_text("Round 2")
    expect(ana.rival(1).locator(".rival-total b")).to_have_text("6")
    expect(ana.on_turn).to_be_visible()


@pytest.fixture
def seated(server, live, new_page):
    """Ana's browser and client, on turn with `hand` against Ben, and the game's path."""

    def sit(hand, against="AS 9H KC", **fields):
        user = live.guest("Ana")
        path = arranged_game(server, user, live.guest("Ben"), hands=[hand, against], **fields)
        return Player(new_page(user=user)).open(path), user, path

    return sit


def test_only_what_is_legal_is_lit_and_can_be_played(seated):
    ana, user, path = seated("4S 5S 6S 9H KD", discard="JK JK 9C 10C")
    ready = ana.page.locator(".pile-card.ready")
    ana.pick("4S", "5S")
    expect(ana.cue).to_have_text("Add to these to make a run.")
    ana.expect_cards(".held-card.unfit", "9H KD")
    expect(ready).to_have_count(0)
    ana.button("Draw from the stock").click(force=True)

    ana.pick("KD")
    ana.expect_cards(".held-card[aria-pressed=true]", "KD")
    ana.expect_cards(".pile-card.ready", "JK 10C")
    ana.page.locator(".pile-card.barred").last.click(force=True)
    ana.draw("10C")
    expect(ana.cue).to_have_text("Ben to play")
    assert turns_of(user, path) == [(["KD"], "10C", None)]


@pytest.mark.parametrize(
    ("taps", "reorders", "lies"),
    [
        ("5S 4S 6S", 0, "4S 5S 6S"),
        ("JK 5S 6S", 1, "5S 6S JK"),
        ("6H 6S 6D", 1, "6H 6D 6S"),
    ],
)
def test_a_discard_lies_as_the_player_was_shown(seated, taps, reorders, lies):
    ana, user, path = seated("JK 4S 5S 6S 6H 6D KD", rules={"hand_size": 7})
    ana.pick(*taps.split())
    for _ in range(reorders):
        ana.button("Change which cards lie at the ends").click()
    for position, code in enumerate(lies.split(), 1):
        ana.expect_cards(f".held-card [data-position='{position}']", code)
    ana.draw()
    expect(ana.cue).to_have_text("Ben to play")
    assert turns_of(user, path) == [(lies.split(), "stock", None)]


@pytest.mark.parametrize(("wanted", "pile", "total"), [(True, "KS KD", "3"), (False, "KS", "13")])
def test_a_slapdown_is_the_players_choice(seated, wanted, pile, total):
    ana, _user, _path = seated("3H KS", rules={"slapdown": True})
    ana.pick("KS")
    if not wanted:
        ana.button("Slapdown").click()
    ana.draw()
    ana.expect_cards(".pile-discard", pile)
    expect(ana.total).to_have_text(total)


def test_a_hand_emptied_by_a_slapdown_can_only_call(server, live, new_page):
    users = live.guest("Ana"), live.guest("Ben")
    path = arranged_game(server, *users, hands=["KS", "9H QC"], rules={"slapdown": True})
    ana = Player(new_page(user=users[0], reduced_motion="no-preference")).open(path)
    ana.move()
    expect(ana.total).to_have_text("0")
    make_move(users[1], path)
    expect(ana.cue).to_have_text("No cards left: call Yaniv.")
    ana.call()
    expect(ana.showdown).to_contain_text("0 cards")


def test_the_middle_of_a_set_is_on_offer_under_that_house_rule(seated):
    ana, _user, _path = seated("3H KS", discard="2C 2D 2H", rules={"take_any_from_set": True})
    ana.pick("KS")
    ana.draw("2D")
    ana.expect_cards(".game-hand", "2D 3H")


def test_the_discard_opens_only_to_a_set_or_run_under_that_house_rule(seated):
    ana, _user, _path = seated("3H 9C KS KD", discard="2C", rules={"take_after_group": True})
    ana.pick("KS")
    expect(ana.cue).to_have_text("Tap the stock. A set or run unlocks the discard.")
    expect(ana.page.locator(".pile-card.ready")).to_have_count(1)
    ana.pick("KD")
    ana.draw("2C")
    ana.expect_cards(".game-hand", "2C 3H 9C")


def test_a_round_that_the_stock_ends_says_so_and_the_guide_has_the_tables_rules(seated):
    ana, _user, _path = seated("3H KS", stock="4D", rules={"preset": "dhumbal"})
    ana.pick("KS")
    ana.draw()
    expect(ana.showdown).to_contain_text("The stock ran out.")
    ana.choose("How to play")
    expect(ana.dialog).to_contain_text("Reach 100 and you are out.")


def test_stray_taps_do_not_call_yaniv_and_a_real_call_is_explained(seated):
    ana, user, path = seated("AH 3S", against="2C 2D")
    yaniv, confirm = ana.page.locator(".call-yaniv"), ana.button("Call Yaniv on 4")
    yaniv.dblclick()
    expect(confirm).to_have_count(0)
    yaniv.focus()
    for _ in range(3):
        ana.page.keyboard.down("Enter")
    ana.page.keyboard.up("Enter")
    expect(confirm).to_be_visible()
    ana.page.keyboard.press("Tab")
    expect(confirm).to_be_focused()
    ana.pick("3S")
    expect(confirm).to_have_count(0)
    assert user.get(path)["last_round"] is None

    ana.call()
    expect(ana.showdown).to_contain_text("Ana is caught by Ben (4)")
    expect(ana.showdown.locator(".sum")).to_have_text(["0 + 4 + 30 = 34", "0 + 4 = 4"])


def test_yaniv_is_off_with_a_hand_too_high(seated):
    ana, _user, _path = seated("AH 5S")
    expect(ana.on_turn).to_be_visible()
    expect(ana.page.locator(".call-yaniv")).to_be_disabled()
    expect(ana.page.locator(".call-yaniv")).to_contain_text("5 or less")


def test_a_hint_marks_the_cards_says_why_and_can_be_followed(seated):
    ana, user, path = seated("AH 9S 9D 9C 2H", against="9H KC QD JS 8C", discard="JK")
    ana.button("Hint").click()
    expect(ana.page.locator(".game-advice")).to_contain_text("27 points")
    assert sorted(ana.cards(".held-card.hinted")) == ["9C", "9D", "9S"]
    ana.expect_cards(".pile-card:has(.advised)", "JK")
    ana.page.locator(".pile-card:has(.advised)").click()
    expect(ana.total).to_have_text("3")
    expect(ana.page.locator(".game-advice")).to_be_hidden()
    assert user.get(path)["players"][0]["known_cards"] == ["JK"]


def test_a_hint_to_call_marks_the_yaniv_button(seated):
    ana, _user, _path = seated("JK JK AS AH AD", against="9H KC QD JS 8C")
    ana.button("Hint").click()
    expect(ana.page.locator(".call-yaniv .advised")).to_be_visible()
    expect(ana.page.locator(".game-advice")).to_contain_text("Nobody can catch you")


def test_a_turn_can_be_played_from_the_keyboard(seated):
    ana, user, path = seated("3H KS", discard="5D")
    ana.button("King of spades").press("Space")
    ana.button("Take: 5 of diamonds").press("Enter")
    expect(ana.cue).to_have_text("Ben to play")
    assert turns_of(user, path) == [(["KS"], "5D", None)]


def test_a_player_is_shown_and_told_what_they_drew(seated):
    ana, user, path = seated("3H KS", stock="7C 8C")
    make_move(user, path)
    ana.expect_cards(".game-news", "KS 7C")
    expect(ana.page.locator("#announcer")).to_contain_text("picked up the 7 of clubs")


def test_the_round_that_puts_a_player_out_is_shown_however_fast_the_bots_finish(
    server, live, new_page
):
    user = live.guest("Ana")
    table = {"bots": ["normal"] * 2, "bot_delay_ms": 10_000, "rules": {"assaf_penalty": 100}}
    path = arranged_game(server, user, hands=["4H", "AS", "2S"], **table)
    page = new_page(user=user, reduced_motion="no-preference")
    stop_the_clock(page)
    ana = Player(page).open(path)
    # The page asks for news of a rematch once the stream has brought it the whole game.
    with page.expect_request("**/events?*"):
        user.post(f"{path}/yaniv")
    page.clock.resume()
    expect(ana.showdown).to_contain_text("Out on 104")
    ana.button("See the result").click()
    expect(ana.ending).to_be_visible()
