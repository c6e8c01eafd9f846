"""A scorecard bends to the table, with a connection or without."""

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer, make_scorecard, open_scorecard
from tests.browser.support import assert_accessible, stop_the_clock, wait_for_prefetch
from tests.support.server import eventually


def names(scorer, selector=".tile bdi"):
    return scorer.page.locator(selector)


def edit_player(scorer, name, action):
    scorer.choose("Players")
    scorer.button(name).click()
    scorer.button(action).click()


@pytest.mark.medium
def test_every_kind_of_change_waits_on_the_phone_and_is_listed_in_history(live, new_page):
    scorer = open_scorecard(live, new_page, (0, 4, 12, 25, 18))
    page = scorer.page
    wait_for_prefetch(page, "history/list", "score/home")
    scorer.set_offline()

    scorer.cell(1, seat=1).click()
    scorer.tap("+10, for a ten or a face card", "Save")
    scorer.choose("Add a player")
    page.get_by_label("Name", exact=True).fill("Eli")
    scorer.button("Add").click()
    edit_player(scorer, "Cy", "Leaves the game")
    scorer.choose("House rules")
    scorer.show_more()
    page.get_by_role("textbox", name="Number of rounds").fill("3")
    page.get_by_role("switch", name="Assaf adds the hand").uncheck()
    page.get_by_role("radio", name="No limit").check()
    scorer.button("Use these rules").click()
    expect(page.locator("h1")).to_contain_text("No limit2 rounds left")
    scorer.enter(0, 4, 2, 9, 9)
    scorer.expect_verdict("Assaf! +30")

    scorer.choose("Penalty or bonus")
    page.get_by_label("Points for Ben").fill("100")
    page.get_by_role("radiogroup", name="Dee").get_by_role("radio", name="Bonus").check()
    page.get_by_label("Points for Dee").fill("７")
    page.get_by_label("Note").fill("<i>Misdeal</i>")
    assert_accessible(page)
    scorer.button("Save").click()
    scorer.expect_verdict("<i>Misdeal</i>", "Ben Penalty of 100", "Dee Bonus of 7")
    scorer.expect_totals(30, 112, 25, 20, 34)
    expect(page.locator(".sheet tbody tr").nth(3)).to_have_text("Start25")
    scorer.choose("Finish now")
    scorer.button("Finish now").click()
    expect(page.get_by_role("heading", name="Dee wins!")).to_be_visible()

    page.get_by_role("link", name="Back").click()
    expect(page.locator(".resume")).to_contain_text("Final scores")
    page.get_by_role("link", name="History").click()
    page.locator(".match-row", has_text="Not sent yet").click()
    assert scorer.stored() == [(0, 4, 12, 25, 18)]
    scorer.set_offline(False)
    scorer.expect_sent()
    view = scorer.user.get(scorer.path)
    assert [player["total"] for player in view["players"]] == [30, 112, 25, 20, 34]
    assert (view["winners"], view["warnings"], view["rounds"][2]["note"]) == (
        [3],
        [],
        "<i>Misdeal</i>",
    )


def test_a_name_entered_by_mistake_goes_before_or_after_the_first_round(live, new_page):
    scorer = open_scorecard(live, new_page, names=("Ana", "Oops", "Again", "Ben"))
    edit_player(scorer, "Oops", "Remove")
    scorer.button("Remove").click()
    scorer.tile(0).click()
    scorer.tap("1", "Next", "Sat out", "9", "Save")
    edit_player(scorer, "Again", "Remove")
    scorer.button("Remove").click()

    assert scorer.sent() == [(0, 1, None, 9)]
    for selector in (".tile bdi", ".sheet thead bdi"):
        expect(names(scorer, selector)).to_have_text(["Ana", "Ben"])


def test_a_double_tap_on_a_tile_types_nothing(scorer):
    stop_the_clock(scorer.page)
    scorer.tile(2).dblclick()

    expect(scorer.keypad.locator(".slot > b")).to_have_text([""] * 4)
    expect(scorer.keypad.locator(".slot[aria-current=true]")).to_contain_text("Cy")


@pytest.mark.parametrize(("players", "text_size"), [(8, 16), (4, 24)])
def test_names_and_figures_fit_their_tiles_on_a_small_phone(live, new_page, players, text_size):
    ana = live.guest("Ana")
    seated = [f"たかはしゆ{last}" for last in "きこなみりえいう"[:players]]
    scorecard = make_scorecard(
        ana, (0, 4, 3, *[50] * (players - 2)), names=seated, title="長い" * 40
    )
    scorer = Scorer(new_page(user=ana, locale="ja")).open(scorecard)
    scorer.page.evaluate(f"document.documentElement.style.fontSize = '{text_size}px'")

    letters = "el => el.clientWidth / parseFloat(getComputedStyle(el).fontSize)"
    overflow = "el => el.scrollWidth - el.clientWidth"
    assert min(name.evaluate(letters) for name in names(scorer).all()) >= 4
    assert max(face.evaluate(overflow) for face in names(scorer, ".tile-face").all()) == 0
    expect(scorer.page.locator("h1 bdi").last).to_be_in_viewport(ratio=1)


def test_an_undone_claim_takes_its_name_back_and_guests_are_told_apart(scorer, phone, live):
    code = scorer.user.get(scorer.path)["codes"]["viewer"]
    live.guest("Guest").post("/scorecards/join", {"code": code})
    phone.goto(f"/score/join#{code}")
    viewer = Scorer(phone)
    viewer.tile(1).click()
    phone.locator(".toast").get_by_role("button", name="Undo").click()

    def members():
        return [member["name"] for member in scorer.user.get(scorer.path)["members"]]

    eventually(lambda: members() == ["Ana", "Guest", "Guest"])
    scorer.page.reload()
    scorer.button("Share").click()
    expect(scorer.dialog.locator(".list bdi")).to_have_text(["Ana", "Guest 1", "Guest 2"])


def test_how_to_play_shows_nothing_that_this_table_forbids(live, new_page):
    ana = live.guest("Ana")
    rules = {
        "jokers": 0,
        "yaniv_max": 2,
        "assaf_adds_hand": False,
        "ending": "open",
        "max_rounds": 9,
    }
    page = new_page(user=ana)
    page.goto(f"/rules?scorecard={make_scorecard(ana, rules=rules)['id']}")

    steps = page.locator(".guide-steps")
    for words in ("you score 30.", "Nobody goes out", "stops after 9 rounds"):
        expect(steps).to_contain_text(words)
    expect(steps).not_to_contain_text("oker")
    expect(page.locator("[data-card=JK], [data-card='3S']")).to_have_count(0)
