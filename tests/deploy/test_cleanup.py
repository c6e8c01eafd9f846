from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.db import connection, transaction
from django.utils import timezone

from scoring.models import Match
from tests.deploy.support import PASSWORD
from tests.scoring.groups.arrange import Club
from tests.support.client import connect
from tests.support.play import new_game, new_scorecard
from tests.support.server import Server, eventually
from yaniv_api.accounts.models import DeviceLink, User
from yaniv_api.core.models import IdempotencyKey, RateWindow
from yaniv_api.site import cleanup

KEY = {"Idempotency-Key": "once"}


@pytest.fixture
def clean_after(monkeypatch):
    def clean(**how_long):
        later = timezone.now() + timedelta(**how_long)
        with monkeypatch.context() as patch:
            patch.setattr(timezone, "now", lambda: later)
            for rows in cleanup.expired().values():
                while cleanup.remove_some(rows):
                    pass

    return clean


def test_keys_counts_and_links_go_once_they_expire(ana, clean_after):
    ana.post("/games", headers=KEY)
    ana.post("/me/link")

    def counts():
        return [model.objects.count() for model in (DeviceLink, RateWindow, IdempotencyKey)]

    clean_after(minutes=9)
    assert counts() == [1, 1, 1]
    clean_after(days=6)
    assert counts() == [0, 0, 1]
    clean_after(days=7)
    assert counts() == [0, 0, 0]


def test_an_idle_lobby_goes_and_all_play_stays(ana, ben, clean_after):
    lobby, _view = new_game(ana, start=False)
    kept = [new_game(ana, ben)[0], new_scorecard(ana)[0]]

    clean_after(days=6)
    ana.get(lobby, expect=200)
    clean_after(days=7)
    ana.get(lobby, expect=404)
    clean_after(days=3650)
    for path in kept:
        ana.get(path, expect=200)


def test_only_a_guest_with_no_match_goes(api, ana, ben, cy, clean_after):
    _path, view = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    account = api.signed_in(api.post("/auth/register", {"username": "di", "password": PASSWORD}))

    clean_after(days=29)
    cy.get("/me", expect=200)
    clean_after(days=31)
    cy.get("/me", expect=401)
    for user in (ana, ben, account):
        user.get("/me", expect=200)


def test_a_guest_who_is_only_in_a_group_stays(ana, ben, clean_after):
    club = Club(ana, ben)

    clean_after(days=3650)

    assert len(ben.get(club.path)["members"]) == 2


def test_an_old_guest_who_is_still_about_stays(ana, ben, cy, clean_after):
    long_ago = timezone.now() - timedelta(days=40)
    for user in User.objects.all():
        user.tokens.update(created_at=long_ago)
    User.objects.update(created_at=long_ago)
    ana.post("/me/tokens", {"name": "My bot"})
    ben.delete(new_scorecard(ben)[0], headers=KEY)

    clean_after(days=0)

    assert sorted(User.objects.values_list("name", flat=True)) == ["Ana", "Ben"]


def test_a_backlog_goes_in_batches(api, monkeypatch):
    monkeypatch.setattr(cleanup, "BATCH", 2)
    RateWindow.objects.bulk_create(RateWindow(key=n, expires_at=timezone.now()) for n in "abc")

    rows = cleanup.expired()["rate counts"]

    assert [cleanup.remove_some(rows) for _ in range(3)] == [2, 1, 0]


@pytest.mark.postgres
def test_a_lobby_that_someone_is_joining_is_left_alone(transactional_db):
    long_ago = timezone.now() - timedelta(days=8)
    Match.objects.create(kind="game", status="waiting", rules={}, updated_at=long_ago)

    def clean():
        try:
            return cleanup.remove_some(cleanup.expired()["lobbies"])
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool, transaction.atomic():
        Match.objects.update(updated_at=timezone.now())
        assert pool.submit(clean).result(60) == 0
    assert Match.objects.exists()


def test_a_server_cleans_up_by_itself(tmp_path, database_url):
    age_the_lobby = (
        "from scoring.models import Match; Match.objects.update(updated_at='2020-01-01T00:00Z')"
    )
    with Server(tmp_path, database_url) as server, connect(server.url) as api:
        ana = api.guest("Ana")
        lobby, _view = new_game(ana, start=False)
        server.stop()
        server.manage("shell", "-c", age_the_lobby)

        server.start()

        eventually(lambda: "Cleaned up lobbies: 1" in server.log.read_text())
        ana.get(lobby, expect=404)


def test_a_date_that_jumps_forward_removes_nothing_for_a_day(monkeypatch):
    now, passes, pauses = timezone.now, [], []

    async def sleep(seconds):
        pauses.append(seconds)
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(days=365))
        if len(pauses) == 2:
            raise TimeoutError

    monkeypatch.setattr(cleanup, "expired", lambda: passes.append(1) or {})
    monkeypatch.setattr(cleanup, "asyncio", SimpleNamespace(sleep=sleep))
    with pytest.raises(TimeoutError):
        cleanup.keep_clean().send(None)

    assert (len(passes), pauses) == (1, [3600, 86_400])
