"""Everyone goes by their present name, wherever history shows them."""

import pytest

from tests.scoring.groups.arrange import Club, results
from tests.scoring.history.arrange import claim, export, finished, imported, leaderboard, titles
from tests.support.play import new_game


def names_in(view):
    return [player["name"] for player in view["players"]]


def resigned_game(*players):
    path, view = new_game(*players)
    players[-1].post(f"{path}/resign")
    return view["id"]


def everywhere(client, match_id, **scope):
    """Every name that any view of a history of two people gives."""
    link = client.post(f"/matches/{match_id}/public-link")
    table = client.get("/stats/players", **scope)["results"]
    pair = {side: row["player_key"] for side, row in zip("ab", table, strict=True)} | scope
    duel = client.get("/stats/head-to-head", **pair)
    matches = [
        *client.get("/matches", **scope)["results"],
        client.get(f"/matches/{match_id}"),
        client.get(f"/public/{link['code']}")["match"],
        *export(client, **scope)["matches"],
    ]
    lists = [client.get(f"/stats/{path}", **scope)["results"] for path in ("people", "ratings")]
    rivals = client.get("/stats/rivals", a=pair["a"], **scope)
    people = [*table, duel["a"], duel["b"], *lists[0], *lists[1], rivals, *rivals["results"]]
    csv = client.send("GET", "/matches/export.csv", params=scope).text.splitlines()[1:]
    return {
        *(each["name"] for each in people),
        *(name for match in matches for name in names_in(match)),
        *(line.split(",")[10] for line in csv),
    }


@pytest.mark.parametrize(("old", "new"), [("Guest", "Dana"), ("Abe", "Yoni")])
def test_an_account_goes_by_its_new_name_even_after_an_export(api, ana, ben, old, new):
    friend = api.guest(old)
    first = resigned_game(ana, friend)
    claim(friend, finished(ana, "Ana", old), 1)

    friend.patch("/me", {"name": new})

    assert everywhere(ana, first) == {"Ana", new}
    finished(ana, "Ana", old)
    assert results(ana) == [("Ana", 3, 3), (new, 3, 0)]
    assert len(titles(ana, player=new)) == len(titles(ana, search=new)) == 3
    imported(ben, export(ana))
    assert results(ben) == results(ana)
    assert names_in(ana.post(f"/games/{first}/rematch")) == ["Ana", new]


def test_a_claim_alone_renames_nobody(ana, ben):
    claim(ben, card := finished(ana, "Ana", "Grandpa"), 1)

    assert everywhere(ana, card["id"]) == {"Ana", "Grandpa"}


def test_a_scorers_later_correction_overrules_an_accounts_rename(ana, ben):
    claim(ben, card := finished(ana, "Ana", "Ben"), 1)
    ben.patch("/me", {"name": "Benny"})

    ana.patch(f"/scorecards/{card['id']}/players/1", {"name": "Benjamin"})

    assert everywhere(ana, card["id"]) == {"Ana", "Benjamin"}


def test_a_rename_and_a_merge_in_a_group_reach_its_old_matches_and_rematches(ana):
    club = Club(ana, names=("Ana", "Dana", "Danna"))
    club.play("Ana", "Dana")
    card = club.play("Ana", "Danna")
    link = f"/public/{ana.post('/matches/' + card['id'] + '/public-link')['code']}"
    revision = ana.get(link)["revision"]

    club.merge("Dana", "Danna")
    ana.patch(f"{club.path}/people/{club.people['Ana']}", {"name": "Anat"})

    assert everywhere(ana, card["id"], group=club.id) == {"Anat", "Dana"}
    assert everywhere(ana, card["id"]) == {"Anat", "Dana"}
    assert len(titles(ana, group=club.id, search="anat dana")) == 2
    assert names_in(ana.get(link, revision=revision, expect=200)["match"]) == ["Anat", "Dana"]
    assert names_in(ana.post(f"/scorecards/{card['id']}/rematch")) == ["Anat", "Dana"]
    record = ana.get(f"/scorecards/{card['id']}")["players"]
    assert [(it["name"], it["present_name"]) for it in record] == [
        ("Ana", "Anat"),
        ("Danna", "Dana"),
    ]


def test_someone_can_take_the_spelling_that_was_merged_into_them(ana):
    club = Club(ana, names=("Ana", "Dana", "Danna"))
    club.play("Dana", "Ana")
    merge = club.merge("Dana", "Danna")

    ana.patch(f"{club.path}/people/{club.people['Dana']}", {"name": "Danna"})
    club.play("Danna", "Ana")
    ana.delete(f"/stats/merges/{merge['id']}")

    assert club.roster() == ["Ana", "Danna", "Danna 2"]
    assert club.table() == [("Ana", 2, 0), ("Danna", 2, 2)]


def test_a_new_name_never_makes_two_of_one_name_at_a_table_or_in_an_export(api, ana, ben):
    friend = api.guest("Abe")
    claim(friend, card := finished(ana, "Ana", "Abe"), 1)
    finished(ana, "Yoni", "Zed")
    friend.patch("/me", {"name": "Ana"})
    assert names_in(ana.get(f"/matches/{card['id']}")) == ["Ana", "Abe"]

    friend.patch("/me", {"name": "Yoni"})
    imported(ben, export(ana))

    assert results(ben) == results(ana)
    assert [name for name, *_rest in results(ben)] == ["Ana", "Yoni", "Yoni", "Zed"]


@pytest.mark.parametrize(
    ("name", "typed", "found"),
    [
        ("Chloé", "chloe", 1),
        ("Søren", "SOREN", 1),
        ("דָּנָה", "דנה", 1),
        ("Chloe", "chloé", 1),
        ("がく", "かく", 0),
    ],
)
def test_a_name_is_found_without_its_accents(ana, name, typed, found):
    club = Club(ana, names=())
    club.play(name, "Ben")

    for scope in ({}, {"group": club.id}):
        assert len(titles(ana, search=typed, **scope)) == found
        assert len(titles(ana, player=typed, **scope)) == found


def test_an_accent_still_tells_two_people_apart(ana):
    finished(ana, "René", "Ben")
    finished(ana, "Rene", "Ben", title="Plain")

    assert titles(ana, player="rene") == ["Plain"]
    assert len(leaderboard(ana)) == 3
