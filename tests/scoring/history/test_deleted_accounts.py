"""Deleting an account changes nobody else's figures."""

from tests.scoring.groups.arrange import Club, results
from tests.scoring.history.arrange import claim, export, finished, imported, leaderboard, titles
from tests.support.play import new_game


def test_a_namesake_does_not_inherit_the_matches(api, ana, ben):
    first, second = api.guest("Tom"), api.guest("Tom")
    for tom in (first, first, second):
        claim(tom, finished(ana, "Tom", "Ana"), 0)
    ana.post(f"{new_game(ana, first)[0]}/resign")
    before = leaderboard(ana)

    first.delete("/me")

    assert leaderboard(ana) == before
    assert len(titles(ana, player=f"user:{first.id}")) == 3
    imported(ben, export(ana))
    assert results(ben) == results(ana) == [("Ana", 4, 0), ("Tom", 1, 1), ("Tom", 3, 3)]


def test_someone_who_was_renamed_merged_or_claimed_stays_one_person(api, ana):
    club = Club(ana, friend := api.guest("Abi"), names=("Ana", "A. Levi"))
    club.claim(friend, "A. Levi")
    club.play("A. Levi", "Ana")
    for name in ("Abi", "Zoe"):
        friend.patch("/me", {"name": name})
        ana.post(f"{new_game(ana, friend)[0]}/resign")
    finished(ana, "Zo", "Ana")
    ana.post("/stats/merges", {"keys": ["Zoe", "Zo"]})
    before = leaderboard(ana)

    friend.delete("/me")

    assert leaderboard(ana) == before
    assert before[f"user:{friend.id}"]["matches"] == 4


def test_a_group_that_goes_with_its_last_member_leaves_its_people_whole(ana, ben):
    club = Club(ana)
    for name in ("Cy", "Cyrus"):
        ana.patch(f"{club.path}/people/{club.people['Cy']}", {"name": name})
        ben.post("/scorecards/join", {"code": club.play(name, "Ana")["codes"]["viewer"]})
    before = [counts for _name, *counts in results(ben)]

    ana.delete("/me")

    assert [counts for _name, *counts in results(ben)] == before == [[2, 0], [2, 2]]
