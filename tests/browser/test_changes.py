"""Who changed what, and what the pages say before a right ends."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support import assert_accessible
from tests.scoring.changes.arrange import ROUNDS, correct
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import claim, finished, imported
from tests.support.play import new_scorecard


def tap(within, name, role="button"):
    within.get_by_role(role, name=name).click()


def last_dialog(page):
    return page.locator("dialog").last


@pytest.mark.medium
def test_an_edited_final_is_traced_to_its_author_and_put_back(live, new_page):
    ana, dana = live.guest("Ana"), live.guest("Dana")
    club = Club(ana, dana)
    path, card = new_scorecard(ana, rounds=ROUNDS, stopped=True, group=club.id, title="The final")
    correct(dana, path, 3, [7, 21, 5])
    page = new_page(user=ana)

    page.goto(path)
    expect(page.get_by_role("img", name="Corrected")).to_have_count(1)
    assert_accessible(page)
    tap(page, "Edited after it finished", "link")
    change = page.locator(".change-list li")
    expect(change).to_have_text(re.compile(r"Dana, \w+day,? \d+:\d\dRound 3, Ben 12 → 21"))
    assert_accessible(page)

    page.goto(f"{club.path}/settings")
    page.get_by_role("switch", name="Lock old results").check()
    expect(page.locator("[data-key=corrections][checked]")).to_be_visible()
    tap(page, "Changes", "link")
    expect(change.first).to_contain_text("Locked old results")
    assert_accessible(page)
    tap(page, "Put back")
    expect(change.first).to_contain_text("Round 3, Ben 21 → 12")
    assert ana.get(path)["rounds"] == card["rounds"]

    tap(change.first, "The final", "link")
    tap(page, "Corrected: see who changed what", "link")
    expect(change).to_have_count(2)
    tap(page, "Back", "link")
    expect(page.locator(".match-banner")).to_be_visible()


def test_the_owner_is_told_what_a_removal_does_to_the_links(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    club = Club(ana, ben)
    ben.post(f"{club.path}/public-link")
    page = new_page(user=ana)
    page.goto(f"{club.path}/members")
    expect(page.get_by_text("Made by Ben.")).to_be_visible()
    assert_accessible(page)

    tap(page, "Ben Member")
    tap(page, "Make a viewer")
    expect(last_dialog(page)).to_contain_text("The link for members is replaced")
    tap(last_dialog(page), "Make a viewer")

    expect(page.get_by_role("button", name="Ben Viewer")).to_be_visible()
    expect(page.get_by_text("Made by Ben.")).to_have_count(0)
    tap(page, "Show it")
    code = ana.get(club.path)["codes"]["member"]
    expect(page.locator(".share-code")).to_have_text(f"{code[:4]} {code[4:]}")


def test_leaving_and_deleting_say_what_follows(live, new_page):
    ana, ben, cy = map(live.guest, ("Ana", "Ben", "Cy"))
    club = Club(ana, ben, cy)
    path = f"/scorecards/{club.play('Ana', 'Ben', by=ben)['id']}"
    his, hers = new_page(user=ben), new_page(user=ana)

    his.goto(f"{club.path}/settings")
    tap(his, "Leave")
    expect(last_dialog(his)).to_contain_text("you can no longer change them")
    tap(last_dialog(his), "Leave")
    his.wait_for_url("/groups")
    his.goto(path)
    his.locator("[data-key=share]").click()
    expect(last_dialog(his)).to_contain_text("you cannot invite anyone")

    hers.goto(path)
    hers.locator("[data-key=share]").click()
    tap(hers, "Remove Ben")
    tap(last_dialog(hers), "Remove")
    expect(hers.get_by_role("button", name="Remove Ben")).to_have_count(0)
    hers.goto("/account")
    tap(hers, "Delete")
    expect(last_dialog(hers)).to_contain_text("Fridays passes to Cy.")


def test_a_locked_result_offers_a_member_no_way_to_change_it(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    club = Club(ana, ben)
    ana.patch(club.path, {"corrections": "owner"})
    finished(ana, "Ana", "Ben")
    file = ana.get("/matches/export.json")
    file["matches"][0] |= dict.fromkeys(
        ("played_at", "created_at", "finished_at"), "2020-01-01T12:00Z"
    )
    imported(ana, file, group=club.id)
    page = new_page(user=ben)

    page.goto(f"/scorecards/{ben.get('/matches', group=club.id)['results'][0]['id']}")

    expect(page.get_by_text("Only the group’s owner can change it now.")).to_be_visible()
    expect(
        page.get_by_role("button", name=re.compile("Round 1|Undo|Reopen|Carry on"))
    ).to_have_count(0)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()


def test_someone_with_only_a_seat_is_told_whom_to_ask_for_a_group(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    card = finished(ana, "Ana", "Ben")
    claim(ben, card, 1)
    page = new_page(user=ben)
    page.goto(f"/matches/{card['id']}")

    page.get_by_role("button", name=re.compile("group")).click()

    expect(page.locator(".toast")).to_contain_text("Ask Ana.")


def test_undoing_an_import_says_what_stays(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    club = Club(ana, ben)
    sheet = b"Ana,Ben\n42,104\n110,63\n"
    ben.post(f"/matches/import-sheet?layout=results&group={club.id}", sheet)
    ana.patch(f"/scorecards/{ben.get('/matches')['results'][0]['id']}", {"title": "Mine too"})
    page = new_page(user=ben)
    page.goto("/import")

    tap(page, "Undo")
    expect(last_dialog(page)).to_contain_text(re.compile("One match will be.*One match stays"))
    tap(page, "Undo the import")

    expect(page.locator(".toast")).to_contain_text("but for one match that stays")
