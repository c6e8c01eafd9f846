"""Sending a result to a chat, and opening its public link."""

import json
import re
import struct
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.historian import finished, follow, press
from tests.browser.scorer import make_scorecard
from tests.browser.support import LAN_HOST, assert_accessible, set_hidden
from tests.browser.test_importing_a_sheet import paste
from tests.scoring.sheet_import.sheets import RESULTS
from tests.support.play import new_game, new_scorecard

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ text, files = [] }) => {
  window.sent = { text, files: files.map(({ name, type }) => [name, type]) };
};
"""
NOTE_LETTERING = """
window.lettered = {};
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  lettered[text.replace(/[\u2066-\u2069]/g, "")] = x;
  fillText.call(this, text, x, y);
};
"""
COUNT_REQUESTS = """() => {
  const send = fetch;
  window.requests = 0;
  window.fetch = (...all) => (requests++, send(...all));
}"""


def text_of(page):
    return page.locator(".sharing textarea")


def make_link(page):
    press(page, "Make a public link")
    return page.get_by_role("textbox", name="Public link").input_value()


@pytest.mark.medium
def test_over_plain_http_the_picture_downloads_and_the_text_is_copied(live, server, new_page):
    ana = live.guest("Ana")
    fields = {"title": "Goa", "played_at": "2024-03-14T23:30:00Z", "rules": {"limit": 50}}
    rounds = [(0, [1, 30]), (0, [1, 25])]
    path, card = new_scorecard(ana, ("<b>Ana", "B&n"), rounds, **fields)
    page = new_page(user=ana, base_url=f"http://{LAN_HOST}:{server.port}", timezone_id="Asia/Tokyo")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(path)
    expect(page.locator(".triumph")).to_be_visible()
    assert not [address for address in asked if "/share/" in address and "button" not in address]

    page.get_by_role("button", name="Share the result").dblclick()
    text = (
        "🏆 <b>Ana wins!\nYaniv · Goa · 15 Mar 2024\n\n"
        "🥇 <b>Ana: 0\n🥈 B&n: 55 (out in round 2)\n\n2 rounds · Limit 50"
    )
    expect(text_of(page)).to_have_value(text)
    assert_accessible(page)
    with page.expect_download() as saving:
        press(page, "Save the picture")
    picture = saving.value.path().read_bytes()
    assert saving.value.suggested_filename == "yaniv-2024-03-15.png"
    assert struct.unpack(">x3s12xI", picture[:20]) == (b"PNG", 1080)

    link = page.get_by_role("link", name="BG Stats").get_attribute("href")
    assert link.startswith("https://app.bgstatsapp.com/createPlay.html?data=")
    play = json.loads(parse_qs(urlsplit(link).query)["data"][0])
    assert (play["sourcePlayId"], play["playDate"]) == (card["id"], "2024-03-14 23:30:00")
    scores = [(each["name"], each["score"], each["winner"]) for each in play["players"]]
    assert (scores, play["game"]["highestWins"]) == (
        [("<b>Ana", 0, True), ("B&n", 55, False)],
        False,
    )
    assert ana.get(f"/matches/{card['id']}/public-link")["url"] is None

    url = make_link(page)
    press(page, "Copy")
    expect(page.locator(".toast")).to_have_text("Copied")
    expect(text_of(page)).to_have_value(text := f"{text}\n{url}")
    press(page, "Copy the text")
    press(page, "Close")
    press(page, "Scorecard options")
    page.get_by_role("button", name="Title").click()
    note = page.get_by_role("textbox", name="Note", exact=True)
    note.press("ControlOrMeta+v")
    expect(note).to_have_value(text)


def test_an_online_game_goes_to_the_share_sheet_with_its_link(live, new_page):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    path, _game = new_game(ana, ben)
    ben.post(f"{path}/resign")
    page = new_page(user=ana)
    page.add_init_script(SHARE_SHEET)
    page.goto(path)
    press(page, "Share the result")
    url = make_link(page)
    press(page, "Send the picture")
    sent = page.evaluate("sent")
    assert re.fullmatch(rf"🏆 Ana wins!\n.*Ben: 0 \(Left\).*\n{url}", sent["text"], re.DOTALL)
    assert [kind for _name, kind in sent["files"]] == ["image/png"]


def test_a_hebrew_picture_of_my_leaderboard_runs_from_the_right_and_has_no_link(live, new_page):
    ana = live.guest("Ana")
    finished(ana, "", ("דנה", "Mike"))
    page = new_page(user=ana, locale="he")
    page.add_init_script(NOTE_LETTERING)
    page.goto("/stats")
    page.locator("[data-key=share-result]").click()
    expect(text_of(page)).to_have_value(re.compile("^\u200fצמוד מכדי להכריע בין דנה"))
    lettered = page.evaluate("lettered")
    rating = ana.get("/stats/players")["results"][1]["rating"]
    assert lettered["Mike"] > 400 > 100 > lettered[str(rating)]
    assert "המדד לאורך זמן" in lettered
    expect(page.get_by_text("קישור ציבורי")).to_have_count(0)


@pytest.mark.medium
def test_a_public_page_follows_a_game_while_shown_and_says_when_it_is_off(live, new_page):
    ana = live.guest("Ana")
    card = make_scorecard(ana, (0, 4, 12, 25, 18), note="secret")
    owner, visitor = new_page(user=ana), new_page()
    owner.goto(f"/matches/{card['id']}")
    press(owner, "Share the result")
    url = make_link(owner)
    code, asked = url.rpartition("/")[2], []
    visitor.on("request", lambda request: asked.append(request))
    visitor.clock.install()
    visitor.goto(url)
    expect(visitor.get_by_role("heading", name="After round 1")).to_be_visible()
    assert_accessible(visitor)

    visitor.context.set_offline(True)
    expect(visitor.get_by_text("may be out of date")).to_be_visible()
    visitor.context.set_offline(False)
    ana.post(f"/scorecards/{card['id']}/rounds", {"caller": 0, "hand_totals": [1, 2, 3, 4]})
    expect(visitor.locator(".places li > b")).to_have_text(["0", "14", "22", "28"])
    expect(visitor.get_by_text("may be out of date")).to_have_count(0)
    set_hidden(visitor, True)
    visitor.evaluate(COUNT_REQUESTS)
    visitor.clock.run_for(60_000)
    assert visitor.evaluate("requests") == 0

    press(owner, "Turn the link off")
    press(owner, "Turn it off")
    expect(text_of(owner)).not_to_have_value(re.compile(code))
    set_hidden(visitor, False)
    expect(visitor.get_by_role("heading", name="This link is off")).to_be_visible()
    visitor.reload()
    expect(visitor.get_by_role("heading", name="This link is off")).to_be_visible()
    assert visitor.evaluate("localStorage.getItem('yaniv:session')") is None
    assert not [each.url for each in asked if code in each.headers.get("referer", "")]


@pytest.mark.medium
def test_a_pasted_sheet_becomes_a_league_table_with_a_public_link(live, new_page):
    ana = live.guest("Ana")
    group = ana.post("/groups", {"name": "<i>Fridays"})
    page, visitor = new_page(user=ana), new_page()
    page.add_init_script(SHARE_SHEET)
    page.goto(f"/import?group={group['id']}")
    paste(page, RESULTS)
    press(page, "Import 2 matches")
    follow(page, "See who is best")
    table = ana.get("/stats/players", group=group["id"])["results"]
    names = [row["name"] for row in table]
    assert {row["name"]: row["wins"] for row in table} == {"Ana": 1, "Ben": 0, "Cy": 1}
    expect(page.locator(".standings tbody bdi")).to_have_text(names)

    press(page, "Share the result")
    visitor.goto(make_link(page))
    expect(text_of(page)).to_have_value(re.compile("^Too close to call between .*\n.*<i>Fridays"))
    press(page, "Send the picture")
    assert [
        kind for _name, kind in page.wait_for_function("window.sent").json_value()["files"]
    ] == ["image/png"]
    expect(visitor.locator(".public-banner")).to_contain_text("<i>Fridays")
    expect(visitor.locator(".standings bdi")).to_have_text(names)
    expect(visitor.locator(".standings td > b")).to_have_text([str(row["rating"]) for row in table])
    assert_accessible(visitor)
