"""Release 1.1.0 kept no authors, and no note of who had left a group."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.compatibility.evening import RELEASES
from tests.compatibility.test_old_data import load_sqlite
from tests.support.client import Client, connect
from tests.support.server import Server

pytestmark = pytest.mark.small


def read_evening(release):
    return json.loads((RELEASES / release / "evening.json").read_bytes())


@pytest.mark.parametrize(("release", "marked"), [("1.0.0", 0), ("1.1.0", 1)])
def test_old_events_become_changes_with_no_author(tmp_path, release, marked):
    load_sqlite(RELEASES / release, tmp_path / "yaniv.sqlite3")
    evening = read_evening(release)

    with Server(tmp_path) as server, connect(server.url) as api:
        ana, path = Client(api.http, evening["users"][0]["token"]), evening["scorecard"]
        changes, view = ana.get(f"{path}/changes")["results"], ana.get(path)

    types = ["round_corrected", "player_joined", "member_joined", "seat_claimed"]
    assert [(each["type"], each["by"]) for each in changes] == [(each, None) for each in types]
    assert (changes[0]["before"], changes[0]["after"]["hand_totals"][:3]) == (None, [4, 2, 9])
    assert (view["edited"], len(view["corrected_rounds"])) == (False, marked)


def test_an_old_correction_after_the_end_is_marked_and_can_be_put_back(tmp_path):
    file, evening = (
        load_sqlite(RELEASES / "1.1.0", tmp_path / "yaniv.sqlite3"),
        read_evening("1.1.0"),
    )
    path = evening["scorecard"]
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        # As if the match had ended, and round 1 had had other hands until a first correction.
        own = f"match_id = '{path.rpartition('/')[2].replace('-', '')}'"
        [(corrected,)] = database.execute(
            f"SELECT public FROM scoring_event WHERE {own} AND type = 'round_corrected'"
        )
        earlier = json.dumps(json.loads(corrected) | {"hand_totals": [4, 20, 9, None]})
        rewrite = f"UPDATE scoring_event SET type = ?, public = ? WHERE {own} AND type = ?"
        database.execute(rewrite, ["round_corrected", earlier, "member_joined"])
        database.execute(rewrite, ["match_finished", '{"winners": [0]}', "seat_claimed"])

    with Server(tmp_path) as server, connect(server.url) as api:
        ana = Client(api.http, evening["users"][0]["token"])
        change = ana.get(f"{path}/changes")["results"][0]
        view = ana.post(f"{path}/changes/{change['id']}/put-back")

    assert (view["edited"], view["rounds"][0]["hand_totals"]) == (True, [4, 20, 9, None])


def test_those_outside_a_group_are_taken_to_have_left_it(tmp_path):
    file = load_sqlite(RELEASES / "1.1.0", tmp_path / "yaniv.sqlite3")
    in_a_group = "match_id IN (SELECT id FROM scoring_match WHERE group_id IS NOT NULL)"
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("DELETE FROM groups_groupmember")
        database.execute(f"UPDATE scoring_member SET role = 'viewer' WHERE {in_a_group}")

    Server(tmp_path).manage("migrate")

    with closing(sqlite3.connect(file)) as database:
        marks = set(database.execute(f"SELECT {in_a_group}, lapsed FROM scoring_member"))
    assert marks == {(0, 0), (1, 1)}
