"""Release 1.0.0 kept a curly apostrophe apart from a straight one, and stored no comebacks."""

import sqlite3
from contextlib import closing
from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from scoring.models import Seat
from tests.compatibility.evening import RELEASES
from tests.compatibility.test_old_data import load_sqlite
from tests.support.play import new_scorecard
from tests.support.server import Server


def test_names_are_folded_again_and_stay_as_they_were_typed(tmp_path):
    file = load_sqlite(RELEASES / "1.0.0", tmp_path / "yaniv.sqlite3")
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("UPDATE scoring_seat SET name = 'O’Brien', folded_name = 'o’brien'")
        database.execute("UPDATE scoring_match SET search_text = '“o’brien”'")

    Server(tmp_path).manage("migrate")

    with closing(sqlite3.connect(file)) as database:
        sql = "SELECT name, folded_name, search_text FROM scoring_seat, scoring_match"
        assert set(database.execute(sql)) == {("O’Brien", "o'brien", '"o\'brien"')}


def test_an_old_match_gets_its_comeback(ana):
    _path, card = new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 20]), (1, [30, 1])], stopped=True)
    Seat.objects.update(comeback=0)

    migration = import_module("scoring.migrations.0012_comebacks")
    migration.fill_in(apps, SimpleNamespace(connection=connection))

    group = ana.post("/groups", {"name": "Fridays", "match": card["id"]})
    assert ana.get(f"/groups/{group['id']}/records")["best_comeback"]["value"] == 20
