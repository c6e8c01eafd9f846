"""Someone who has never played: the lesson, and what a first game explains."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from games.bots.hints.reasons import faces
from games.engine import STOCK, Turn, Yaniv, hand_total, parse_cards, parse_draw, play
from tests.browser.player import Player, arranged_game, path_of
from tests.browser.support import ASKED_FOR, DESKTOP, PHONE, SMALLEST, assert_accessible
from tests.games.engine.positions import table
from tests.support.play import make_move

NOTE = ".game-advice li"
MARKED = "button:not([aria-pressed=true]):has(.advised:visible)"
IS_WHOLE = """note => {
  const { top, bottom } = note.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight && note.scrollHeight <= note.clientHeight + 1;
}"""


def follow_the_screen(page):
    """Taps only what the note names or marks. Returns each instruction, and each result's notes."""
    told, results = [], []
    confirm, result = page.locator(".confirm-call"), page.locator(".game-showdown")
    marked, ending = page.locator(MARKED), page.locator(".learn-ending")
    while True:
        expect(marked.or_(confirm).or_(result).or_(ending).first).to_be_visible()
        if ending.is_visible():
            return list(dict.fromkeys(told)), results
        if result.is_visible():
            results.append(result.locator(".game-note, .own .sum").all_inner_texts())
            result.get_by_role("button").click()
            continue
        told.append(page.locator(NOTE).first.inner_text())
        assert page.locator(".game-advice ul").evaluate(IS_WHOLE), told[-1]
        target = confirm if confirm.is_visible() else marked.first
        for card in target.locator("[data-card]").all():
            face = faces(parse_cards(card.get_attribute("data-card")))
            assert face == "🃏" or face in told[-1]
        target.click()


@pytest.mark.parametrize(
    ("locale", "device"), [("en-GB", PHONE), ("ja-JP", SMALLEST), ("he-IL", SMALLEST)]
)
@pytest.mark.medium
def test_a_newcomer_finishes_the_lesson_by_what_is_on_screen(new_page, locale, device):
    page, sent = new_page(device, locale=locale), []
    page.goto("/play")
    page.on("request", lambda request: "/api/" in request.url and sent.append(request.url))
    page.locator("a[href='/learn']").click()

    told, (won, caught) = follow_the_screen(page)

    assert len(told) == 11
    assert (len(won), won[-1]) == (2, "0 + 0 = 0")
    assert (len(caught), caught[-1]) == (3, "16 + 4 + 30 = 50 → 25")
    assert sent == []
    assert_accessible(page)

    page.locator(".learn-ending .primary").click()
    page.locator("dialog input").fill("Noa")
    page.keyboard.press("Enter")
    expect(page.locator(".game-table")).to_be_visible()
    token = page.evaluate("JSON.parse(localStorage['yaniv:session']).value.token")
    headers = {"Authorization": f"Bearer {token}"}
    game = page.request.get(f"/api/v1{path_of(page)}", headers=headers).json()
    assert [(each["name"], each["bot"]) for each in game["players"]] == [
        ("Noa", None),
        ("Weak bot", "weak"),
    ]
    assert (game["rules"]["max_rounds"], game["hints"]) == (3, True)


@pytest.mark.medium
def test_the_engine_plays_the_lessons_deals_as_the_page_does(phone):
    phone.goto("/learn")
    address = phone.wait_for_function(ASKED_FOR, arg="/learn/script.js")
    totals = []
    for script in phone.evaluate("async address => (await import(address)).DEALS", address):
        top = " ".join(turn["drawn"] for turn in script["turns"] if "drawn" in turn)
        state = table(*script["hands"], discard=script["discard"], top=top)
        assert len(state.stock) == 43
        for turn in script["turns"]:
            move = Turn(parse_cards(turn["discard"]), parse_draw(turn.get("draw", STOCK)))
            state, _events = play(state, state.turn_seat, move, Random(0))
        totals.append([hand_total(hand, state.rules) for hand in state.hands])
        play(state, 0, Yaniv(), Random(0))

    assert totals == [[3, 22], [4, 3]]


def test_a_wrong_tap_gets_a_reason_and_changes_nothing(new_page):
    learner = Player(new_page(DESKTOP))
    page = learner.page
    page.goto("/rules")
    learner.page.get_by_role("link", name="Learn to play").click()

    def expect_reason(tapped, words):
        page.locator(tapped).click(force=True)
        expect(page.locator(NOTE).last).to_contain_text(words)

    expect_reason(".held-card:has([data-card='8S'])", "counts only 8. The king counts 10")
    expect_reason(".pile-stock button", "Drawing comes second")
    expect_reason(".call-yaniv", "you hold 34")
    expect(page.locator(".held-card[aria-pressed=true]")).to_have_count(0)
    assert_accessible(page)
    learner.pick("KD")
    expect_reason(".pile-stock button", "The stock is a gamble")
    learner.draw("AH")
    expect(page.locator(NOTE).first).to_contain_text("Tap your pair")
    expect_reason(".held-card:has([data-card='6S'])", "has no partner")
    learner.pick("5H", "5C")
    expect_reason(".pile-discard button", "would add 10 points")
    expect(learner.total).to_have_text("25")
    learner.draw()
    learner.expect_cards(".game-hand", "JK AH 6S 8S")
    expect(learner.total).to_have_text("15")


def test_the_lesson_can_be_skipped_and_is_offered_only_to_a_newcomer(new_page, live):
    page, regular = new_page(), live.guest("Ana")
    page.goto("/play")
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("button", name="Skip").click()
    expect(page.get_by_role("button", name="Play a short game")).to_be_visible()
    page.go_back()
    regular.post("/games", {})
    other = new_page(user=regular)
    other.goto("/play")

    for each in (page, other):
        expect(each.locator(".play-setup")).to_be_visible()
        expect(each.get_by_role("link", name="Learn to play")).to_have_count(0)


def test_how_to_play_opens_over_the_table_with_its_rules(server, live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path = arranged_game(server, ana, ben, hands=["KS 9D", "2C 9H"], rules={"yaniv_max": 7})
    player = Player(new_page(user=ana)).open(path)
    expect(player.cue).to_contain_text("Get down to 7 or less, then call Yaniv.")
    player.pick("KS")

    player.choose("How to play")

    expect(player.dialog).to_contain_text("On 7 or less, you may call")
    assert_accessible(player.page)
    player.button("To the table").click()
    expect(player.page.locator(".held-card[aria-pressed=true]")).to_have_count(1)


def test_the_first_slapdown_assaf_and_halving_explain_themselves_once(server, live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    player = Player(new_page(user=ana))
    rules = {"slapdown": True, "reductions": [{"at": 34, "to": 17}]}
    notes = player.page.locator(".game-advice, .game-note")

    for is_first in (True, False):
        hands = ["AS 2S KS", "AC 3D"]
        path = arranged_game(server, ana, ben, hands=hands, discard="9C", rules=rules)
        player.open(path).pick("KS")
        player.draw()
        expect(player.total).to_have_text("3")
        expect(notes).to_have_text([re.compile("went straight down too")] * is_first)
        make_move(ben, path)
        expect(player.showdown).to_be_visible()
        said = ["they score their hand plus 30", "exactly 34 drops to 17"]
        expect(notes).to_have_text([re.compile(each) for each in said] * is_first)
