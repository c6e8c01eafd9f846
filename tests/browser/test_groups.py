"""Running a group: its roster, seasons, members and earlier matches."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.organiser import Organiser, admit, make_group, open_group
from tests.browser.player import path_of
from tests.browser.scorer import make_scorecard
from tests.browser.support import DESKTOP, assert_accessible, wait_for_prefetch
from tests.support.server import eventually


def play(user, winner, loser, **fields):
    return make_scorecard(user, (0, 3, 20), names=(winner, loser), stopped=True, **fields)


@pytest.mark.medium
def test_a_list_of_names_becomes_a_group_that_takes_in_earlier_matches(live, new_page):
    user = live.guest("Ana")
    play(user, "ana", "Benny")
    play(user, "Ana", "Tali")
    play(user, "Ana", "Talli")
    ana = Organiser(new_page(user=user))
    ana.page.goto("/")
    ana.follow("Groups")
    ana.follow("Make a group")
    ana.page.get_by_label("The group’s name").fill("<b>Fridays</b>")
    ana.page.get_by_label("Who plays?").fill("Ana\n\n Ben ,ben")
    ana.button("Make the group").click()
    expect(ana.page.get_by_text("ben is listed twice")).to_be_visible()
    ana.page.get_by_label("Who plays?").fill("Ana\n\n Ben ,")
    ana.page.reload()
    ana.button("Make the group").click()
    ana.button("I am Ana").click()
    expect(ana.page.get_by_role("heading", name="<b>Fridays</b>")).to_be_visible()

    ana.follow("Bring in earlier matches")
    ana.button("Choose all").click()
    ana.button("Next: who is who").click()
    expect(ana.page.get_by_text("Did you mean Ben?")).to_be_visible()
    expect(ana.page.locator("main option:checked")).to_have_text(
        ["Ana", "New: Benny", "New: Tali", "New: Talli"]
    )
    ana.page.get_by_label("Benny").select_option(label="Ben")
    expect(ana.page.get_by_text("Did you mean Tali?")).to_be_visible()
    ana.page.get_by_label("Talli").select_option(label="Same as Tali")
    ana.button("Bring in 3 matches").click()
    ana.expect_standings(("Ana", 3, 3), ("Ben", 0, 1), ("Tali", 0, 2))

    ana.follow("All matches")
    ana.button("Edit").click()
    ana.button("Take out of the group").click()
    ana.confirm("Take out of the group")
    expect(ana.page.locator(".match-row")).to_have_count(2)
    ana.follow("Back")
    ana.expect_standings(("Ana", 2, 2), ("Tali", 0, 2))


@pytest.mark.medium
def test_a_groups_roster_and_seasons_are_put_right_and_it_is_exported_handed_on_and_left(
    live, new_page
):
    user = live.guest("Ana")
    group = make_group(user, "Ana", "Tom", "Tommy", "Typo")
    path = f"/groups/{group['id']}"
    play(user, "Tom", "Ana", group=group["id"], played_at="2020-06-01")
    play(user, "Tommy", "Ana", group=group["id"])
    ana = open_group(new_page, user, group, "/roster")

    def choose(name, action):
        ana.button(name).click()
        ana.dialog.get_by_role("button", name=action).click()

    choose("Typo", "Remove")
    ana.confirm("Remove")
    expect(ana.page.locator("dialog")).to_have_count(0)
    choose("Tommy", "Merge")
    ana.confirm("Merge")
    expect(ana.page.get_by_text("Tommy counts as Tom")).to_be_visible()
    ana.button("Split").click()
    choose("Tommy", "Archive")
    expect(ana.page.get_by_role("heading", name="Archived")).to_be_visible()
    ana.button("Tom").click()
    ana.dialog.get_by_label("Name").fill("Thomas")
    ana.confirm("Rename")
    expect(ana.button("Thomas")).to_be_visible()
    stored = [(p["name"], p["archived"], p["merged_into"]) for p in user.get(path)["people"]]
    assert stored == [("Ana", False, None), ("Thomas", False, None), ("Tommy", True, None)]

    ana.follow("Back")
    ana.follow("Seasons")
    for first_day in ("2020-01-01", "2021-01-01"):
        ana.button("Add a season").click()
        ana.dialog.get_by_label("First day").fill(first_day)
        ana.confirm("Add")
        expect(ana.page.locator("dialog")).to_have_count(0)
    ana.follow("Season 2")
    ana.expect_standings(("Tommy", 1, 1), ("Ana", 0, 1))
    ana.follow("Season 1 Thomas")
    ana.expect_standings(("Thomas", 1, 1), ("Ana", 0, 1))
    ana.page.get_by_role("radio", name="All time").check()
    expect(ana.page.locator(".standings tbody tr")).to_have_count(3)

    admit(heir := live.guest("Guest"), group, 1)
    ana.page.goto(f"{path}/settings")
    ana.page.get_by_role("button", name="Name and rules").click()
    ana.dialog.get_by_label("The group’s name").fill("Sundays")
    ana.dialog.get_by_role("radio", name="200").check()
    ana.confirm("Save")
    expect(ana.page.get_by_text("Limit 200")).to_be_visible()
    ana.button("Export").click()
    with ana.page.expect_download() as download:
        ana.dialog.get_by_role("button", name="Download JSON").click()
    exported = json.loads(Path(download.value.path()).read_text())
    assert (exported["group"]["name"], len(exported["matches"])) == ("Sundays", 2)
    ana.confirm("Close")

    ana.follow("Members and links")
    ana.button("Replace the links").click()
    ana.confirm("Replace the links")
    link = ana.dialog.get_by_role("textbox", name="Link").input_value()
    assert group["codes"]["member"] != link.split("#")[1] == user.get(path)["codes"]["member"]
    ana.confirm("Close")
    ana.button("Thomas Member").click()
    ana.dialog.get_by_role("button", name="Hand the group on").click()
    ana.confirm("Hand the group on")
    expect(ana.page.locator("dialog")).to_have_count(0)
    ana.follow("Back")
    ana.button("Leave the group").click()
    ana.confirm("Leave the group")
    expect(ana.page.get_by_text("One table for your regulars")).to_be_visible()
    assert [member["role"] for member in heir.get(path)["members"]] == ["owner"]


@pytest.mark.medium
def test_someone_removed_while_scoring_offline_keeps_the_game(live, new_page):
    owner, user = live.guest("Ana"), live.guest("Ben")
    group = make_group(owner, "Ana", "Ben", "Cy", rules={"limit": 200})
    admit(user, group, 1)
    ben = open_group(new_page, user, group, "/start")
    ben.pick("Ben", "Ana")
    wait_for_prefetch(ben.page, "score/scorecard")
    ben.set_offline()
    ben.button("Start").click()
    ben.enter(0, 2, 15)
    ben.choose("Add a player")
    expect(ben.dialog.locator(".chip")).to_have_text(["Cy"])
    ben.confirm("Cy")
    ben.confirm("Add")
    ben.expect_totals(0, 15, 15)

    owner.delete(f"/groups/{group['id']}/members/{user.get('/me')['id']}")
    ben.set_offline(False)
    ben.expect_sent()
    [match] = user.get("/matches")["results"]
    assert (match["group"], match["rules"]["limit"], len(match["players"])) == (None, 200, 3)
    ben.page.goto(f"/groups/{group['id']}")
    expect(ben.page.get_by_text("You are no longer in this group")).to_be_visible()


@pytest.mark.medium
def test_an_online_table_keeps_a_seat_for_each_who_was_tapped(live, new_page):
    host, guest = live.guest("Ana"), live.guest("Guest")
    group = make_group(host, "Ana", "Ben", "Cy")
    admit(guest, group, 1)
    ana = open_group(new_page, host, group, "/start?online=1")
    ana.follow("Which one are you?")
    ana.button("I am Ana").click()
    ana.pick("Ben", "Cy")
    ana.page.get_by_role("radio", name="Slow").check()
    ana.button("Open the table").click()
    expect(ana.page.get_by_text("Expected")).to_have_count(2)
    # Nobody has said that they are Cy, so only Ben can be told.
    table = host.get(path_of(ana.page))
    assert [each["name"] for each in table["invited"]] == ["Ben"]
    assert [each["game_id"] for each in guest.get("/me/invitations")["results"]] == [table["id"]]
    assert (table["patience_seconds"], table["rules"]["max_rounds"]) == (259_200, 3)
    assert not table["hints"]

    ben = open_group(new_page, guest, group)
    ben.follow("An online table is open")
    ben.button("Take my seat").click()
    expect(ana.page.get_by_text("Expected")).to_have_count(1)
    [game] = guest.get("/games")["results"]
    assert [each["person"] for each in game["players"]] == [p["id"] for p in group["people"][:2]]
    expect(ben.page.locator(".alert-bell")).to_have_count(0)

    ana.page.goto(f"/groups/{group['id']}/start?online=1")
    expect(ana.page.get_by_role("radio", name="Slow")).to_be_checked()
    ana.pick("Ben")
    ana.page.get_by_role("radio", name="Live").check()
    ana.button("Open the table").click()
    ben.button("Invitation").click()
    expect(ben.dialog).to_contain_text("Waits 45 sec for a player")
    ben.button("Accept").click()
    expect(ana.page.locator(".lobby-faces > *")).to_have_count(2)
    assert host.get(path_of(ana.page))["patience_seconds"] == 45


def test_the_roster_opens_with_no_connection_and_only_for_those_who_have_one(live, new_page):
    user = live.guest("Ana")
    page, asked = new_page(user=user), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/", wait_until="networkidle")
    assert not [url for url in asked if "/groups/" in url]

    make_group(user, "Ana", "Ben")
    ana = Organiser(new_page(user=user, service_workers="allow"))
    ana.page.goto("/")
    expect(ana.page.get_by_role("link", name="Fridays")).to_be_visible()
    eventually(lambda: ana.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    ana.set_offline()
    ana.page.reload()
    ana.follow("New game")
    ana.pick("Ben")
    ana.page.reload()
    ana.pick("Ana")
    ana.button("Start").click()
    expect(ana.page.locator(".tile bdi")).to_have_text(["Ben", "Ana"])


@pytest.mark.parametrize(
    "options", [{"locale": "he", "color_scheme": "dark"}, {"locale": "ja", "device": DESKTOP}]
)
def test_the_pages_fit_and_are_accessible(live, new_page, options):
    user = live.guest("Ana")
    group = make_group(user, "Ana", "W" * 40, name="W" * 100)
    admit(user, group, 0)
    admit(live.guest("Other"), group, 1)
    stake = {"per": "point", "amount": 10**8, "currency": "JPY"}
    play(user, "W" * 40, "Ana", group=group["id"], stake=stake)
    user.post(f"/groups/{group['id']}/seasons", {"name": "W" * 40, "since": "2020-01-01"})
    page = new_page(user=user, **options)
    drawn = {
        "": ".chart-line",
        f"/person?key={group['people'][0]['player_key']}": ".chart-line",
        "/start": ".group-names",
        "/money": ".group-debt",
        "/me": ".taken",
        "/seasons": ".group-rows",
    }
    for address, content in drawn.items():
        page.goto(f"/groups/{group['id']}{address}")
        expect(page.locator(content).first).to_be_visible()
        assert_accessible(page)


def test_an_open_group_page_follows_older_matches_and_a_rename_reaches_the_scorecard(
    live, new_page
):
    user = live.guest("Ana")
    group = make_group(user, "Ana", "Ben")
    cards = [play(user, "Ana", "Ben", group=group["id"]) for _ in range(21)]
    ana = open_group(new_page, user, group)
    ana.expect_standings(("Ana", 21, 21), ("Ben", 0, 21))

    user.post(f"/matches/import-sheet?group={group['id']}", b"Date,Ana,Ben\n2020-01-05,104,42\n")
    ana.expect_standings(("Ana", 21, 22), ("Ben", 1, 22))

    ana.follow("All matches")
    ana.button("Show older matches").click()
    expect(ana.page.locator(".match-row")).to_have_count(22)
    user.patch(f"/groups/{group['id']}/people/{group['people'][0]['id']}", {"name": "Anat"})
    ana.page.reload()
    expect(ana.page.locator(".match-row")).to_have_count(22)
    ana.open(cards[0])
    expect(ana.page.locator(".triumph")).to_have_text("Anat wins!")
