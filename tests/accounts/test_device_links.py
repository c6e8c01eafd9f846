"""A link that was made before a password changed, or an account was switched off, is dead."""

import pytest
from django.core.management import call_command

from tests.support.client import Client
from yaniv_api.accounts.models import User

OLD, NEW = "three low cards", "two jokers and an ace"


@pytest.fixture
def account(api):
    return api.signed_in(api.post("/auth/register", {"username": "ana", "password": OLD}))


ENDINGS = {
    "changing": lambda user: user.post(
        "/me/password", {"current_password": OLD, "new_password": NEW}
    ),
    "resetting": lambda user: call_command("reset_password", "ana", "--keep-tokens"),
    "Django's command": lambda user: call_command("changepassword", "ana"),
    "switching off": lambda user: User.objects.filter(pk=user.id).update(is_active=False),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_all_of_the_users_links_end_and_nobody_elses(api, account, ben, ending, monkeypatch):
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW)
    program = Client(api.http, account.post("/me/tokens", {"name": "my bot"})["token"])
    *own, others = ({"code": each.post("/me/link")["code"]} for each in (account, program, ben))

    ENDINGS[ending](account)

    for link in own:
        assert api.post("/auth/link", link, expect=404)["code"] == "unknown_code"
    assert api.post("/auth/link", others)["user"]["id"] == ben.id


def test_a_refused_change_or_a_sign_in_leaves_the_link(api, account):
    code = account.post("/me/link")["code"]

    account.post("/me/password", {"current_password": OLD, "new_password": "password"}, expect=400)
    api.post("/auth/login", {"username": "ana", "password": OLD})

    assert api.post("/auth/link", {"code": code})["user"]["id"] == account.id
