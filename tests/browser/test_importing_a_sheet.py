"""From a spreadsheet to a leaderboard, and back out again."""

import pytest
from playwright.sync_api import expect

from tests.browser.historian import follow, press
from tests.browser.support import assert_accessible
from tests.scoring.sheet_import.sheets import RESULTS, as_xlsx, cells, send


def paste(page, text):
    page.get_by_role("textbox").fill(text.replace(",", "\t"))
    page.locator(".import-source .submit button").click()


def choose(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    with page.expect_file_chooser() as choosing:
        page.locator(".import-source > .primary").click()
    choosing.value.set_files(file)


def expect_results(page, *results):
    expect(page.locator(".import-result")).to_have_text(results)


@pytest.mark.medium
def test_a_workbook_and_pasted_cells_are_previewed_overruled_stored_once_and_undone(live, new_page):
    ana = live.guest("Ana")
    send(ana, "Date,Ana,Ben,Cy\n2024-03-01,42,104,117\n", layout="results", tz="Asia/Tokyo")
    page = new_page(user=ana, timezone_id="Asia/Tokyo")
    page.goto("/history")
    press(page, "Export and import")
    page.get_by_role("button", name="Import Old score sheets").click()
    choose(page, "old.xlsx", as_xlsx(cells(RESULTS), [["Ana", "Ben"], [3, "l2"]]))
    expect(page.locator(".import-faults li")).to_contain_text(["Row 2, column B (Ben): “l2”"])
    expect(page.locator(".import-foot button")).to_have_count(0)
    press(page, "Leave out worksheet Sheet2")
    expect(page.locator(".import-matches li")).to_contain_text(["Cy 63", "Already here"])
    page.context.set_offline(True)
    press(page, "Import 1 match")
    expect(page.locator(".toast")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    press(page, "Import 1 match")
    expect(page.get_by_role("heading", name="Imported 1 match")).to_be_visible()

    page.goto("/import")
    lines = (f"1/2/2024,{each}\n" for each in ("0,12,5", "60,0,9", "47,0,7", "3,0,8"))
    paste(page, "Date,Ana,<i>Ben,Bet\n" + "".join(lines))
    press(page, "Month first: day 2 of month 1, 2024")
    press(page, "Change my last answer")
    press(page, "Day first: day 1 of month 2, 2024")
    expect(page.locator(".import-question h2")).to_contain_text("passed the limit of 100")
    expect(page.locator(".import-sheet tr.asked td")).to_have_text(["1/2/2024", "3", "0", "8"])
    expect(page.locator(".import-foot button")).to_have_count(0)
    assert_accessible(page)
    press(page, "No, we play on past the limit")
    expect(page.locator(".import-summary")).to_contain_text("1 Feb 2024")
    expect(page.get_by_role("radio", name="one round’s points")).to_be_checked()
    expect(page.locator(".notice")).to_contain_text("past the limit of 100")
    page.get_by_label("Bet", exact=True).select_option("Leave out")
    expect(page.locator(".import-result")).to_have_count(2)
    page.get_by_text("Limit, dates and more").click()
    page.get_by_label("Limit", exact=True).fill("２００")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_have_count(0)
    expect_results(page, "Winner <i>Ben 12", "Ana 110")
    assert_accessible(page)
    assert len(ana.get("/matches")["results"]) == 2

    page.get_by_role("button", name="Import 1 match").dblclick()
    follow(page, "See who is best")
    expect(page.locator("[data-area=history]")).to_contain_text("<i>Ben")
    *kept, match = ana.get("/matches")["results"]
    assert (match["played_at"], match["rules"]["limit"]) == ("2024-02-01T03:00:00Z", 200)

    page.goto("/import")
    page.get_by_role("button", name="Undo", exact=True).first.click()
    press(page, "Undo the import")
    expect(page.get_by_role("button", name="Undo", exact=True)).to_have_count(2)
    assert ana.get("/matches")["results"] == kept


@pytest.mark.parametrize("options", [{"locale": "he", "color_scheme": "dark"}, {"locale": "ja"}])
def test_each_step_is_accessible_and_back_keeps_what_was_pasted(new_page, options):
    page = new_page(**options)
    page.goto("/import")
    expect(page.locator(".import-example")).to_have_count(3)
    assert_accessible(page)
    paste(page, "תאריך,דנה,さくら\n2024-03-01,-25,104\n")
    expect(page.locator(".import-players .badge")).to_have_count(2)
    assert_accessible(page)

    page.go_back()
    expect(page.get_by_role("textbox")).to_have_value("תאריך\tדנה\tさくら\n2024-03-01\t-25\t104\n")


def test_two_members_who_both_preview_a_sheet_add_it_to_their_group_once(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    group = ana.post("/groups", {"name": "Fridays", "people": [{"name": "Ana"}]})
    ben.post("/groups/join", {"code": group["codes"]["member"]})
    first, second = new_page(user=ana), new_page(user=ben)
    first.goto(f"/import?group={group['id']}")
    second.goto("/import")
    for page in (first, second):
        paste(page, RESULTS)
    second.get_by_label("Add to").select_option("Fridays")
    for page in (first, second):
        expect(page.locator(".import-players li:has(.badge) bdi")).to_have_text(["Ben", "Cy"])

    press(first, "Import 2 matches")
    expect(first.get_by_role("heading", name="Imported 2 matches")).to_be_visible()
    press(second, "Import 2 matches")
    expect(second.get_by_role("heading", name="Nothing new to import")).to_be_visible()
    assert ben.get("/stats/players", group=group["id"])["match_count"] == 2


def test_next_months_copy_is_shown_beside_the_stored_one_and_replaces_it(live, new_page):
    ana = live.guest("Ana")
    group = ana.post("/groups", {"name": "Fridays"})["id"]
    send(ana, RESULTS, group=group)
    page = new_page(user=ana)
    page.goto(f"/import?group={group}")
    paste(page, RESULTS.replace("Cy", "Cyrus").replace("42", "24"))
    compared = page.locator(".import-compared").first.locator("> div")
    expect(compared).to_contain_text(["Ana 42", "Ana 24"])
    assert_accessible(page)

    press(page, "Replace what is stored")
    page.get_by_label("Who is Cyrus?").select_option("This is Cy")
    press(page, "Replace 1 match")
    expect(page.get_by_role("heading", name="Replaced 1 match")).to_be_visible()
    table = ana.get("/stats/players", group=group)["results"]
    assert {row["name"]: row["matches"] for row in table} == {"Ana": 2, "Ben": 1, "Cy": 2}
