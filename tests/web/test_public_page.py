"""What a chat, a search engine and a log get to see of a public link's page."""

import logging
import re
from html import unescape

from tests.support.play import new_scorecard
from yaniv_api.accounts.models import User


def publish(user, path):
    return f"/p/{user.post(f'{path}/public-link')['code']}"


def preview(answer):
    tags = re.findall(r'<meta property="og:(?:title|description)" content="([^"]*)">', answer.text)
    return [unescape(tag) for tag in tags]


def test_a_match_unfurls_with_its_result_and_names_stay_text(client, ana, caplog):
    name = '"><script>'
    path, card = new_scorecard(ana, (name, "דנה"), [(0, [1, 9])], title="</title>")
    address = publish(ana, f"/matches/{card['id']}")
    places = f"1. {name}: 0 · 2. \u2068דנה\u2069: 9"
    assert preview(client.get(address)) == ["Live scores · </title> · Yaniv", places]

    ana.patch(path, {"stopped": True})
    with caplog.at_level(logging.INFO):
        page = client.get(address)
    assert preview(page) == [f"{name} wins! · </title> · Yaniv", places]
    assert ("<script>" in page.text, page.text.count("</title>")) == (False, 1)
    assert "noindex" in page["X-Robots-Tag"]
    assert (page["Referrer-Policy"], page["Cache-Control"]) == ("strict-origin", "no-store")
    assert "GET /p/<str:code> 200" in caplog.text
    assert address[3:] not in caplog.text
    assert (User.objects.count(), list(page.cookies)) == (1, [])
    in_japanese = client.get(address, headers={"Accept-Language": "ja"})
    assert preview(in_japanese)[0] == f"{name}の勝ち！ · </title> · ヤニブ"

    ana.delete(f"/matches/{card['id']}/public-link")
    revoked = client.get(address)
    assert (revoked.status_code, preview(revoked)) == (404, [])
    assert "share/public.js" in revoked.text


def test_a_league_table_unfurls_for_its_season_or_else_for_all_time(client, ana):
    group = ana.post("/groups", {"name": "Fridays"})
    path = f"/groups/{group['id']}"
    season = ana.post(f"{path}/seasons", {"name": "Spring", "since": "2024-03-01"})
    for day, names in (("2024-01-05", ("Ben", "Cy")), ("2024-03-08", ("Ana", "Dee"))):
        fields = {"group": group["id"], "played_at": f"{day}T20:00Z", "stopped": True}
        new_scorecard(ana, names, [(0, [1, 9])], **fields)
    address = publish(ana, path)

    title, places = preview(client.get(address, {"season": season["id"]}))
    assert title == "Fridays · Spring · Yaniv"
    assert re.fullmatch(r"1\. Ana: 10\d\d · 2\. Dee: 9\d\d", places)
    for gone in ("", "junk", group["id"]):
        title, places = preview(client.get(address, {"season": gone}))
        assert (title, places.count(":")) == ("Fridays · League table · Yaniv", 4)
