import re
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest

from tests.deploy.support import PASSWORD, documented, evening_of_play, move_once, refusal
from tests.scoring.groups.arrange import Club
from tests.support.client import Client, connect
from tests.support.postgres import empty_database, find_binaries
from tests.support.server import Server

ROUND = {"caller": 0, "hand_totals": [2, 9]}
TWO_PLAYERS = [{"name": "Cy"}, {"name": "Di"}]


class Evening:
    """What was played on one server, to be found again on another."""

    def __init__(self, api):
        ana, ben, self.scorecard, self.game = evening_of_play(api)
        self.tokens = ana.token, ben.token
        self.enter_a_round(ana)
        self.club = club = Club(ana, ben, match=self.scorecard.rpartition("/")[2], names="YZ")
        club.merge("Y", "Z")
        club.claim(ben, "Z")
        ana.post(f"{club.path}/seasons", {"name": "First", "since": "2026-01-01"})
        ana.post(
            f"{club.path}/payments", {"from": "Y", "to": "Ana", "currency": "JPY", "amount": 9}
        )
        self.seen = self.look(ana, ben)

    def enter_a_round(self, ana):
        return ana.send("POST", f"{self.scorecard}/rounds", ROUND, {"Idempotency-Key": "third"})

    def look(self, ana, ben):
        paths = [self.scorecard, self.game, f"{self.game}/events?after=0", "/matches", "/me/tokens"]
        paths.append(f"{self.club.path}/settlement")
        seen = [*map(ana.get, paths), ben.get(self.game), ben.get(self.club.path)]
        for player in (*seen[1]["players"], *seen[-2]["players"]):
            del player["connected"]  # It is not stored.
        return seen

    def assert_goes_on(self, server):
        with server, connect(server.url) as api:
            ana, ben = (Client(api.http, token) for token in self.tokens)
            assert self.look(ana, ben) == self.seen
            assert self.enter_a_round(ana).headers["Idempotent-Replayed"] == "true"
            assert len(ana.post(f"{self.scorecard}/rounds", ROUND)["rounds"]) == 4
            assert move_once(self.game, ana, ben)["version"] > self.seen[1]["version"]
            api.post("/auth/login", {"username": "ana", "password": PASSWORD})


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """A running server, what was played on it, and its backup."""
    folder = tmp_path_factory.mktemp("original")
    with empty_database() as url, Server(folder, url) as server, connect(server.url) as api:
        evening = Evening(api)
        server.manage("backup", folder / "backup.sqlite3")
        yield server, evening, folder / "backup.sqlite3"


@pytest.mark.postgres_too
def test_a_backup_of_a_running_server_is_restored_once(original, tmp_path, blank_database):
    _server, evening, backup = original
    restored = Server(tmp_path, blank_database)

    assert "Restored. Users: 2. Matches: 2. Database: " in restored.manage("restore", backup)

    assert "already has data" in refusal(restored, "restore", backup)
    evening.assert_goes_on(restored)
    assert backup.stat().st_mode & 0o777 == 0o600


@pytest.mark.large
@pytest.mark.postgres
def test_moving_to_sqlite_and_from_there_to_postgresql(original, tmp_path, blank_database):
    _server, evening, backup = original
    on_sqlite, on_postgresql = Server(tmp_path), Server(tmp_path, blank_database)
    on_sqlite.manage("restore", backup)

    on_sqlite.manage("backup", tmp_path / "move.sqlite3")
    on_postgresql.manage("restore", tmp_path / "move.sqlite3")

    evening.assert_goes_on(on_postgresql)
    evening.assert_goes_on(on_sqlite)


@pytest.mark.large
@pytest.mark.postgres
def test_postgresqls_own_tools_as_the_page_uses_them(original, tmp_path, blank_database):
    server, evening, _backup = original
    env = server.env | {"EMPTY_DATABASE_URL": blank_database, "PATH": str(find_binaries())}

    script = documented("sh", containing="pg_dump")
    subprocess.run(["/bin/sh", "-ec", script], env=env, cwd=tmp_path, check=True)

    evening.assert_goes_on(Server(tmp_path, blank_database))


@pytest.mark.large
def test_a_backup_is_of_one_moment_though_writes_go_on(original, tmp_path, blank_database):
    server, backup = original[0], tmp_path / "busy.sqlite3"
    with connect(server.url) as api, ThreadPoolExecutor() as pool:
        cy = api.guest("Cy")
        path = f"/scorecards/{cy.post('/scorecards', {'players': TWO_PLAYERS})['id']}"
        backing_up, writes = pool.submit(server.manage, "backup", backup), count()
        while not backing_up.done():
            cy.patch(path, {"title": f"Title {next(writes)}"})
        backing_up.result()

    with closing(sqlite3.connect(backup)) as copy:
        counted = "SELECT count(*) FROM scoring_event WHERE match_id = scoring_match.id"
        pairs = copy.execute(f"SELECT version, ({counted}) FROM scoring_match").fetchall()
    assert [version for version, _events in pairs] == [events for _version, events in pairs]
    assert len(pairs) == 3


def test_a_damaged_backup_restores_nothing(original, tmp_path, blank_database):
    damaged, target = tmp_path / "damaged.sqlite3", Server(tmp_path, blank_database)
    damaged.write_bytes(original[2].read_bytes())
    with closing(sqlite3.connect(damaged)) as copy, copy:
        copy.execute("DELETE FROM scoring_match WHERE kind = 'game'")

    assert "foreign key" in refusal(target, "restore", damaged).lower()
    assert "Matches: 2" in target.manage("restore", original[2])


def test_mistakes_are_refused_and_overwrite_nothing(original, tmp_path):
    server, _evening, backup = original
    before, elsewhere = backup.read_bytes(), Server(tmp_path)
    (tmp_path / "export.json").write_text("{}" * 100)

    assert "already exists" in refusal(server, "backup", backup)
    assert "Cannot write" in refusal(server, "backup", tmp_path / "missing" / "backup.sqlite3")
    assert "is empty" in refusal(elsewhere, "backup", tmp_path / "nothing.sqlite3")
    assert "not a Yaniv backup" in refusal(elsewhere, "restore", tmp_path / "export.json")
    assert "no such file" in refusal(elsewhere, "restore", tmp_path / "typo.sqlite3")
    assert backup.read_bytes() == before
    assert not {"nothing.sqlite3", "typo.sqlite3"} & {file.name for file in tmp_path.iterdir()}


def shell(server, script, **options):
    env = server.env | {"PATH": f"{Path(sys.executable).parent}:{server.env['PATH']}"}
    return subprocess.run(["sh", "-ec", script], env=env, capture_output=True, **options)


@pytest.mark.large
def test_a_backup_goes_through_a_pipe(original, tmp_path):
    server, evening, _backup = original

    sent = shell(server, "yaniv backup -", check=True)
    taken = shell(Server(tmp_path), "yaniv restore -", input=sent.stdout, check=True)

    assert sent.stderr.startswith(b"Backed up to standard output. Database: ")
    assert taken.stdout.endswith(f"Database: SQLite {tmp_path}/yaniv.sqlite3.\n".encode())
    evening.assert_goes_on(Server(tmp_path))


@pytest.mark.postgres
def test_an_ampersand_in_the_settings_never_backs_up_a_stale_file(tmp_path, database_url):
    stale, url = Server(tmp_path), f"{database_url}?sslmode=disable&application_name=$yaniv"
    with stale, Server(tmp_path, url):
        (tmp_path / "yaniv.env").write_text(f"# Mine\r\nDATABASE_URL={url}\r\n")
    example = documented("sh", containing="--env-file").partition("/opt/yaniv/bin/")[2]

    sourced = shell(stale, "set -a; . ./yaniv.env; yaniv backup old", cwd=tmp_path, text=True)
    mended = shell(stale, example.replace("/etc/", "").replace("/var/lib/yaniv/", ""), cwd=tmp_path)

    assert (sourced.returncode, "DATABASE_URL is not set" in sourced.stderr) == (1, True)
    assert f"Database: PostgreSQL {urlsplit(url).path[1:]} at " in mended.stdout.decode()


@pytest.mark.postgres
def test_the_admin_downloads_one_backup_after_another_from_postgresql(tmp_path, database_url):
    with Server(tmp_path, database_url) as server, httpx.Client(timeout=120) as web:
        link = server.url + re.search(r"/admin/first/\S+", server.log.read_text())[0]
        web.get(link)
        for address in (link, *[f"{server.url}/admin/backup/"] * 2):
            form = {"csrfmiddlewaretoken": web.cookies["csrftoken"], "username": "operator"}
            answer = web.post(address, data=form | {"password": PASSWORD})
    (tmp_path / "download").write_bytes(answer.content)

    assert "Users: 1." in Server(tmp_path).manage("restore", tmp_path / "download")
