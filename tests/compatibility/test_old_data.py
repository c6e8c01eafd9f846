"""Each release's data, opened by this code as an operator or a player would open it."""

import json
import sqlite3
from contextlib import closing

import httpx
import psycopg
import pytest

from tests.compatibility.evening import RELEASES, play_until
from tests.support.client import Client, connect
from tests.support.server import Server, eventually

pytestmark = [pytest.mark.small, pytest.mark.postgres_too]
CHANGES_WITH_THE_DATE = ("inactive", "revision")


@pytest.fixture(params=sorted(RELEASES.iterdir()), ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def evening(release):
    def timeless(fields):
        return {key: value for key, value in fields.items() if key not in CHANGES_WITH_THE_DATE}

    return json.loads((release / "evening.json").read_bytes(), object_hook=timeless)


def load_sqlite(release, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((release / "sqlite.sql").read_text(encoding="utf-8"))
    return file


def as_far_as(now, then):
    """`now` without the fields that have been added since, which clients pass over."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_far_as(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_far_as, now, then))
    return now


def with_present_names(path, then):
    """A match now shows that Dani was merged into Dana, and that Cy said who he is in the group."""
    if not path.startswith(("/matches/", "/public/")):
        return then
    now = json.loads(json.dumps(then).replace('"Dani"', '"Dana"'))
    return now | {"your_seat": 0} if now.get("group") else now


def assert_scoring_goes_on(path, ana, ben):
    view = ben.post(f"{path}/rounds", {"caller": 1, "hand_totals": [6, 7, 11, 12]})
    assert [player["total"] for player in view["players"]] == [58, 57, 71, 42]

    # Without the Assaf of round 1, the one of round 2 lands on the house's reduction.
    view = ana.delete(f"{path}/rounds/1", version=view["version"])
    assert [player["total"] for player in view["players"]] == [24, 55, 62, 42]


def assert_the_game_goes_on(path, *people):
    before = people[0].get(path)
    seat, number, turns = before["turn_seat"], before["round_number"], len(before["round_turns"])
    discard = people[seat].get(path)["legal"]["discards"][0]

    hand = people[seat].post(f"{path}/turn", {"discard": discard, "draw": "stock"})["you"]["hand"]
    play_until(lambda view: view["last_round"]["number"] >= number, path, *people)
    for person in people:
        person.send("POST", f"{path}/resign")

    # A replay deals again from the old events, so it knows which card was on top of the old stock.
    deal, *steps = people[0].get(f"{path}/replay")["rounds"][number - 1]["steps"]
    assert steps[turns]["table"]["hands"][seat] == hand
    assert steps[turns]["drawn"] == deal["new_stock"][-before["stock_count"]]


def assert_the_cookie_works_once_the_proxy_is_believed(server, token, prefix):
    headers = {"X-Forwarded-Proto": "https", "Sec-Fetch-Site": "same-origin"}
    headers["Cookie"] = f"{prefix}yaniv{server.port}={token}"

    assert httpx.post(f"{server.url}/session", headers=headers).json()["token"] == token


def assert_the_evening_goes_on(server, evening):
    with server, connect(server.url) as api:
        people = [Client(api.http, user["token"]) for user in evening["users"]]
        for person, user in zip(people, evening["users"], strict=True):
            for path, then in user["saw"].items():
                expected = with_present_names(path, then)
                assert as_far_as(person.get(path), expected) == expected, path
        api.post("/auth/login", evening["account"], expect=200)
        prefix = evening.get("cookie_prefix", "")
        assert_the_cookie_works_once_the_proxy_is_believed(server, people[0].token, prefix)
        assert_scoring_goes_on(evening["scorecard"], *people[:2])
        assert_the_game_goes_on(evening["game"], *people[:2])
        # From 1.2.0.
        if game := evening.get("reviewed"):
            assert eventually(lambda: people[-1].get(f"{game}/review").get("decisions"))
            recovery = evening["account"] | {"code": evening["recovery_code"]}
            api.post("/auth/recover", recovery, expect=200)


def test_a_server_starts_on_an_old_database(release, evening, tmp_path, blank_database):
    if blank_database:
        with psycopg.connect(blank_database) as database:
            database.execute((release / "postgresql.sql").read_text(encoding="utf-8"))
    else:
        load_sqlite(release, tmp_path / "yaniv.sqlite3")

    assert_the_evening_goes_on(Server(tmp_path, blank_database), evening)


def test_an_old_backup_is_restored(release, evening, tmp_path, blank_database):
    server = Server(tmp_path, blank_database)

    server.manage("restore", load_sqlite(release, tmp_path / "backup.sqlite3"))

    assert_the_evening_goes_on(server, evening)


def test_an_old_export_is_imported_and_scored_as_it_was(release, evening, ana):
    export, saw = json.loads((release / "export.json").read_bytes()), evening["users"][0]["saw"]

    def scored(sheet):
        standings = [[each[key] for key in ("name", "total", "place")] for each in sheet["players"]]
        same = ("kind", "title", "played_at", "rules", "rounds", "winners")
        return {key: sheet[key] for key in same} | {"standings": standings}

    assert ana.post("/matches/import?claim=true", export)["imported"] == 3

    then = [scored(saw[f"/matches/{row['id']}"]) for row in saw["/matches"]["results"]]
    now = [scored(ana.get(f"/matches/{row['id']}")) for row in ana.get("/matches")["results"]]
    assert as_far_as(now, then) == then
