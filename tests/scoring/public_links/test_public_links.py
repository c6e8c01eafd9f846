"""What a public link shows, to whom, and for how long."""

import re

from tests.scoring.history.arrange import claim, finished
from tests.support.play import make_move, new_game, new_scorecard
from yaniv_api.accounts.models import User

ANY_ID = re.compile(r"[0-9a-f]{8}-[0-9a-f]{4}-")


def publish(client, path):
    return f"/public/{client.post(f'{path}/public-link', expect=201)['code']}"


def test_a_link_is_off_until_asked_for_and_dead_once_revoked(api, ana):
    path = f"/matches/{finished(ana, 'Ana', 'Ben')['id']}/public-link"
    assert ana.get(path) == {"code": None, "url": None}

    link = ana.post(path, expect=201)
    assert link == ana.post(path, expect=201) == ana.get(path)
    assert re.fullmatch(rf"http://testserver/p/{link['code']}", link["url"])
    opened = api.send("GET", f"/public/{link['code'].lower()}")
    assert (len(link["code"]), opened.status_code, User.objects.count()) == (20, 200, 1)
    assert "noindex" in opened.headers["X-Robots-Tag"]

    for _twice in range(2):
        ana.delete(path, expect=204)
    assert ana.post(path)["code"] != link["code"]
    revoked = api.get(f"/public/{link['code']}", expect=404, revision=opened.json()["revision"])
    assert revoked == api.get(f"/public/{'0' * 20}", expect=404)


def test_a_scorecard_shows_its_sheet_and_nothing_private(api, ana, ben):
    group = ana.post("/groups", {"name": "Secret club"})
    path, card = new_scorecard(ana, ("Ana", "<b>"), title="Goa", note="secret", group=group["id"])
    claim(ben, card, 1)
    round = {"caller": 0, "hand_totals": [4, 3], "adjustments": [None, 5], "note": "secret"}
    card = ana.post(f"{path}/rounds", round)
    opened = api.send("GET", publish(ana, f"/matches/{card['id']}"))
    shown = opened.json()["match"]

    assert [(each["name"], each["total"]) for each in shown["players"]] == [("Ana", 34), ("<b>", 8)]
    assert (shown["title"], shown["rounds"][0]["results"]) == ("Goa", card["rounds"][0]["results"])
    assert not ANY_ID.search(opened.text)
    assert not re.search("|".join(["(?i)secret", *card["codes"].values()]), opened.text)


def test_a_game_is_followed_from_its_lobby_without_a_card(api, ana, ben):
    path, view = new_game(ana, ben, start=False)
    public = publish(ben, f"/matches/{view['id']}")
    assert api.get(public)["match"]["status"] == "waiting"

    view = ana.post(f"{path}/start")
    make_move([ana, ben][view["turn_seat"]], path)
    opened = api.send("GET", public)
    assert opened.json()["match"]["status"] == "playing"
    assert not re.search(r'"(JK|(A|\d+|J|Q|K)[CDHS])"', opened.text)
    assert not ANY_ID.search(opened.text)


def test_asking_for_news_of_a_match_reads_only_its_row_and_seats(
    api, ana, django_assert_num_queries
):
    path, card = new_scorecard(ana, ("Ana", "Ben"))
    public = publish(ana, f"/matches/{card['id']}")
    revision = api.get(public)["revision"]

    with django_assert_num_queries(2):
        api.get(public, expect=204, revision=revision)
    ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 9]})
    assert len(api.get(public, expect=200, revision=revision)["match"]["rounds"]) == 1
    ana.delete(path)
    api.get(public, expect=404)


def test_a_group_shows_its_league_table_and_every_change_to_it(api, ana):
    group = ana.post("/groups", {"name": "Fridays", "people": [{"name": "Ana"}, {"name": "Al"}]})
    path, (first, second) = f"/groups/{group['id']}", group["people"]
    card = finished(ana, "Ana", "Ben", group=group["id"], played_at="2020-05-01T12:00Z")
    finished(ana, "Al", "Ben", group=group["id"])
    public = publish(ana, path)
    opened = api.send("GET", public)
    shown, own = opened.json(), ana.get("/stats/players", group=group["id"])["results"]

    assert (shown["match"], shown["group"]["name"]) == (None, "Fridays")
    assert [(row["name"], row["rating"]) for row in shown["group"]["standings"]] == [
        (row["name"], row["rating"]) for row in own
    ]
    assert not ANY_ID.search(opened.text)
    assert not any(code in opened.text for code in group["codes"].values())

    keys = [first["player_key"], second["player_key"]]
    dates = {"name": "2020", "since": "2020-01-01", "until": "2020-12-31"}
    for change in (
        lambda: ana.patch(f"{path}/people/{first['id']}", {"name": "Anat"}),
        lambda: ana.post("/stats/merges", {"group": group["id"], "keys": keys}),
        lambda: ana.patch(f"/scorecards/{card['id']}", {"stopped": False}),
        lambda: ana.patch(f"/scorecards/{card['id']}", {"stopped": True}),
        lambda: ana.post(f"{path}/seasons", dates),
    ):
        api.get(public, expect=204, revision=shown["revision"])
        change()
        before, shown = shown, api.get(public, expect=200, revision=shown["revision"])
        assert shown["group"] != before["group"]

    [season] = shown["group"]["seasons"]
    in_season = api.get(public, expect=200, season=season["id"], revision=shown["revision"])
    assert (in_season["group"]["match_count"], shown["group"]["match_count"]) == (1, 2)
    ana.delete(path)
    api.get(public, expect=404)
