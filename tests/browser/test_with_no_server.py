"""The static files that `yaniv site` writes, from a subfolder of a plain file server."""

import json
import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.scorer import Scorer
from tests.support.server import eventually
from tests.support.static_host import FOLDER, static_host

NOTE_EVERY_WORD = """
  window.said = "";
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes) for (const each of addedNodes) said += each.textContent;
  }).observe(document, { childList: true, subtree: true });
"""
FILL_STORAGE = """() => {
  for (let size = 2 ** 20, count = 0; size >= 1; count++)
    try { localStorage.setItem(count, "x".repeat(size)); } catch { size /= 2; }
}"""


@pytest.fixture
def host(tmp_path):
    with static_host(tmp_path) as host:
        yield host


@pytest.fixture
def page(new_page, host):
    page = new_page()
    page.goto(host.url)
    return page


def play_a_game(page):
    """Ana beats Ben."""
    scorer = Scorer(page).start("Ana", "Ben")
    scorer.enter(0, 4, 48)
    scorer.enter(1, 5, 3)
    scorer.enter(0, 2, 25)
    expect(page.locator(".triumph")).to_have_text("Ana wins!")
    return scorer


def open_history(page, host):
    page.goto(f"{host.url}#/history")
    expect(page.locator("[data-area=local] > *")).to_be_visible()


def backup(count, **changes):
    def match(day):
        rounds = [{"caller": day % 2, "hand_totals": [[3, 9], [9, 3]][day % 2]}]
        players = [{"name": "Ana"}, {"name": "<b>Ben"}]
        known = {
            "id": str(uuid4()),
            "kind": "scorecard",
            "played_at": f"2024-03-{day:02}T20:00:00Z",
        }
        return known | {"players": players, "rounds": rounds, "stopped": True}

    matches = [match(day) for day in range(1, count + 1)]
    matches[-1] |= changes
    return json.dumps({"format": "yaniv-matches", "version": 2, "matches": matches})


def restore(page, text, encoding="utf-8"):
    page.get_by_role("button", name="Restore a backup").click()
    file = {"name": "yaniv.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
    page.get_by_label("Backup file").set_input_files(file)
    page.get_by_role("button", name="Restore", exact=True).click()


def save_backup(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a backup").click()
    return download.value.path().read_text()


def send(page, host, address):
    open_history(page, host)
    page.get_by_role("button", name="Send to a server").click()
    page.get_by_label("address").fill(address)
    page.get_by_role("button", name=re.compile(r"Send \d")).click()


def wins(page):
    return page.locator(".wins tbody :is(th, td)")


@pytest.mark.medium
def test_an_evening_with_the_host_away_and_then_an_upgrade(new_page, host):
    page, asked = new_page(service_workers="allow"), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(NOTE_EVERY_WORD)
    page.goto(host.url)
    page.evaluate(
        "caches.open('another site').then(() => navigator.serviceWorker.ready).then(() => 0)"
    )
    host.is_away = True
    page.reload()

    scorer = play_a_game(page)
    scorer.button("Share the result").click()
    expect(page.get_by_role("img", name="Ana wins!")).to_be_visible()
    expect(page.get_by_label("Text")).to_have_value(re.compile("Ben.*108"))
    scorer.button("Close").click()
    scorer.button("Rematch").click()
    scorer.enter(1, 2, 30)
    assert not re.search("Provisional|No connection|Not sent", page.evaluate("said"))
    page.reload()
    scorer.expect_totals(30, 0)

    page.evaluate("navigator.serviceWorker.oncontrollerchange = () => (window.upgraded = true), 0")
    host.upgrade("Nobody called", "No call")
    host.is_away = False
    page.evaluate("navigator.serviceWorker.ready.then((found) => found.update()).then(() => 0)")
    # With a debugger attached, Chromium can lose a request made while one worker replaces another.
    eventually(lambda: page.evaluate("window.upgraded"))
    host.is_away = True
    page.reload()
    expect(page.locator(".no-caller")).to_have_text("No call")
    open_history(page, host)
    expect(page.locator(".match-row")).to_have_count(2)
    expect(wins(page)).to_have_text(["Ana", "1", "1", "Ben", "0", "1"])
    assert "another site" in page.evaluate("caches.keys()")
    assert [each for each in asked if not each.startswith((host.url, "data:"))] == []
    assert [each for each in host.asked if not each.startswith(FOLDER)] == []


def test_every_link_and_menu_entry_leads_somewhere(page, host):
    def expect_live_links():
        links = page.locator("body a").evaluate_all("all => all.map((a) => a.getAttribute('href'))")
        pages = r"#/(history|rules(\?.*)?|scorecards/[\w-]+)?"
        assert [each for each in links if not re.fullmatch(pages, each)] == []

    expect(page.locator(".tabs a")).to_have_text(["Score", "History", "Rules"])
    expect(page.locator(".setup")).to_be_visible()
    expect_live_links()
    scorer = play_a_game(page)
    expect(page.get_by_role("button", name=re.compile("^(Share|I am .*)$"))).to_have_count(0)
    scorer.open_menu()
    expect_live_links()
    page.get_by_role("link", name="How to play").click()
    expect(page.locator(".guide-steps")).to_be_visible()
    expect_live_links()
    page.go_back()
    scorer.choose("Delete this scorecard")
    scorer.button("Delete").click()
    expect(page.locator(".setup")).to_be_visible()
    page.go_forward()
    expect(page.locator("main")).to_contain_text("How to play")
    page.goto(f"{host.url}#/account")
    expect(page).to_have_url(f"{host.url}#/")
    open_history(page, host)
    expect(page.locator(".match-row")).to_have_count(0)


def test_history_keeps_more_games_than_stay_open_with_their_corrections(page, host):
    open_history(page, host)
    restore(page, backup(14))
    expect(page.locator(".match-row")).to_have_count(14)
    for index in range(14):
        page.locator(".match-row").nth(index).click()
        scorer = Scorer(page)
        if not index:
            scorer.cell(1, 1).click()
            scorer.type(1)
            expect(page.locator(".triumph")).to_contain_text("Ben wins")
        expect(page.locator(".triumph")).to_be_visible()
        page.go_back()

    page.reload()
    expect(wins(page)).to_have_text(["<b>Ben", "8", "14", "Ana", "6", "14"])


def test_a_backup_opens_on_a_server_and_the_servers_export_here(page, host, live, new_page):
    play_a_game(page)
    open_history(page, host)
    saved, ana = save_backup(page), live.guest("Ana")
    assert ana.post("/matches/import", saved.encode())["imported"] == 1
    [match] = ana.get("/matches")["results"]
    assert [each["total"] for each in match["players"]] == [3, 108]

    exported = json.dumps(ana.get("/matches/export.json"))
    restore(page, exported)
    expect(page.locator(".toast")).to_have_text("0 games restored. 1 was here already.")
    other = new_page()
    open_history(other, host)
    restore(other, exported, "utf-8-sig")
    expect(other.locator(".match-total")).to_have_text(["3", "108"])
    assert ana.post("/matches/import", save_backup(other).encode())["skipped"] == 1


def test_a_bad_backup_is_refused_whole_with_its_cause(page, host):
    open_history(page, host)
    for text, cause in [
        ("Ana,Ben\n0,12", "not a Yaniv backup"),
        (backup(3)[:-40], "not saved to its end"),
        (backup(3).replace('"version": 2', '"version": 3'), "newer version"),
        (backup(3, rounds=[{"caller": 5, "hand_totals": [1, 2]}]), "game 3 of the file, “rounds”"),
        (backup(3).replace("Ana", "A\\tna"), "game 1 of the file, “players”"),
        (backup(3, rules={"limit": "many"}), "game 3 of the file, “rules”"),
        (backup(2, rounds=[{"caller": 0, "hand_totals": [9, 2]}]), "Ana called on 9 in round 1"),
    ]:
        restore(page, text)
        expect(page.locator("dialog .error")).to_contain_text(cause)
        page.reload()
    expect(page.locator(".match-row")).to_have_count(0)


def test_it_asks_for_lasting_storage_and_says_when_there_is_no_room(page, host):
    page.evaluate("() => { navigator.storage.persist = async () => !(window.asked = true); }")
    scorer = Scorer(page).start("Ana", "Ben")
    assert page.evaluate("asked")
    open_history(page, host)
    expect(page.locator(".safekeeping")).to_contain_text("may clear them")
    page.go_back()

    page.evaluate(FILL_STORAGE)
    scorer.enter(0, 4, 48)
    expect(page.locator(".scorecard .notice")).to_contain_text("storage is full")
    page.get_by_role("link", name="Back them up").click()
    assert json.loads(save_backup(page))["matches"][0]["rounds"][0]["hand_totals"] == [4, 48]
    restore(page, backup(2))
    expect(page.locator("dialog .error")).to_contain_text("no room")


@pytest.mark.medium
def test_games_sent_twice_arrive_once_and_no_token_leaves_the_server(page, host, server):
    carried = []
    page.on("request", lambda it: it.headers.get("authorization") and carried.append(it.url))
    play_a_game(page).button("Rematch").click()
    expect(page.locator(".tile")).to_have_count(2)

    for outcome in ("1 game added.", "0 games added. 1 was here already."):
        send(page, host, f" 127.0.0.1:{server.port} ")
        page.get_by_label("Which one is you?").select_option("Ana")
        page.get_by_role("button", name="Add them").click()
        expect(page.locator(".toast span")).to_have_text(outcome)
        expect(page.locator(".match-row .mine.won")).to_contain_text("Ana")

    token = page.evaluate("JSON.parse(localStorage['yaniv:session']).value.token")
    assert {each.split("/")[2] for each in carried} == {f"127.0.0.1:{server.port}"}
    open_history(page, host)
    assert token not in page.evaluate("JSON.stringify(localStorage) + document.cookie")


def test_games_go_to_a_group_by_its_link_only_once_the_user_says_so(page, host, server, live):
    cy = live.guest("Cy")
    group = cy.post("/groups", {"name": "Fridays"})
    link = f"Join us! {server.url}/groups/join#{group['codes']['member']}"
    play_a_game(page)

    send(page, host, link)
    expect(page.get_by_role("button", name="Add them")).to_be_visible()
    assert len(cy.get(f"/groups/{group['id']}")["members"]) == 1
    for _ in range(2):
        page.get_by_role("button", name="Add them").click()
        expect(page).to_have_url(f"{server.url}/groups/{group['id']}")
        send(page, host, link)
    assert len(cy.get("/matches", group=group["id"])["results"]) == 1


def test_an_address_that_cannot_take_games_says_why(page, host, server):
    play_a_game(page)
    for address, cause in [
        ("my server", "Type an address"),
        ("javascript:alert(1)", "Type an address"),
        (host.url, "address of this page"),
        (f"{server.url}/p/abc", "only shows results"),
    ]:
        send(page, host, address)
        expect(page.locator("dialog .error")).to_contain_text(cause)
        page.reload()
    page.goto(f"{server.url}/receive#H4sIAAAA")
    expect(page.locator("main")).to_contain_text("cut short")
