"""Release 1.1.0 counted a penalty among a match's rounds."""

import sqlite3
from contextlib import closing
from uuid import uuid4

from tests.compatibility.evening import RELEASES
from tests.compatibility.test_idle_players import copy_row
from tests.compatibility.test_old_data import load_sqlite
from tests.support.server import Server

# A round, a round with a penalty in it, and two penalties of their own.
ROUNDS = [
    ("[1, 9]", "[]"),
    ("[1, 9]", "[5, null]"),
    ("[]", "[5, null]"),
    ("[null, null]", "[0, 2]"),
]


def test_only_a_line_with_no_hands_is_taken_off_the_rounds_dealt(tmp_path):
    file, match = load_sqlite(RELEASES / "1.1.0", tmp_path / "yaniv.sqlite3"), uuid4().hex
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        unique = {"write_code": "W", "read_code": "R", "rematch_id": None}
        copy_row(database, "scoring_match", id=match, round_count=len(ROUNDS), **unique)
        for number, (hands, points) in enumerate(ROUNDS, start=1):
            where = {"match_id": match, "number": number, "uuid": uuid4().hex}
            copy_row(database, "scoring_round", **where, hand_totals=hands, adjustments=points)

    Server(tmp_path).manage("migrate")

    with closing(sqlite3.connect(file)) as database:
        sql = "SELECT round_count - line_count FROM scoring_match WHERE id = ?"
        assert database.execute(sql, [match]).fetchall() == [(2,)]
