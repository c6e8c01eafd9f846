import json
import os
import sys
import threading
import time
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from games.review import reviewer as reviewing
from games.thinking import Thinker, ThinkerLost
from tests.compatibility.evening import RELEASES
from tests.compatibility.test_old_data import load_sqlite
from tests.support.client import Client, connect
from tests.support.play import new_game
from tests.support.server import Server, eventually


def test_a_thinker_that_dies_or_stalls_in_a_call_is_replaced():
    thinker = Thinker(niceness=0)
    first = thinker.call(60, os.getpid)
    with pytest.raises(ValueError, match="not a number"):
        thinker.call(60, int, "not a number")
    assert thinker.call(60, os.getpid) == first

    with pytest.raises(ThinkerLost):
        thinker.call(60, sys.exit)
    assert not psutil.pid_exists(first)
    with pytest.raises(ThinkerLost):
        thinker.call(0.05, time.sleep, 600)


def test_usual_reviews_go_before_huge_ones_and_statistics(monkeypatch):
    done, started, go = [], threading.Event(), threading.Event()

    def work_out(match_id, judge):
        started.set()
        go.wait()
        done.append(match_id)

    monkeypatch.setattr(reviewing.storing, "work_out", work_out)
    monkeypatch.setattr(reviewing, "MOST_WAITING", 4)
    monkeypatch.setattr(reviewing.transaction, "on_commit", lambda call: call())
    reviewer = reviewing.Reviewer()
    reviewer.ask(SimpleNamespace(pk="first", version=1))
    started.wait()
    for name, events, for_statistics in [
        ("old", 10, True),
        ("one too many", 20, True),
        ("huge", 9000, False),
        ("opened", 600, True),
        ("opened", 600, False),
        ("opened", 600, True),
        ("usual", 500, False),
    ]:
        reviewer.ask(SimpleNamespace(pk=name, version=events), for_statistics)
    go.set()

    eventually(lambda: not reviewer._working)
    assert done == ["first", "usual", "opened", "huge", "old"]


def started_by(server, action):
    """The one thinker that `action` made the server start."""

    def thinkers():
        children = psutil.Process(server.process.pid).children()
        alive = [each for each in children if each.status() != psutil.STATUS_ZOMBIE]
        return {each for each in alive if "spawn_main" in " ".join(each.cmdline())}

    before = thinkers()
    action()
    [new] = thinkers() - before
    return new


@pytest.mark.large
def test_an_old_game_is_reviewed_and_hints_outlast_their_thinkers(tmp_path, blank_database):
    release = RELEASES / "1.0.0"
    if blank_database:
        with psycopg.connect(blank_database) as database:
            database.execute((release / "postgresql.sql").read_text(encoding="utf-8"))
    else:
        load_sqlite(release, tmp_path / "yaniv.sqlite3")
    evening = json.loads((release / "evening.json").read_bytes())

    server = Server(tmp_path, blank_database, real_deadlines="thinkers")
    with server, connect(server.url) as api:
        ana, ben = (Client(api.http, user["token"]) for user in evening["users"])
        old = evening["game"]
        for person in (ana, ben):
            person.send("POST", f"{old}/resign")
        reviewer = started_by(server, lambda: eventually(lambda: ana.get("/me/accuracy")["games"]))
        review = ana.get(f"{old}/review", expect=200)
        assert review["complete"]
        assert review["decisions"]

        path, view = new_game(ana, ben)
        asker, hint = (ana, ben)[view["turn_seat"]], f"{path}/hint"

        def get_a_hint():
            eventually(lambda: asker.send("GET", hint).is_success)

        reviewer.suspend()
        try:
            killed = started_by(server, get_a_hint)
        finally:
            reviewer.resume()
        killed.kill()
        eventually(lambda: killed.status() == psutil.STATUS_ZOMBIE)
        stalled = started_by(server, get_a_hint)

        stalled.suspend()
        refusal = asker.send("GET", hint)
        assert (refusal.status_code, refusal.headers["Retry-After"]) == (503, "1")
        get_a_hint()
        assert not stalled.is_running()
