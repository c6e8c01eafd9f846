"""Making an admin with no shell."""

import re
import time

import pytest

from tests.deploy.support import PASSWORD
from tests.deploy.test_admin import one_connection  # noqa: F401
from yaniv_api.accounts.models import User
from yaniv_api.site.admin.first_admin import LINK_LIFETIME, link_to_print

ACCOUNT = {"username": "ana", "password": PASSWORD}


def admins():
    return list(User.objects.filter(is_superuser=True).values_list("username", flat=True))


def test_the_link_works_once_and_gives_a_recovery_code(api, client):
    link = link_to_print()
    assert "too common" in client.post(link, ACCOUNT | {"password": "password"}).text
    assert "at most" in client.post(link, ACCOUNT | {"username": "a" * 200}).text

    page = client.post(link, ACCOUNT)

    assert client.get("/admin/").status_code == 200
    assert client.post(link, ACCOUNT | {"username": "mal"}).status_code == 404
    assert (admins(), link_to_print()) == (["ana"], None)
    api.post("/auth/recover", ACCOUNT | {"code": re.search(r"(\w{4}-){4}\w{4}", page.text)[0]})


def test_a_players_account_becomes_the_admin_only_with_its_password(api, client):
    api.post("/auth/register", ACCOUNT)

    assert "is wrong" in client.post(link_to_print(), ACCOUNT | {"password": "a guess"}).text
    assert admins() == []
    client.post(link_to_print(), ACCOUNT)

    assert (admins(), User.objects.count()) == (["ana"], 1)


@pytest.mark.parametrize("is_old", [False, True])
def test_a_forged_or_old_link_makes_nobody(db, client, monkeypatch, is_old):
    link, later = link_to_print(), time.time() + LINK_LIFETIME.total_seconds() + 1
    if is_old:
        monkeypatch.setattr(time, "time", lambda: later)

    assert client.post(link if is_old else f"{link[:-5]}/", ACCOUNT).status_code == 404
    assert not User.objects.exists()


def test_an_admin_who_is_locked_out_can_ask_for_another_link(db, client, settings):
    User.objects.create_superuser("ana", PASSWORD)
    settings.ADMIN_LINK = True
    link = link_to_print()

    client.post(link, ACCOUNT | {"username": "ana2"})

    assert (sorted(admins()), client.get(link).status_code) == (["ana", "ana2"], 404)
