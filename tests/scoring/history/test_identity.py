"""One person is one row, and one match counts once, however each of them arrived."""

import pytest

from tests.scoring.groups.arrange import Club, results
from tests.scoring.history.arrange import (
    claim,
    export,
    finished,
    first_error,
    imported,
    leaderboard,
    titles,
)
from tests.support.play import new_game, new_scorecard

ACCOUNT = {"username": "ana", "password": "three low cards"}


def ratings(client):
    return sorted((r["name"], r["matches"], r["rating"]) for r in leaderboard(client).values())


def test_tom_in_two_browsers_is_merged_and_split_again(api, ana, ben):
    toms = [api.guest("Tom") for _ in range(2)]
    for tom in toms:
        claim(tom, finished(ana, "Tom", "Ana"), 0)
    finished(ana, "Ana", "Tom")
    apart = results(ana)

    merge = ana.post("/stats/merges", {"keys": [f"user:{tom.id}" for tom in toms]}, expect=201)

    assert results(ana) == [("Ana", 3, 1), ("Tom", 3, 2)]
    assert len(titles(ana, player=f"user:{toms[1].id}")) == 3
    assert (ana.get("/stats/merges")["results"], ben.get("/stats/merges")["results"]) == (
        [merge],
        [],
    )
    ana.delete(f"/stats/merges/{merge['id']}")
    assert results(ana) == apart == [("Ana", 3, 1), ("Tom", 1, 0), ("Tom", 1, 1), ("Tom", 1, 1)]


def test_a_merge_follows_a_guest_into_their_account(api, ana, ben):
    ana.post("/auth/register", ACCOUNT)
    claim(guest := api.guest("Ana"), finished(ben, "Ana", "Ben"), 0)
    finished(ben, "Annie", "Ben")
    ben.post("/stats/merges", {"keys": ["Annie", "Ana"]})

    guest.post("/auth/login", ACCOUNT)

    assert leaderboard(ben)[f"user:{ana.id}"]["matches"] == 2


def test_a_merge_needs_two_people_who_never_met(ana):
    finished(ana, "Ana", "Ben")
    ana.post(f"{new_game(ana, bots=['weak'])[0]}/resign")

    def refusal(*keys, status=400):
        return ana.post("/stats/merges", {"keys": keys}, expect=status)

    assert refusal("Ana", "Ben", status=409)["code"] == "shared_table"
    assert first_error(refusal("Ben", "name:ben")) == ("/keys/1", "same_player")
    assert first_error(refusal("Ben", "Zed")) == ("/keys/1", "unknown_player")
    assert first_error(refusal("bot:weak", "Ben")) == ("/keys/0", "invalid")


def test_an_export_carries_who_is_who_through_any_number_of_servers(api, ana, ben, cy):
    alexes = [api.guest("Alex") for _ in range(2)]
    for client, name in [(ben, "Ben"), (ben, "Benny"), *((alex, "Alex") for alex in alexes)]:
        claim(client, card := finished(ana, name, "Ana"), 0)
        claim(ana, card, 1)
    for name in ("Ben", "Alex", "Di", "Dinah"):
        finished(ana, "Ana", name)
    ana.post("/stats/merges", {"keys": ["Di", "Dinah"]})
    file, further = export(ana), api.guest("Someone")

    imported(cy, file, claim=True)
    imported(further, export(cy))

    assert ratings(further) == ratings(cy) == ratings(ana)
    assert [name for name, *_rest in ratings(cy)] == ["Alex"] * 3 + ["Ana", "Ben", "Dinah"]
    assert not any(client.id in str(file) for client in (ana, ben, *alexes))
    for key, row in leaderboard(cy).items():
        assert len(titles(cy, player=key)) == row["matches"]
        assert len(titles(cy, winner=key)) == row["wins"]


def test_an_imported_friend_is_the_one_that_i_know_or_meet(api, ana, ben, cy):
    claim(ben, finished(ana, "Benny", "Ana"), 0)
    claim(api.guest("Di"), finished(ana, "Di", "Ana"), 0)
    claim(ben, finished(cy, "Ben", "Cy"), 0)
    claim(api.guest("Di"), finished(cy, "Di", "Cy"), 0)

    imported(cy, export(ana))

    assert results(cy) == [("Ana", 2, 0), ("Ben", 2, 2), ("Cy", 2, 0), ("Di", 2, 2)]


def test_a_groups_person_is_one_row_in_my_own_history_too(ana):
    club = Club(ana)
    club.claim(ana, "Ana")
    finished(ana, "Ana", "Ben")
    club.play("Ana", "Ben")
    ana.patch(f"{club.path}/people/{club.people['Ben']}", {"name": "Benny"})
    club.play("Ana", "Benny")

    assert results(ana) == [("Ana", 3, 3), ("Benny", 3, 0)]
    assert leaderboard(ana)[f"user:{ana.id}"]["you"]


def test_a_backup_counts_once_after_signing_in_to_its_account(api, ana):
    ana.post("/auth/register", ACCOUNT)
    finished(friend := api.guest("Zed"), "Zed", "Ana")
    imported(ana, export(friend))
    finished(ana, "Ana", "Ben")
    imported(guest := api.guest("Ana"), export(ana))

    guest.post("/auth/login", ACCOUNT)

    assert len(titles(ana)) == len(export(ana)["matches"]) == 2
    assert results(ana) == [("Ana", 2, 1), ("Ben", 1, 0), ("Zed", 1, 1)]


@pytest.mark.parametrize("owns", [True, False])
def test_letting_go_of_an_unfinished_scorecard_takes_its_hidden_copy_too(api, ana, ben, owns):
    ana.post("/auth/register", ACCOUNT)
    path, card = new_scorecard(ana if owns else ben)
    ana.post("/scorecards/join", {"code": card["codes"]["viewer"]})
    imported(guest := api.guest("Ana"), export(ana))
    guest.post("/auth/login", ACCOUNT)

    ana.delete(path if owns else f"{path}/members/{ana.id}")

    assert titles(ana) == []


def test_a_copy_gives_way_to_the_original_for_as_long_as_i_have_that(ana, ben):
    kept, removed = (finished(ana, "Ana", "Ben") for _ in range(2))
    imported(ben, export(ana))
    for card in (kept, removed):
        claim(ben, card, 1)
    assert [row["id"] for row in ben.get("/matches")["results"]] == [removed["id"], kept["id"]]

    ben.delete(f"/matches/{removed['id']}")
    ana.delete(f"/scorecards/{kept['id']}/members/{ben.id}")

    assert [row["imported"] for row in ben.get("/matches")["results"]] == [True]


def test_a_game_leaves_my_history_and_nobody_elses(api, ana, ben):
    ana.post("/auth/register", ACCOUNT)
    path, game = new_game(ana, ben, guest := api.guest("Cy"), bots=["weak"])
    for player in (guest, ana, ben):
        player.post(f"{path}/resign")
    before, address = leaderboard(ben), f"/matches/{game['id']}"
    assert ana.get(address)["deletion"]["kept_by"] == ["Ben", "Cy"]

    ana.delete(address, expect=204)

    assert (titles(ana), leaderboard(ben)) == ([], before)
    ana.get(address, expect=404)
    assert [p["name"] for p in ben.post(f"{path}/rematch")["players"]] == ["Weak bot", "Ben", "Cy"]
    guest.post("/auth/login", ACCOUNT)
    assert ana.get(address)["your_seat"] == 0


@pytest.mark.parametrize("role", ["scorer", "viewer"])
def test_deleting_a_scorecard_says_who_loses_it_and_a_scorer_never_does(ana, ben, role):
    path, card = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": card["codes"][role]})
    deletion = ana.get(path)["deletion"]

    ana.delete(path)

    kept = role == "scorer"
    assert (deletion["kept_by"], deletion["lost_by"]) == ((["Ben"], []) if kept else ([], ["Ben"]))
    assert ben.get(path, expect=200 if kept else 404).get("role") == ("owner" if kept else None)


@pytest.mark.parametrize(
    ("written", "query", "stored"),
    [
        ("2023-10-08", {}, "2023-10-08T12:00:00Z"),
        ("2023-10-08", {"tz": "America/New_York"}, "2023-10-08T16:00:00Z"),
        ("2023-10-08T21:00", {"tz": "America/New_York"}, "2023-10-09T01:00:00Z"),
        ("2023-10-08T21:00Z", {"tz": "America/New_York"}, "2023-10-08T21:00:00Z"),
    ],
)
def test_an_imported_date_stays_that_date(ana, ben, written, query, stored):
    finished(ana, "Ana", "Ben")
    file = export(ana)
    file["matches"][0]["played_at"] = written

    imported(ben, file, **query)

    day = {"since": "2023-10-08", "until": "2023-10-08", "tz": "America/New_York"}
    assert [row["played_at"] for row in ben.get("/matches", **day)["results"]] == [stored]


def test_a_curly_apostrophe_is_an_apostrophe(ana):
    for name in ("O'Brien", "O’Brien"):
        finished(ana, name, "Ana")

    assert len(titles(ana, search="o’brien")) == len(titles(ana, player="o'brien")) == 2
    assert results(ana) == [("Ana", 2, 0), ("O’Brien", 2, 2)]


def test_everyone_to_filter_by_includes_unfinished_matches_and_their_seats_keys(ana):
    claim(ana, finished(ana, "Ana", "Ben"), 0)
    new_scorecard(ana, ("ana", "Cy"))

    people = ana.get("/stats/people")["results"]

    assert [(each["name"], each["you"], each["keys"]) for each in people] == [
        ("Ana", True, ["name:ana", f"user:{ana.id}"]),
        ("Ben", False, ["name:ben"]),
        ("Cy", False, ["name:cy"]),
    ]
