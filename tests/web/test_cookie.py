"""The cookie from which a page recovers its session."""

import pytest
from django.core import serializers

from yaniv_api.accounts.models import Token, User

OURS = {"Origin": "http://testserver"}


def keep(client, user, query="", headers=OURS, **options):
    bearer = {"Authorization": f"Bearer {user.token}"}
    return client.put(f"/session{query}", headers=headers | bearer, **options)


def recover(client, headers=OURS):
    return client.post("/session", headers=headers)


def test_it_gives_the_session_back_until_it_is_dropped(client, ana):
    assert recover(client).status_code == 204
    cookie = keep(client, ana).cookies["yaniv"]
    assert (cookie["httponly"], cookie["samesite"], cookie["path"]) == (True, "Strict", "/session")
    assert (cookie["max-age"], cookie["secure"], cookie["domain"]) == (400 * 24 * 60 * 60, "", "")

    answer = recover(client)
    assert answer.json() == {"token": ana.token, "user": ana.get("/me"), "unnamed": False}
    assert "no-store" in answer["Cache-Control"]
    keep(client, ana, "?unnamed")
    assert recover(client).json() == answer.json() | {"unnamed": True}

    client.delete("/session", headers=OURS)
    assert recover(client).status_code == 204


def test_over_https_no_subdomain_can_set_it_and_each_port_has_its_own(client, ana):
    headers = {"Host": "yaniv.test:8443", "Origin": "https://yaniv.test:8443"}
    cookie = keep(client, ana, headers=headers, secure=True).cookies["__Host-yaniv8443"]
    assert (cookie["secure"], cookie["path"], cookie["domain"]) == (True, "/", "")


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Origin": "null"},
        {"Origin": "http://testserver:8001"},
        {"Origin": "http://other.testserver"},
        {"Origin": "https://testserver"},
        OURS | {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_no_other_origin_may_read_replace_or_drop_it(client, ana, ben, headers):
    keep(client, ana)
    for answer in (
        recover(client, headers),
        keep(client, ben, headers=headers),
        client.delete("/session", headers=headers),
    ):
        assert answer.status_code == 403
        assert "Access-Control-Allow-Origin" not in answer
    assert recover(client).json()["token"] == ana.token


def test_the_api_neither_reads_nor_sets_it(client, ana):
    keep(client, ana)
    assert client.get("/api/v1/me", headers=OURS).status_code == 401
    assert not client.get("/api/v1/me", headers={"Authorization": f"Bearer {ana.token}"}).cookies


@pytest.mark.parametrize(
    "end",
    [
        lambda user: user.post("/auth/logout"),
        lambda user: user.delete(f"/me/tokens/{user.get('/me/tokens')['results'][0]['id']}"),
        lambda user: user.delete("/me"),
        lambda user: User.objects.update(is_active=False),
    ],
    ids=["signing out", "revoking", "deleting", "switching off"],
)
def test_it_ends_with_its_token(client, ana, end):
    keep(client, ana)
    end(ana)
    assert recover(client).json()["code"] == keep(client, ana).json()["code"] == "invalid_token"


def test_nothing_in_the_database_stands_in_for_it(client, ana):
    secret = keep(client, ana).cookies["yaniv"].value
    token = Token.objects.get()
    assert secret not in serializers.serialize("json", [token, token.user])
    for stored in (token.digest, token.pk, token.user_id):
        client.cookies["yaniv"] = str(stored)
        assert recover(client).status_code == 401


def test_there_is_nothing_to_keep_without_a_token(client, db):
    assert client.put("/session", headers=OURS).json()["code"] == "not_authenticated"


@pytest.mark.parametrize("is_old", [False, True])
def test_over_https_only_an_old_tokens_plain_cookie_counts_and_it_is_replaced(client, ana, is_old):
    keep(client, ana)
    Token.objects.update(may_have_plain_cookie=is_old)
    secure = {"headers": {"Origin": "https://testserver"}, "secure": True}

    assert client.post("/session", **secure).status_code == (200 if is_old else 204)
    cookies = keep(client, ana, **secure).cookies

    assert (cookies["yaniv"]["max-age"], cookies["__Host-yaniv"].value) == (0, ana.token)
