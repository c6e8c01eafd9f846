"""Release 1.0.0 let someone who never played share a win. Opening its data puts that right."""

import sqlite3
from contextlib import closing
from uuid import UUID, uuid4

from tests.compatibility.evening import RELEASES
from tests.compatibility.test_old_data import load_sqlite
from tests.support.server import Server

# Ana and Ben played, and ended on 0 and 9. Oops sat out, and shared Ana's win.
SEATS = [("Ana", 0, 1, 1), ("Oops", 0, 1, 0), ("Ben", 9, 3, 1)]


def copy_row(database, table, **changes):
    row = (
        dict(database.execute(f"SELECT * FROM {table} LIMIT 1").fetchone()) | {"id": None} | changes
    )
    database.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", [*row.values()])


def test_an_idle_player_is_placed_last_and_every_round_gets_its_own_id(tmp_path):
    file, match = load_sqlite(RELEASES / "1.0.0", tmp_path / "yaniv.sqlite3"), uuid4().hex
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.row_factory = sqlite3.Row
        unique = {"write_code": "W", "read_code": "R", "rematch_id": None}
        copy_row(database, "scoring_match", id=match, kind="scorecard", status="finished", **unique)
        copy_row(database, "scoring_round", match_id=match, hand_totals="[1, null, 9]")
        for number, (name, total, place, rounds) in enumerate(SEATS):
            standing = {"total": total, "place": place, "won": place == 1, "out_reason": ""}
            seat = {"match_id": match, "number": number, "name": name, "user_id": None}
            copy_row(
                database, "scoring_seat", **seat, **standing, rounds_played=rounds, starting_total=0
            )

    Server(tmp_path).manage("migrate")

    with closing(sqlite3.connect(file)) as database:
        sql = "SELECT total, place, won, took_part FROM scoring_seat WHERE match_id = ?"
        assert database.execute(sql, [match]).fetchall() == [
            (0, 1, 1, 1),
            (0, 3, 0, 0),
            (9, 2, 0, 1),
        ]
        ids = [UUID(each) for (each,) in database.execute("SELECT uuid FROM scoring_round")]
    assert len(set(ids)) == len(ids) > 1
    assert {each.version for each in ids} == {4}
