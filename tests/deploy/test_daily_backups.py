"""The backups that a server on SQLite makes unasked."""

import os
import shutil
import sqlite3
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.deploy.support import refusal
from tests.deploy.test_backups import Evening
from tests.support.client import connect
from tests.support.server import ROOT, Server, eventually
from yaniv_api.site import backups, daily_backups

DAY = 24 * 60 * 60
RELEASED = ROOT / "tests/compatibility/releases/1.1.0/sqlite.sql"


@pytest.mark.medium
def test_the_database_is_lost_last_nights_backup_is_restored_and_scoring_goes_on(tmp_path):
    server = Server(tmp_path)
    with server, connect(server.url) as api:
        evening = Evening(api)
    shutil.rmtree(tmp_path / "backups", ignore_errors=True)  # A slow evening has been backed up.
    with server:
        (backup,) = eventually(lambda: list(tmp_path.glob("backups/daily-*")))
    for file in tmp_path.glob("yaniv.sqlite3*"):
        file.unlink()

    assert f"`yaniv restore {backup}`" in refusal(server, "serve", "--port", str(server.port))
    server.manage("restore", backup)

    evening.assert_goes_on(server)
    assert (backup.stat().st_mode & 0o777, backup.parent.stat().st_mode & 0o777) == (0o600, 0o700)


def migrations_in(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("SELECT count(*) FROM django_migrations").fetchone()[0]


@pytest.fixture
def released(tmp_path):
    with closing(sqlite3.connect(tmp_path / "yaniv.sqlite3")) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
    return Server(tmp_path)


@pytest.mark.medium
def test_a_backup_is_made_before_migrating(released, tmp_path):
    before = migrations_in(tmp_path / "yaniv.sqlite3")

    with released:
        (backup,) = tmp_path.glob("backups/before-upgrade-*")

    assert migrations_in(backup) == before < migrations_in(tmp_path / "yaniv.sqlite3")


@pytest.mark.medium
def test_a_backup_that_cannot_be_made_stops_neither_the_upgrade_nor_play(released, tmp_path):
    (tmp_path / "backups").write_text("A file in the folder's place.")

    with released, connect(released.url) as api:
        eventually(lambda: "Could not make the backup daily" in released.log.read_text())

        assert api.guest("Ana").get("/me")["name"] == "Ana"
        assert released.is_up()


class Disk:
    """Each backup takes one unit of it."""

    def __init__(self, folder):
        self.folder, self.units = folder, 100

    def add(self, **days_old):
        for name, days in days_old.items():
            file = self.folder / f"{name.replace('_', '-')}.sqlite3"
            file.touch()
            os.utime(file, (time.time() - days * DAY,) * 2)

    def usage(self, _path):
        spare = self.units - len(list(self.folder.iterdir()))
        return SimpleNamespace(free=daily_backups.SPARE_BYTES + spare)

    def ages(self):
        return [round((time.time() - each.made_at.timestamp()) / DAY) for each in self.kept()]

    kept = staticmethod(daily_backups.kept)


@pytest.fixture
def disk(ana, tmp_path, settings, monkeypatch):
    settings.DATA_DIR = tmp_path
    daily_backups.folder().mkdir()
    (tmp_path / "database").write_text("1")
    disk = Disk(daily_backups.folder())
    monkeypatch.setattr(shutil, "disk_usage", disk.usage)
    monkeypatch.setattr(backups, "back_up", lambda path: path.touch())
    in_a_file = SimpleNamespace(settings_dict={"NAME": tmp_path / "database"})
    monkeypatch.setattr(daily_backups, "connection", in_a_file)
    return disk


def test_a_week_of_backups_is_kept_and_nothing_for_over_a_month(disk):
    disk.add(**{f"daily_{days}": days for days in range(1, 10)}, daily_future=-400)
    disk.add(before_upgrade_a=29, before_upgrade_b=31, mine=90)
    (disk.folder / ".draft-daily-killed").mkdir()

    assert daily_backups.tend()
    assert daily_backups.tend()

    assert disk.ages() == [0, 1, 2, 3, 4, 5, 6, 29]
    assert {file.name for file in disk.folder.iterdir()} == {
        *(each.path.name for each in disk.kept()),
        "mine.sqlite3",
    }


@pytest.mark.parametrize(("units", "made", "ages"), [(2, True, [0, 1]), (1, False, [1])])
def test_on_a_full_disk_the_oldest_give_way_but_never_the_last(disk, units, made, ages):
    disk.add(daily_a=1, daily_b=2, daily_c=3)
    disk.units = units

    assert (daily_backups.tend(), disk.ages()) == (made, ages)


def test_as_the_database_grows_old_backups_make_room_for_it(disk):
    disk.add(daily_a=1, daily_b=2)
    daily_backups.tend()
    disk.units = 2

    daily_backups.tend()

    assert disk.ages() == [0, 1]
