"""A sheet imported with `group`."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from tests.scoring.history.arrange import finished
from tests.scoring.sheet_import.sheets import RESULTS, counts, send


@pytest.fixture
def group(ana, ben, cy):
    """Ana's, in which Ben is a member and Cy a viewer."""
    people = [{"name": "ANA"}, {"name": "Dee"}]
    details = {"name": "Fridays", "people": people, "rules": {"limit": 200}, "tz": "Asia/Tokyo"}
    view = ana.post("/groups", details)
    ben.post("/groups/join", {"code": view["codes"]["member"]})
    cy.post("/groups/join", {"code": view["codes"]["viewer"]})
    return view["id"]


def roster(client, group):
    return [person["name"] for person in client.get(f"/groups/{group}")["people"]]


def match_count(client, **scope):
    return client.get("/stats/players", **scope)["match_count"]


def test_the_preview_uses_the_groups_roster_rules_and_zone(ana, group):
    answer = send(ana, RESULTS, dry_run=True, group=group)

    assert [each["name"] for each in answer["players"] if each["new"]] == ["Ben", "Cy"]
    assert (answer["limit"], answer["first_played_at"]) == (200, "2024-03-01T03:00:00Z")
    assert roster(ana, group) == ["ANA", "Dee"]


def test_no_member_adds_a_match_twice(api, ana, ben, cy, group):
    options = {"layout": "results", "group": group}
    send(ana, RESULTS, layout="results")

    assert counts(send(ana, RESULTS, **options)) == (2, 0)
    assert counts(send(ben, RESULTS + "2024-03-15,1,2,3\n", **options)) == (1, 2)
    export = ben.send("GET", f"/matches/export.csv?group={group}").content
    assert counts(send(ben, export, group=group)) == (0, 3)
    assert (match_count(cy, group=group), match_count(ana)) == (3, 2)
    assert roster(cy, group) == ["ANA", "Dee", "Ben", "Cy"]
    send(cy, RESULTS, 403, dry_run=True, **options)
    send(api.guest("Eli"), RESULTS, 404, dry_run=True, **options)


def test_undoing_takes_back_the_matches_and_the_people_that_it_added(ana, ben, group):
    answer = send(ben, "Ana,Bne,Cy,Eli\n1,2,3,4\n", layout="results", group=group)
    finished(ana, "Ana", "Cy", group=group)
    ana.post(f"/groups/{group}/people/{ana.get(f'/groups/{group}')['people'][-1]['id']}/claim")

    ben.delete(f"/matches/imports/{answer['id']}")

    assert (match_count(ana, group=group), match_count(ben)) == (1, 0)
    assert roster(ana, group) == ["ANA", "Dee", "Cy", "Eli"]


def test_someone_who_has_left_a_group_cannot_empty_it(ana, ben, group):
    answer = send(ben, RESULTS, layout="results", group=group)
    ana.delete(f"/groups/{group}/members/{ben.id}")

    ben.delete(f"/matches/imports/{answer['id']}", expect=404)

    assert match_count(ana, group=group) == 2
    assert roster(ana, group) == ["ANA", "Dee", "Ben", "Cy"]


def test_members_who_send_one_sheet_at_once_add_it_once(live):
    ana, *others = map(live.guest, ("Ana", "Ben", "Cy"))
    view = ana.post("/groups", {"name": "Fridays"})
    for member in others:
        member.post("/groups/join", {"code": view["codes"]["member"]})
    upload = partial(send, file=RESULTS, layout="results", group=view["id"])

    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(upload, [ana, ana, *others]))

    assert sorted(map(counts, answers)) == [(0, 2), (0, 2), (0, 2), (2, 0)]
    assert roster(ana, view["id"]) == ["Ana", "Ben", "Cy"]
