from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice

import pytest

from tests.support.client import connect
from tests.support.play import new_game, new_scorecard
from tests.support.server import Server, eventually
from yaniv_api.core.live.responses import MAX_OPEN_PER_USER

pytestmark = pytest.mark.postgres_too

ROUND = {"caller": 0, "hand_totals": [0, 1, 2]}


@pytest.fixture
def shared(live):
    owner, viewer = live.guest("Ana"), live.guest("Ben")
    path, view = new_scorecard(owner)
    viewer.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    return owner, viewer, path


def test_several_devices_get_the_view_and_then_each_event(shared):
    owner, viewer, path = shared
    accept = {"Accept": "text/event-stream"}

    with owner.stream(f"{path}/stream", accept) as one, viewer.stream(f"{path}/stream") as other:
        assert next(one)["data"] == owner.get(path)
        assert next(other)["data"] == viewer.get(path)
        version = owner.post(f"{path}/rounds", ROUND)["version"]

        for frame in (next(one), next(other)):
            assert (frame["event"], frame["id"]) == ("round_scored", str(version))


def test_reconnecting_at_any_event_misses_none_and_repeats_none(shared):
    owner, viewer, path = shared
    for _ in range(3):
        version = owner.post(f"{path}/rounds", ROUND)["version"]

    for last in range(version + 1):
        with viewer.stream(f"{path}/stream", {"Last-Event-ID": str(last)}) as frames:
            assert next(frames)["event"] == "view"
            version = owner.post(f"{path}/rounds", ROUND)["version"]
            ids = [int(frame["id"]) for frame in islice(frames, version - last)]
        assert ids == list(range(last + 1, version + 1))


def test_a_long_poll_answers_when_something_happens(shared):
    owner, viewer, path = shared
    version = owner.get(path)["version"]

    with ThreadPoolExecutor() as pool:
        assert viewer.get(f"{path}/events", after=version, wait=1)["events"] == []
        poll = pool.submit(viewer.get, f"{path}/events", after=version, wait=30)
        owner.post(f"{path}/rounds", ROUND)

    assert [event["type"] for event in poll.result()["events"]] == ["round_scored"]


@pytest.mark.parametrize("cause", ["removed", "signed out", "scorecard deleted"])
def test_a_stream_closes_when_access_ends(shared, cause):
    owner, viewer, path = shared

    with viewer.stream(f"{path}/stream") as frames:
        next(frames)
        match cause:
            case "removed":
                owner.delete(f"{path}/members/{viewer.id}")
                owner.post(f"{path}/rounds", ROUND)
            case "signed out":
                viewer.post("/auth/logout")
            case "scorecard deleted":
                owner.delete(path)

        assert list(frames) == []


def test_a_finished_games_stream_gives_what_is_left_and_closes(live):
    ana = live.guest("Ana")
    path, _view = new_game(ana, live.guest("Ben"))
    version = ana.post(f"{path}/resign")["version"]

    with ana.stream(f"{path}/stream", {"Last-Event-ID": str(version - 1)}) as frames:
        assert [frame["event"] for frame in frames] == ["view", "match_finished"]


def test_a_long_history_is_read_in_pages(ana, monkeypatch):
    monkeypatch.setattr("scoring.matches.feed.MAX_EVENTS_PER_READ", 2)
    path, _view = new_scorecard(ana)
    for _ in range(2):
        ana.post(f"{path}/rounds", ROUND)

    first = ana.get(f"{path}/events")
    second = ana.get(f"{path}/events", after=first["version"])

    assert [event["seq"] for event in first["events"] + second["events"]] == [1, 2, 3]
    assert (first["more"], second["more"]) == (True, False)


def test_streams_are_capped_until_some_close(tmp_path, database_url):
    with (
        Server(tmp_path, database_url, YANIV_RATE_LIMITS="on") as server,
        connect(server.url) as live,
    ):
        ana = live.guest("Ana")
        path, view = new_scorecard(ana)
        poll = f"{path}/events?after={view['version']}&wait=1"

        with ExitStack() as streams:
            opened = [
                streams.enter_context(ana.stream(f"{path}/stream"))
                for _ in range(MAX_OPEN_PER_USER)
            ]
            assert all(next(frames)["event"] == "view" for frames in opened)
            assert ana.get(poll, expect=429)["code"] == "too_many_streams"

        eventually(lambda: ana.send("GET", poll).is_success)
