"""Getting rid of a match, without taking it from anyone by surprise."""

from playwright.sync_api import expect

from tests.browser.historian import expect_titles, finished, press
from tests.browser.scorer import Scorer, make_scorecard
from tests.scoring.history.arrange import titles
from tests.support.play import new_game


def join(user, card, role):
    user.post("/scorecards/join", {"code": card["codes"][role]})


def test_a_match_page_removes_a_game_and_asks_whom_to_delete_a_scorecard_for(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path, game = new_game(ana, ben)
    ben.post(f"{path}/resign")
    alone, watched = finished(ana, "Alone"), finished(ana, "Watched")
    page = new_page(user=ana)
    dialog = page.get_by_role("dialog")

    page.goto(f"/matches/{game['id']}")
    press(page, "Remove from my history")
    expect(dialog).to_contain_text("Ben keeps it.")
    press(dialog, "Remove")
    expect_titles(page, "Watched", "Alone")

    page.get_by_role("link", name="Watched").click()
    expect(page.locator(".match-banner")).to_be_visible()
    join(ben, ana.get(f"/scorecards/{watched}"), "viewer")
    press(page, "Delete")
    expect(dialog).to_contain_text("Ben would lose it too")
    press(dialog, "Only take it from my history")
    expect_titles(page, "Alone")
    assert titles(ben) == ["Watched", ""]

    page.get_by_role("link", name="Alone").click()
    press(page, "Delete")
    expect(dialog).to_contain_text("gone for good")
    press(dialog, "Delete")
    expect(page.get_by_text("No matches yet")).to_be_visible()
    ana.get(f"/scorecards/{alone}", expect=404)


def test_a_fellow_scorer_and_a_viewer_are_told_what_became_of_a_scorecard(live, new_page):
    ana, ben, cy = map(live.guest, ("Ana", "Ben", "Cy"))
    card = make_scorecard(ana, (0, 4, 12, 25, 18))
    join(ben, card, "scorer")
    join(cy, card, "viewer")
    owner, fellow, viewer = (Scorer(new_page(user=each)).open(card) for each in (ana, ben, cy))

    owner.choose("Delete this scorecard")
    expect(owner.dialog).to_contain_text("Ben and Cy keep it.")
    owner.button("Remove").click()
    expect(fellow.page.locator(".toast")).to_contain_text("Ana has left this scorecard")
    expect(owner.page.locator(".setup")).to_be_visible()

    fellow.choose("Delete this scorecard")
    expect(fellow.dialog).to_contain_text("Cy would lose it too")
    fellow.button("Delete it for everyone").click()
    expect(viewer.page.get_by_text("Its owner has deleted it")).to_be_visible()
    assert titles(cy) == []


def test_an_unfinished_scorecard_can_be_left_to_a_viewer(scorer, live):
    ben = live.guest("Ben")
    join(ben, scorer.user.get(scorer.path), "viewer")
    scorer.choose("Delete this scorecard")
    scorer.button("Only take it from my history").click()
    expect(scorer.page.locator(".setup")).to_be_visible()
    assert (ben.get(scorer.path)["role"], titles(scorer.user)) == ("owner", [])
