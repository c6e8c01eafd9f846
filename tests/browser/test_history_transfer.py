"""Exporting matches, and importing them somewhere else."""

import csv
import json

import pytest
from playwright.sync_api import expect

from tests.browser.historian import expect_titles, finished, follow, press
from tests.browser.support import DESKTOP, EMPTY_PAGE, LAN_HOST
from tests.support.server import eventually


@pytest.fixture
def owner(live):
    owner = live.guest("Ana")
    for title, rival, day in [("京都", "さくら", "2024-03-14"), ("חיפה", "=1+1", "2024-07-01")]:
        card = finished(owner, title, ("Ana", rival), played_at=f"{day}T12:00Z")
        owner.post(f"/scorecards/{card}/players/0/claim")
    return owner


def download(page, kind):
    with page.expect_download() as arriving:
        page.get_by_role("button", name=f"Download {kind}").click()
    assert arriving.value.suggested_filename.endswith(f".{kind.lower()}")
    return arriving.value.path().read_bytes()


def choose_file(page, content):
    press(page, "Export and import")
    page.get_by_role("button", name="Import Old score sheets").click()
    file = {"name": "yaniv.json", "mimeType": "application/json", "buffer": content}
    page.locator(".import-source input[type=file]").set_input_files(file)


def export_of(owner):
    return owner.get("/matches/export.json")


@pytest.mark.medium
def test_an_export_imports_on_a_new_device_once(server, new_page, owner):
    old = new_page(DESKTOP, owner)
    old.goto("/history")
    press(old, "Export and import")
    exported = download(old, "JSON")

    new = new_page(base_url=f"http://{LAN_HOST}:{server.port}")
    new.goto("/history")
    choose_file(new, exported[:-40])
    press(new, "Import")
    expect(new.locator("dialog .error")).to_contain_text("This backup is damaged, or was not")
    new.goto("/history")
    choose_file(new, exported)
    expect(new.get_by_role("switch", name="I am Ana")).to_be_checked()
    press(new, "Import")
    expect(new.locator(".toast")).to_have_text("Imported 2 matches.")
    expect_titles(new, "חיפה", "京都")
    expect(new.locator(".match-player.mine")).to_have_text(["AnaWinner 0"] * 2)

    choose_file(new, exported)
    press(new, "Import")
    expect(new.locator(".toast")).to_contain_text("Skipped 2")
    expect_titles(new, "חיפה", "京都")

    # Safari clears a site's storage after a week away, and the cookie brings the guest back.
    eventually(new.context.cookies)
    new.goto(EMPTY_PAGE)
    new.evaluate("localStorage.clear()")
    new.goto("/history")
    expect_titles(new, "חיפה", "京都")
    follow(new, "Account")
    expect(new.locator("[data-area=account]")).to_contain_text("Ana")


def test_a_date_with_no_time_is_that_day_where_it_is_imported(live, new_page, owner):
    export = export_of(owner)
    export["matches"] = [export["matches"][0] | {"played_at": "2023-10-08"}]
    # So far east that even noon in UTC is the next day.
    page = new_page(user=live.guest("Ben"), timezone_id="Pacific/Kiritimati")
    page.goto("/history")
    choose_file(page, json.dumps(export).encode())
    press(page, "Import")
    expect(page.locator(".match-row time")).to_have_text("Sun 8 Oct")


def test_a_friends_results_are_not_taken_for_mine(live, new_page, owner):
    ben = live.guest("Ben")
    page = new_page(user=ben)
    page.goto("/history")
    choose_file(page, json.dumps(export_of(owner)).encode())
    expect(page.get_by_role("switch", name="I am Ana")).not_to_be_checked()
    press(page, "Import")
    expect_titles(page, "חיפה", "京都")
    assert [row["your_seat"] for row in ben.get("/matches")["results"]] == [None, None]

    choose_file(page, json.dumps(export_of(owner)).encode())
    page.get_by_role("switch", name="I am Ana").check()
    press(page, "Import")
    expect(page.locator(".toast")).to_contain_text("2 now count as yours.")
    assert [row["your_seat"] for row in ben.get("/matches")["results"]] == [0, 0]


def test_a_csv_holds_what_the_filters_show_in_the_viewers_time(new_page, owner):
    page = new_page(user=owner, timezone_id="Asia/Tokyo")
    page.goto("/history?until=2024-03-31")
    press(page, "Export and import")
    text = download(page, "CSV").decode()

    assert text.startswith("\ufeff")
    rows = list(csv.DictReader(text[1:].splitlines()))
    assert [(row["title"], row["name"]) for row in rows] == [("京都", "Ana"), ("京都", "さくら")]
    assert "21:00" in rows[0]["played_at"]


def test_one_match_exports_by_itself(new_page, owner):
    page = new_page(user=owner)
    page.goto("/history")
    page.get_by_role("link", name="京都").click()
    press(page, "Export this match")
    assert [each["title"] for each in json.loads(download(page, "JSON"))["matches"]] == ["京都"]


def test_a_bad_file_is_refused_whole_with_its_match_and_field_named(live, new_page, owner):
    export = export_of(owner)
    export["matches"][1]["rounds"][0]["hand_totals"][1] = 999
    ben = live.guest("Ben")
    page = new_page(user=ben)
    page.goto("/history")
    choose_file(page, json.dumps(export).encode())
    press(page, "Import")

    expect(page.locator("dialog .error")).to_contain_text("חיפה")
    expect(page.locator("dialog .error")).to_contain_text("hand_totals")
    assert ben.get("/matches")["results"] == []


def test_an_imported_game_has_no_replay_and_can_be_deleted(live, new_page, owner):
    export = export_of(owner)
    export["matches"][0]["kind"] = "game"
    ben = live.guest("Ben")
    ben.post("/matches/import", export)
    page = new_page(user=ben)
    page.goto("/history")
    page.get_by_role("link", name="京都").click()
    expect(page.locator(".match-banner")).to_contain_text("Imported")
    expect(page.get_by_role("link", name="Replay")).to_have_count(0)

    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    expect_titles(page, "חיפה")
