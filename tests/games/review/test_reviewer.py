import json
import os
import threading
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from games.review import reviewer as reviewing
from tests.compatibility.evening import RELEASES
from tests.compatibility.test_old_data import load_sqlite
from tests.support.client import Client, connect
from tests.support.server import Server, eventually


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


@pytest.mark.large
def test_an_old_game_is_reviewed_by_a_process_that_then_ends(tmp_path, blank_database):
    release = RELEASES / "1.0.0"
    if blank_database:
        with psycopg.connect(blank_database) as database:
            database.execute((release / "postgresql.sql").read_text(encoding="utf-8"))
    else:
        load_sqlite(release, tmp_path / "yaniv.sqlite3")
    evening = json.loads((release / "evening.json").read_bytes())

    server = Server(tmp_path, blank_database)
    with server, connect(server.url) as api:
        ana, ben = (Client(api.http, user["token"]) for user in evening["users"])
        old = evening["game"]
        for person in (ana, ben):
            person.send("POST", f"{old}/resign")
        eventually(lambda: ana.get("/me/accuracy")["games"])
        review = ana.get(f"{old}/review", expect=200)
        assert review["complete"]
        assert review["decisions"]
        children = psutil.Process(server.process.pid).children
        eventually(lambda: all(each.nice() == os.nice(0) for each in children()))
