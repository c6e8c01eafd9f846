from django.utils import timezone

from tests.support.play import new_scorecard
from yaniv_api.accounts.models import DeviceLink, Token

ACCOUNT = {"username": "Ana_K", "password": "three low cards"}


def test_a_token_is_stored_only_as_a_digest(ana):
    assert ana.get("/me") == {
        "id": ana.id,
        "name": "Ana",
        "username": None,
        "guest": True,
        "is_bot": False,
        "has_recovery_code": False,
    }
    assert ana.token not in str(list(Token.objects.values()))


def test_a_guest_who_registers_keeps_their_matches(api, ana):
    path, _view = new_scorecard(ana)
    ana.post("/auth/register", ACCOUNT, expect=201)

    elsewhere = api.signed_in(api.post("/auth/login", ACCOUNT | {"username": " ａna_k"}))

    assert elsewhere.get("/me") == {
        "id": ana.id,
        "name": "Ana",
        "username": "ana_k",
        "guest": False,
        "is_bot": False,
        "has_recovery_code": True,
    }
    assert elsewhere.get(path)["role"] == "owner"


def test_registration_refusals_name_their_cause(api, ana):
    ana.post("/auth/register", ACCOUNT)

    assert (
        api.post("/auth/register", ACCOUNT | {"username": "ANA_K"}, expect=409)["code"]
        == "username_taken"
    )
    assert (
        ana.post("/auth/register", ACCOUNT | {"username": "b"}, expect=409)["code"]
        == "already_registered"
    )
    weak = api.post("/auth/register", {"username": "b", "password": "password"}, expect=400)
    assert weak["errors"][0]["pointer"] == "/password"


def test_a_wrong_password_and_an_unknown_name_look_the_same(api):
    api.post("/auth/register", ACCOUNT)

    wrong = api.post("/auth/login", ACCOUNT | {"password": "a guess"}, expect=401)

    assert wrong == api.post("/auth/login", ACCOUNT | {"username": "nobody"}, expect=401)


def test_a_link_carries_a_guest_to_one_new_phone(api, ana):
    code = ana.post("/me/link", expect=201)["code"]

    assert api.post("/auth/link", {"code": code.lower()})["user"]["id"] == ana.id
    api.post("/auth/link", {"code": code}, expect=404)


def test_a_link_dies_with_age_or_with_its_token(api, ana, ben):
    old = ana.post("/me/link")["code"]
    DeviceLink.objects.update(expires_at=timezone.now())
    orphan = ben.post("/me/link")["code"]
    ben.post("/auth/logout", expect=204)

    api.post("/auth/link", {"code": old}, expect=404)
    api.post("/auth/link", {"code": orphan}, expect=404)
    assert ben.get("/me", expect=401)["code"] == "invalid_token"


def test_a_guest_whose_sign_in_was_answered_but_not_heard_can_send_it_again(api, ana):
    path, _view = new_scorecard(ana)
    api.post("/auth/register", ACCOUNT)
    ana.post("/auth/login", ACCOUNT)

    again = api.signed_in(ana.post("/auth/login", ACCOUNT))

    assert again.get(path)["role"] == "owner"
    wrong = ana.post("/auth/login", ACCOUNT | {"password": "a guess"}, expect=401)
    assert wrong["code"] == "invalid_credentials"
