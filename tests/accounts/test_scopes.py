"""Beyond the table of every route, which `tests/contract/test_permissions.py` holds to scopes."""

import pytest

from games.api.lobby import GamesView
from tests.support.play import new_game, new_scorecard
from yaniv_api.accounts import tokens
from yaniv_api.accounts.models import Token
from yaniv_api.core.http.routes import Scope

pytestmark = pytest.mark.any_database

ACCOUNT = {"username": "ana", "password": "three low cards"}


def scoped(user, *names):
    made = user.post("/me/tokens", {"name": "Widget", "scopes": names}, expect=201)
    return user.signed_in({"token": made["token"], "user": {"id": user.id}})


def test_scopes_are_read_as_typed_and_listed(ana):
    scoped(ana, "Score ", "read", "score")
    ana.post("/me/tokens", {"name": "Everything"})

    listed = {token["name"]: token["scopes"] for token in ana.get("/me/tokens")["results"]}

    assert listed == {"Widget": ["read", "score"], "Everything": None, "": None}


@pytest.mark.parametrize("wrong", [[], ["admin"], "read", [None]])
def test_wrong_scopes_make_no_token(ana, wrong):
    problem = ana.post("/me/tokens", {"name": "Widget", "scopes": wrong}, expect=400)

    assert problem["errors"][0]["pointer"].startswith("/scopes")
    assert len(ana.get("/me/tokens")["results"]) == 1


def test_a_refusal_names_the_scope_that_is_missing(ana):
    problem = scoped(ana, "read", "score").post("/games", {}, expect=403)

    assert problem["code"] == "insufficient_scope"
    assert problem["detail"].endswith("scopes: play.")


def test_a_route_that_declares_no_scope_is_closed(ana, monkeypatch):
    monkeypatch.delattr(GamesView.get, "route")

    assert scoped(ana, *Scope).get("/games", expect=403)["code"] == "insufficient_scope"


def test_a_scoped_token_cannot_become_a_browsers_session(ana):
    headers = {"Sec-Fetch-Site": "same-origin"}
    url = "http://testserver/session"

    refused = scoped(ana, *Scope).send("PUT", url, headers=headers)

    assert (refused.json()["code"], dict(refused.cookies)) == ("insufficient_scope", {})
    assert ana.send("PUT", url, headers=headers).cookies


def test_a_token_is_not_shown_a_code_that_gives_more_than_it_has(live):
    ana = live.guest("Ana")
    card, game = new_scorecard(ana)[0], new_game(ana, start=False)[0]
    group = f"/groups/{ana.post('/groups', {'name': 'Friday'})['id']}"
    reader, writer = scoped(ana, "read"), scoped(ana, *Scope)

    for path, code in [(card, "scorer"), (game, "player")]:
        view = ana.get(path)
        hidden = view | {"codes": view["codes"] | {code: None}}
        assert (reader.get(path), writer.get(path)) == (hidden, view)
        with reader.stream(f"{path}/stream") as frames:
            assert next(frames)["data"] == hidden
    assert ana.get(group)["codes"]["member"]
    assert writer.get(group)["codes"]["member"] is None


def test_named_tokens_are_capped_unless_limits_are_off(api, ana, settings, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_NAMED_TOKENS", 2)
    settings.RATE_LIMITS = True
    ana.post("/auth/register", ACCOUNT)
    scoped(ana, "read"), scoped(ana, "play")

    problem = ana.post("/me/tokens", {"name": "Third"}, expect=409)

    assert (problem["code"], "2 named tokens" in problem["detail"]) == ("limit_reached", True)
    assert api.post("/auth/login", ACCOUNT)["token"]
    settings.RATE_LIMITS = False
    assert scoped(ana, "score").get("/me")


def test_signing_in_past_the_cap_signs_the_oldest_device_out(api, ana, settings, monkeypatch):
    monkeypatch.setattr(tokens, "MAX_DEVICES", 2)
    settings.RATE_LIMITS = True
    program = scoped(ana, "read")
    second = api.signed_in(ana.post("/auth/register", ACCOUNT))

    third = api.signed_in(api.post("/auth/login", ACCOUNT))

    assert ana.get("/me", expect=401)
    assert program.get("/me") == second.get("/me") == third.get("/me")
    assert Token.objects.count() == 3
