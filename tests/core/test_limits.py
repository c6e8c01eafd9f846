from types import SimpleNamespace

import pytest
from django.utils import timezone

from tests.support.play import new_scorecard
from yaniv_api.core.http import limits
from yaniv_api.core.models import RateWindow

ACCOUNT = {"username": "ana", "password": "three low cards"}


def assert_limited(response, code="rate_limited"):
    assert (response.status_code, response.json()["code"]) == (429, code)
    assert int(response.headers["Retry-After"]) > 0


def test_wrong_passwords_are_limited_until_the_window_passes(api):
    api.post("/auth/register", ACCOUNT)
    for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed):
        api.post("/auth/login", ACCOUNT | {"password": "a guess"}, expect=401)

    assert_limited(api.send("POST", "/auth/login", ACCOUNT))
    RateWindow.objects.update(expires_at=timezone.now())
    api.post("/auth/login", ACCOUNT, expect=200)


def test_right_passwords_are_not_counted(api):
    api.post("/auth/register", ACCOUNT)

    for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed + 1):
        api.post("/auth/login", ACCOUNT, expect=200)


def test_one_guesser_does_not_lock_out_the_hostel(ana, ben):
    _path, view = new_scorecard(ana)
    for _ in range(limits.CODES_BY_USER.allowed):
        ben.post("/games/join", {"code": "00000000"}, expect=404)

    assert_limited(ben.send("POST", "/scorecards/join", {"code": view["codes"]["viewer"]}))
    for number in range(30):
        phone = ana.guest(f"Phone {number}")
        phone.post("/scorecards/join", {"code": "mistyped"}, expect=404)
        phone.post("/scorecards/join", {"code": view["codes"]["viewer"]}, expect=200)


def test_new_guests_are_limited_whatever_address_they_claim(api, settings):
    api.guest("Ana")
    RateWindow.objects.update(used=limits.NEW_USERS_BY_ADDRESS.allowed)

    assert_limited(
        api.send("POST", "/auth/guest", {"name": "Ben"}, {"X-Forwarded-For": "192.0.2.1"})
    )
    settings.RATE_LIMITS = False
    api.guest("Ben")


def test_open_games_are_capped_until_one_is_left(ana, ben, monkeypatch):
    monkeypatch.setattr("games.services.lobby.MAX_OPEN_GAMES", 1)
    own, other = ana.post("/games"), ben.post("/games")

    assert_limited(ana.send("POST", "/games"), "too_many_games")
    assert_limited(
        ana.send("POST", "/games/join", {"code": other["codes"]["player"]}), "too_many_games"
    )
    ana.post(f"/games/{own['id']}/leave")
    ana.post("/games", expect=201)


@pytest.mark.parametrize(
    ("peer", "counted_as"),
    [
        ("192.0.2.1", "192.0.2.1"),
        ("::ffff:192.0.2.1", "192.0.2.1"),
        ("2001:db8::7", "2001:db8::/64"),
    ],
)
def test_an_ipv6_network_counts_as_one_address(peer, counted_as):
    assert limits.client_address(SimpleNamespace(META={"REMOTE_ADDR": peer})) == counted_as
