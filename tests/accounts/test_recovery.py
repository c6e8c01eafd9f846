"""Getting back into an account without its password."""

from datetime import timedelta

import pytest
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone

from tests.support.play import new_scorecard
from yaniv_api.accounts import passwords, recovery
from yaniv_api.accounts.models import ResetCode, User
from yaniv_api.accounts.recovery import create_reset_code
from yaniv_api.core.http import limits

OLD, NEW = "three low cards", "a run of hearts"


@pytest.fixture
def signed_up(api):
    return api.post("/auth/register", {"username": "Dee", "password": OLD})


@pytest.fixture
def dee(api, signed_up):
    return api.signed_in(signed_up)


def recover(client, code, username="dee", password=NEW, expect=200):
    body = {"username": username, "code": code, "password": password}
    return client.post("/auth/recover", body, expect=expect)


def from_the_admin(user):
    return create_reset_code(User.objects.get(pk=user.id))


def test_a_code_sets_the_password_signs_devices_out_and_is_replaced(api, dee, signed_up):
    program = api.signed_in(dee.post("/me/tokens", {"name": "bot"}) | {"user": {"id": dee.id}})
    link = program.post("/me/link")["code"]

    back = recover(api, signed_up["recovery_code"])

    assert api.signed_in(back).get("/me") == signed_up["user"] == program.get("/me")
    dee.get("/me", expect=401)
    api.post("/auth/link", {"code": link}, expect=404)
    api.post("/auth/login", {"username": "dee", "password": OLD}, expect=401)
    api.post("/auth/login", {"username": "dee", "password": NEW}, expect=200)
    assert recover(api, signed_up["recovery_code"], expect=401)["code"] == "invalid_credentials"
    recover(api, back["recovery_code"])


@pytest.mark.parametrize(
    "retype",
    [str.lower, lambda code: code.replace("-", " "), lambda code: f" \u2068{code}\u2069\n"],
)
def test_it_is_read_as_people_type_it(api, signed_up, retype):
    assert recover(api, retype(signed_up["recovery_code"]), " ＤＥＥ")["user"] == signed_up["user"]


def test_only_a_digest_is_stored(dee, signed_up):
    codes = [signed_up["recovery_code"].replace("-", ""), from_the_admin(dee)]

    stored = serializers.serialize("json", [*User.objects.all(), *ResetCode.objects.all()])

    assert [code for code in codes if code in stored.replace("-", "")] == []


def test_it_opens_no_other_account_and_no_account_that_is_switched_off(api, dee, signed_up):
    api.post("/auth/register", {"username": "eve", "password": OLD})
    codes = signed_up["recovery_code"], from_the_admin(dee)
    for code in codes:
        assert recover(api, code, "eve", expect=401) == recover(api, code, "nobody", expect=401)
    User.objects.update(is_active=False)
    for code in codes:
        recover(api, code, expect=401)


def test_a_weak_password_does_not_use_it_up(api, signed_up):
    refused = recover(api, signed_up["recovery_code"], password="password", expect=400)

    assert refused["errors"][0]["code"] == "weak_password"
    recover(api, signed_up["recovery_code"])


def test_wrong_codes_and_wrong_passwords_are_counted_together(api, signed_up):
    for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed // 2):
        recover(api, "A GUESS", expect=401)
        api.post("/auth/login", {"username": "dee", "password": "a guess"}, expect=401)

    recover(api, signed_up["recovery_code"], expect=429)


def test_a_guests_matches_come_along(api, ana, signed_up):
    path, _view = new_scorecard(ana)

    back = api.signed_in(recover(ana, signed_up["recovery_code"]))

    assert back.get(path)["role"] == "owner"


def test_a_new_code_takes_the_password_and_ends_the_last(api, ana, dee, signed_up):
    refused = dee.post("/me/recovery-code", {"password": NEW}, expect=400)
    assert refused["errors"][0]["code"] == "wrong_password"
    assert ana.post("/me/recovery-code", {"password": OLD}, expect=409)["code"] == "not_registered"

    code = dee.post("/me/recovery-code", {"password": OLD}, expect=201)["recovery_code"]

    recover(api, signed_up["recovery_code"], expect=401)
    recover(api, code)


def test_a_change_of_password_ends_the_admins_code_and_not_ones_own(api, dee, signed_up):
    code = from_the_admin(dee)

    dee.post("/me/password", {"current_password": OLD, "new_password": "ace is low"})

    recover(api, code, expect=401)
    recover(api, signed_up["recovery_code"])


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/me/password", {"current_password": OLD, "new_password": "a thief's own"}, 401),
        ("/me/recovery-code", {"password": OLD}, 400),
    ],
)
def test_a_thief_in_mid_request_gains_nothing_once_the_owner_is_back(
    dee, signed_up, monkeypatch, path, body, status
):
    confirm, code = passwords.confirm, signed_up["recovery_code"].replace("-", "")

    def confirm_and_lose_the_account(*arguments):
        confirm(*arguments)
        recovery.recover("dee", code, NEW, "192.0.2.1", lambda account: None)

    monkeypatch.setattr(passwords, "confirm", confirm_and_lose_the_account)

    dee.post(path, body, expect=status)
    assert User.objects.get(pk=dee.id).check_password(NEW)


def test_the_operators_reset_ends_a_code_that_a_thief_may_have_made(api, signed_up, capsys):
    call_command("reset_password", "dee")

    recover(api, signed_up["recovery_code"], expect=401)
    password = capsys.readouterr().out.strip()
    user = api.post("/auth/login", {"username": "dee", "password": password})["user"]
    assert (signed_up["user"]["has_recovery_code"], user["has_recovery_code"]) == (True, False)


@pytest.mark.parametrize("days", [-0.01, 30])
def test_the_admins_code_expires_even_if_the_clock_was_set_back(api, dee, days):
    code = from_the_admin(dee)
    ResetCode.objects.update(expires_at=timezone.now() + timedelta(days))

    recover(api, code, expect=401)


@pytest.mark.parametrize("on_their_own_phone", [False, True])
def test_the_admins_code_makes_a_guest_an_account_once(api, ana, signed_up, on_their_own_phone):
    path, _view = new_scorecard(ana)
    code, phone = from_the_admin(ana), ana if on_their_own_phone else api

    assert recover(phone, code, "dee", expect=409)["code"] == "username_taken"
    back = recover(phone, code, "Anna")

    assert (back["user"]["id"], back["user"]["username"]) == (ana.id, "anna")
    assert api.signed_in(back).get(path)["role"] == "owner"
    recover(api, code, "anna", expect=401)
