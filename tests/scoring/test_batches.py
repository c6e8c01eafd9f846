"""Work on thousands of matches goes in batches, and nobody sees it half done."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from scoring.matches import discarding
from scoring.models import Match
from scoring.transfer import importing
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import copies, export, finished, imported, titles
from yaniv_api.site import cleanup

pytestmark = [pytest.mark.postgres_too, pytest.mark.django_db(transaction=True)]

SHEET = b"Ana,Ben\n" + b"".join(b"%d,104\n" % points for points in range(5))


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(importing, "ROWS_AT_A_TIME", 1)
    monkeypatch.setattr(discarding, "MATCHES_AT_A_TIME", 2)


@pytest.fixture
def file(cy):
    finished(cy, "Di", "Eli")
    return copies(export(cy), 5)


def before_finishing(monkeypatch, meanwhile):
    finish = importing.Import.finish

    def late(*arguments, **options):
        monkeypatch.setattr(importing.Import, "finish", finish)
        meanwhile()
        return finish(*arguments, **options)

    monkeypatch.setattr(importing.Import, "finish", late)


def clean_up_later(monkeypatch):
    later = timezone.now() + timedelta(hours=2)
    monkeypatch.setattr(timezone, "now", lambda: later)
    while cleanup.remove_some(cleanup.expired()["hidden matches"]):
        pass


def killed(*arguments):
    raise OperationalError


def test_nothing_of_an_import_shows_until_all_of_it_does(ana, ben, file, monkeypatch):
    club = Club(ana, ben)
    before = ana.get(club.path)

    def look():
        hidden = Match.objects.exclude(hidden_by=None)
        assert (len(hidden), titles(ben), titles(ana, group=club.id)) == (5, [], [])
        assert ana.get(club.path) == before
        ana.post("/scorecards/join", {"code": hidden[0].write_code}, expect=404)

    before_finishing(monkeypatch, look)

    assert imported(ben, file, group=club.id)[0] == len(titles(ana, group=club.id)) == 5


def test_a_fault_in_the_last_match_leaves_nothing(ben, file):
    file["matches"][-1]["kind"] = "chess"

    ben.post("/matches/import", file, expect=400)

    assert Match.objects.count() == 1


def test_matches_that_a_twin_import_added_meanwhile_are_skipped(ben, file, monkeypatch):
    before_finishing(monkeypatch, lambda: imported(ben, file | {"matches": file["matches"][:2]}))

    assert imported(ben, file) == (3, 2, 0)
    assert (len(titles(ben)), Match.objects.count()) == (5, 6)


def test_an_import_that_is_killed_is_undone(ben, file, monkeypatch):
    before_finishing(monkeypatch, killed)
    monkeypatch.setattr(importing, "delete_hidden", killed)
    ben.post("/matches/import", file, expect=503)
    assert (titles(ben), cleanup.remove_some(cleanup.expired()["hidden matches"])) == ([], 0)
    assert imported(ben, file)[0] == 5

    clean_up_later(monkeypatch)

    assert (len(titles(ben)), Match.objects.count()) == (5, 6)


@pytest.mark.parametrize("is_killed", [False, True])
@pytest.mark.parametrize("what", ["import", "account"])
def test_a_deletion_is_whole_at_once_and_is_finished(ana, ben, monkeypatch, what, is_killed):
    club = Club(ana, ben, names=("Di",))
    query = {"layout": "results"} | ({"group": club.id} if what == "import" else {})
    done = ben.post("/matches/import-sheet", SHEET, params=query)
    link = ben.post(f"/matches/{Match.objects.last().pk}/public-link")["code"]
    if is_killed:
        monkeypatch.setattr(discarding, "delete_hidden", killed)

    ben.delete(f"/matches/imports/{done['id']}" if what == "import" else "/me", expect=204)

    assert (titles(ana, group=club.id), len(ana.get(club.path)["people"])) == ([], 1)
    ana.get(f"/public/{link}", expect=404)
    assert Match.objects.count() == 3 * is_killed
    clean_up_later(monkeypatch)
    assert Match.objects.count() == 0
