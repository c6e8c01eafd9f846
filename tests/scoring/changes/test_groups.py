"""A group's list of changes, and an owner who keeps old results to themselves."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scoring.matches.audit import log
from scoring.models import Match
from tests.scoring.changes.arrange import changes, correct, put_back, told
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import finished


@pytest.fixture
def club(ana, ben):
    return Club(ana, ben, names=("Ana", "Ben", "Benny"))


def path_of(card):
    return f"/scorecards/{card['id']}"


def test_it_has_its_scorecards_changes_and_its_own(club, ana, ben, cy):
    card = club.play("Ana", "Ben", title="The final")
    correct(ben, path_of(card), 1, [1, 30])
    season = ben.post(f"{club.path}/seasons", {"name": "Summer", "since": "2020-06-01"})
    ben.patch(f"{club.path}/seasons/{season['id']}", {"until": "2020-08-31"})
    ana.delete(f"{club.path}/seasons/{season['id']}")
    ben.delete(f"/stats/merges/{club.merge('Ben', 'Benny')['id']}")
    ben.patch(f"{club.path}/people/{club.people['Benny']}", {"name": "Bob"})
    ben.post(f"/matches/import-sheet?layout=results&group={club.id}", b"Ana,Ben\n42,104\n")
    ana.patch(club.path, {"corrections": "owner", "name": "Fridays"})
    ana.patch(f"{club.path}/members/{ben.id}", {"role": "viewer"})
    ana.delete(f"{club.path}/members/{ben.id}")

    assert told(ana, club.path) == [
        *[("Ben", "member_joined"), ("Ben", "round_corrected"), ("Ben", "season_added")],
        *[("Ben", "season_changed"), ("Ana", "season_deleted"), ("Ana", "players_merged")],
        *[("Ben", "players_split"), ("Ben", "person_changed"), ("Ben", "matches_imported")],
        *[("Ana", "settings_changed"), ("Ana", "member_changed"), ("Ana", "member_removed")],
    ]
    by_type = {each["type"]: each for each in changes(ana, club.path)}
    corrected = by_type["round_corrected"]
    assert (corrected["match"], corrected["about"]["title"]) == (card["id"], "The final")
    assert by_type["settings_changed"]["after"] == {"corrections": "owner"}
    assert by_type["players_split"]["before"]["names"] == ["Ben", "Benny"]
    assert [by_type["member_changed"][side]["role"] for side in ("before", "after")] == [
        "member",
        "viewer",
    ]
    assert corrected["can_put_back"]
    assert put_back(ana, path_of(card), corrected)["rounds"] == card["rounds"]


def test_a_match_cannot_be_changed_unseen_by_taking_it_out_or_deleting_it(club, ana, ben):
    card = club.play("Ana", "Ben", by=ben, title="His")
    path, in_group = path_of(card), f"{club.path}/matches"

    ben.delete(f"{in_group}/{card['id']}")
    correct(ben, path, 1, [5, 1])
    assert told(ana, club.path)[1:] == [("Ben", "match_taken_out")]

    ben.post(in_group, {"ids": [card["id"]]})
    assert told(ana, club.path)[2:] == [("Ben", "round_corrected"), ("Ben", "match_brought_in")]
    assert [type for _by, type in told(ana, path)].count("group_changed") == 2

    ben.delete(f"{in_group}/{card['id']}")
    ben.delete(path)
    last = changes(ana, club.path)[0]
    assert (last["type"], last["match"], last["about"]["title"]) == (
        "match_taken_out",
        card["id"],
        "His",
    )


def test_a_group_keeps_a_result_that_was_emptied_before_it_was_deleted(club, ana, ben):
    path = path_of(card := club.play("Ana", "Ben", by=ben))
    ben.patch(path, {"stopped": False})
    ben.delete(f"{path}/rounds/by-id/{card['rounds'][0]['id']}")

    ben.delete(path, expect=204)

    [deleted] = changes(ana, club.path, type="round_deleted")
    assert put_back(ana, path, deleted)["rounds"] == card["rounds"]


def test_a_scorecard_keeps_its_changes_when_its_group_is_deleted(club, ana, ben):
    path = path_of(club.play("Ana", "Ben"))
    correct(ben, path, 1, [1, 30])

    ana.delete(club.path)

    assert told(ana, path) == [("Ben", "round_corrected")]


def test_the_queries_do_not_grow_with_the_page(club, ana, ben):
    def queries_after(more):
        for _each in range(more):
            correct(ben, path_of(club.play("Ana", "Ben")), 1, [1, 30])
        Match.objects.update(finished_at="2020-01-01T00:00Z")
        with CaptureQueriesContext(connection) as made:
            assert changes(ben, club.path)[0]["can_put_back"]
        return len(made)

    assert queries_after(1) == queries_after(5)


def test_one_member_cannot_fill_the_list_for_ever_but_can_still_leave(club, ana, ben, monkeypatch):
    monkeypatch.setattr(log, "MAX_CHANGES_BY_ONE", 1)
    season = {"name": "All", "since": "2020-01-01"}

    assert ben.post(f"{club.path}/seasons", season, expect=409)["code"] == "limit_reached"

    ana.post(f"{club.path}/seasons", season, expect=201)
    ben.delete(f"{club.path}/members/{ben.id}", expect=204)


@pytest.mark.parametrize(
    ("corrections", "hours", "allowed"),
    [("members", 25, True), ("owner", 23, True), ("owner", 25, False)],
)
def test_an_owner_can_keep_old_results_to_themselves(club, ana, ben, corrections, hours, allowed):
    assert ana.get(club.path)["corrections"] == "members"
    ana.patch(club.path, {"corrections": corrections})
    card, outside = club.play("Ana", "Ben", by=ben), finished(ben, "Ana", "Ben")
    path = path_of(card)
    correct(ana, path, 1, [1, 30])
    Match.objects.update(finished_at=timezone.now() - timedelta(hours=hours))
    change, may = changes(ben, path)[0], ben.get(path)["may"]

    assert (may["edit"], may["take_out"], change["can_put_back"]) == (allowed,) * 3
    answers = [
        ben.send("POST", f"{path}/changes/{change['id']}/put-back"),
        ben.send("PATCH", path, {"played_at": "2019-01-01"}),
        ben.send("PATCH", f"{path}/players/0", {"name": "Benny"}),
        ben.send("DELETE", f"{club.path}/matches/{card['id']}"),
    ]
    assert [each.status_code for each in answers] == ([200] * 3 + [204] if allowed else [403] * 4)
    ben.post(f"{path}/rematch", expect=201)
    correct(ben, path_of(outside), 1, [1, 30])
    if not allowed:
        assert "only the group's owner" in answers[0].json()["detail"]
        correct(ana, path, 1, [1, 31])
