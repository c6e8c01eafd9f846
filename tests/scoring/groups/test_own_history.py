"""Saying who you are in a group puts the matches that you played in your own history."""

import pytest

from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import export, finished, imported, leaderboard, titles


@pytest.fixture
def club(ana, ben):
    """Ana scores three matches, two of them with Ben, who has one of his own as well."""
    club = Club(ana, ben, names=("Ana", "Ben", "Benny", "Cy"))
    club.cards = [
        club.play(*title.split(), title=title) for title in ("Ana Ben", "Ana Cy", "Benny Cy")
    ]
    finished(ben, "Ben", "Zed", title="Own")
    club.claim(ben, "Ben")
    return club


def test_they_are_listed_counted_and_exported_with_no_seat_to_claim(ben, club):
    card, rows = club.cards[0], ben.get("/matches")["results"]

    assert [(row["title"], row["your_seat"], row["can_bring_in"]) for row in rows] == [
        ("Own", None, True),
        ("Ana Ben", 1, False),
    ]
    assert [
        ben.get(f"/{kind}/{card['id']}")["your_seat"] for kind in ("scorecards", "matches")
    ] == [1, 1]
    assert ben.get("/matches", group=club.id)["results"][-1]["your_seat"] == 1
    assert leaderboard(ben)[f"user:{ben.id}"]["matches"] == 2
    assert imported(ben, export(ben))[:2] == (0, 2)


def test_they_follow_a_merge_a_change_of_mind_and_a_removal(ana, ben, club):
    club.merge("Benny", "Ben")
    assert titles(ben) == ["Own", "Benny Cy", "Ana Ben"]
    second = ben.get(ben.get("/matches", page_size=2)["next"].partition("/api/v1")[2])
    assert [row["title"] for row in second["results"]] == ["Ana Ben"]

    club.claim(ben, "Cy")
    assert titles(ben) == ["Own", "Benny Cy", "Ana Cy"]

    ana.delete(f"{club.path}/members/{ben.id}")
    assert titles(ben) == ["Own"]


def test_one_that_is_taken_out_stays_out_and_stays_in_the_group(ana, ben, club):
    club.claim(ana, "Ana")
    path = f"/matches/{club.cards[0]['id']}"
    assert ben.get(path)["deletion"]["allowed"]

    ben.delete(path)
    ana.delete(f"/scorecards/{club.cards[1]['id']}")

    assert (titles(ben), titles(ana)) == (["Own"], ["Benny Cy", "Ana Ben"])
    assert not ben.get(path)["deletion"]["allowed"]
    assert len(titles(ben, group=club.id)) == 3


def test_an_imported_copy_gives_way_to_the_groups_match(ana, ben, club):
    club.claim(ben, "Cy")
    imported(ben, export(ana, search="ana ben"))

    club.claim(ben, "Ben")

    assert [row["imported"] for row in ben.get("/matches")["results"]] == [False, False]
