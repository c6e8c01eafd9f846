from tests.scoring.groups.arrange import Club, results
from tests.scoring.history.arrange import claim, export, finished, imported, titles
from tests.support.play import new_game, new_scorecard


def bring_in(club, *cards, expect=200, **fields):
    body = {"ids": [card["id"] for card in cards], **fields}
    return club.owner.post(f"{club.path}/matches", body, expect=expect)


def becoming(answer):
    return [(each["name"], each["person_name"], each["new"]) for each in answer["people"]]


def test_a_finished_match_makes_a_group(ana):
    card = finished(ana, "Zed", "Ana", rules={"limit": 50})
    claim(ana, card, 1)

    group = ana.post("/groups", {"name": "Fridays", "match": card["id"]})

    assert [person["name"] for person in group["people"]] == ["Zed", "Ana"]
    assert (group["rules"]["limit"], group["your_person"]) == (50, group["people"][1]["id"])
    assert results(ana, group=group["id"]) == results(ana) == [("Ana", 1, 0), ("Zed", 1, 1)]
    last = ana.get(f"/scorecards/{card['id']}/events")["events"][-1]
    assert (last["type"], last["data"]) == ("group_changed", {"group": group["id"]})


def test_a_dry_run_shows_who_becomes_whom_and_can_be_overruled(ana):
    club = Club(ana)
    cards = [finished(ana, "ANA", "Benny"), finished(ana, "Di", "Benny")]
    before = ana.get(club.path)

    plan = bring_in(club, *cards, dry_run=True)

    assert becoming(plan) == [("ANA", "Ana", False), ("Benny", "Benny", True), ("Di", "Di", True)]
    assert (ana.get(club.path), club.table()) == (before, [])
    choices = [
        {"player_key": "name:benny", "person": club.people["Ben"]},
        {"player_key": "name:di", "name": "Dinah"},
    ]
    assert bring_in(club, *cards, people=choices)["added"] == 2
    assert club.table() == [("Ana", 1, 1), ("Ben", 2, 0), ("Dinah", 1, 1)]
    assert bring_in(club, *cards, people=choices) == {"added": 0, "skipped": 2, "people": []}


def test_an_account_stays_one_person_and_two_accounts_stay_two(api, ana, ben):
    club = Club(ana, names=())
    cards = [finished(ana, "Ana", name) for name in ("Ben", "Alex", "Alex", "Benny")]
    for client, card in zip((ben, api.guest("Alex"), api.guest("Alex"), ben), cards, strict=True):
        claim(client, card, 1)

    bring_in(club, *cards[:3])
    bring_in(club, cards[3])

    assert club.table() == [("Alex", 1, 0), ("Alex 2", 1, 0), ("Ana", 4, 4), ("Benny", 2, 0)]


def test_one_bad_match_keeps_all_out(ana, ben):
    club, good = Club(ana), finished(ana, "Ana", "Zed")
    watched = finished(ben, "Ben", "Cy")
    ana.post("/scorecards/join", {"code": watched["codes"]["scorer"]})
    same_person = [
        {"player_key": "name:zed", "name": "Ana"},
        {"player_key": f"user:{ana.id}", "name": "Ana"},
    ]

    assert [
        bring_in(club, good, watched, expect=403)["code"],
        bring_in(club, good, Club(ana).play("Ana", "Ben"), expect=409)["code"],
        bring_in(club, good, new_game(ana, bots=["weak"])[1], expect=409)["code"],
    ] == ["forbidden", "already_in_group", "match_not_finished"]
    assert club.roster() == ["Ana", "Ben", "Cy"]
    assert club.table() == []
    assert bring_in(club, good, people=same_person, expect=409)["code"] == "shared_table"


def test_a_group_holds_a_match_or_its_copy_but_not_both(ana, ben):
    club, card = Club(ana, ben), finished(ana, "Ana", "Ben")
    imported(ben, export(ana), group=club.id)

    assert bring_in(club, card)["skipped"] == 1
    assert club.table() == [("Ana", 1, 1), ("Ben", 1, 0)]


def test_deleting_my_copy_leaves_the_group_its_match(ana, ben):
    club = Club(ana, ben)
    deleted, hidden = (club.play("Ana", "Ben", by=ben) for _ in range(2))
    unplayed, _card = new_scorecard(ben, group=club.id)
    assert deleted["deletion"] == {
        "allowed": True,
        "kept_by": [],
        "kept_by_group": True,
        "lost_by": [],
    }

    for path in (f"/scorecards/{deleted['id']}", f"/matches/{hidden['id']}", unplayed):
        ben.delete(path, expect=204)

    assert (titles(ben), len(titles(ben, group=club.id))) == ([], 2)
    assert club.table() == [("Ana", 2, 2), ("Ben", 2, 0)]


def test_a_match_that_leaves_its_group_is_never_lost(ana, ben, cy):
    club = Club(ana, ben, cy)
    first, _second = (club.play("Ana", "Ben", by=ben, title=title) for title in ("One", "Two"))
    club.play("Ana", "Cy", by=cy, title="Three")
    ben.delete("/me")

    cy.delete(f"{club.path}/matches/{first['id']}")
    assert titles(ana, group=club.id) == ["Three", "Two"]
    ana.delete(club.path)

    assert (titles(ana), titles(cy)) == (["Two"], ["Three", "One"])
    view = cy.get(f"/scorecards/{first['id']}")
    assert (view["role"], view["group"], view["players"][0]["person"]) == ("owner", None, None)


def test_a_groups_export_rebuilds_it_elsewhere(ana, ben):
    club = Club(ana, names=("Ana", "Ben", "Benny", "Idle"), tz="Asia/Tokyo", rules={"limit": 50})
    season = {"name": "March", "since": "2026-03-01", "until": "2026-03-31"}
    ana.post(f"{club.path}/seasons", season)
    club.play("Ana", "Ben", played_at="2026-02-28T22:00:00Z")
    club.play("Benny", "Ana", played_at="2026-03-31T22:00:00Z")
    club.merge("Ben", "Benny")
    ana.patch(f"{club.path}/people/{club.people['Ana']}", {"name": "Anat"})
    ana.patch(f"{club.path}/people/{club.people['Idle']}", {"archived": True})
    file, there = export(ana, group=club.id), Club(ben, names=())

    assert imported(ben, file, group=there.id) == (2, 0, 0)
    ben.patch(f"{there.path}/people/{ben.get(there.path)['people'][0]['id']}", {"name": "A"})
    assert imported(ben, file, group=there.id) == (0, 2, 0)

    view = ben.get(there.path)
    people = [(person["name"], person["archived"]) for person in view["people"]]
    assert people == [("A", False), ("Ben", False), ("Idle", True)]
    assert (view["tz"], view["rules"]["limit"], len(view["seasons"])) == ("Asia/Tokyo", 50, 1)
    assert there.table() == [("A", 2, 1), ("Ben", 2, 1)]
    assert there.table(season=view["seasons"][0]["id"]) == [("A", 1, 1), ("Ben", 1, 0)]
    assert not any(secret in str(file) for secret in (ana.id, *club.codes.values()))
