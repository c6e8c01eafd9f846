"""Rate limits stop guessing on any number of servers, and never stop honest play."""

import pytest

from tests.support.client import Client, connect
from tests.support.play import new_game, new_scorecard, play_out
from tests.support.server import Server
from yaniv_api.core.http import limits
from yaniv_api.core.models import RateWindow
from yaniv_api.site.management.commands.serve import HEAD_LIMIT

PASSWORD = "three low cards"


@pytest.mark.any_database
def test_a_game_at_bot_speed_counts_towards_no_limit(ana):
    path, _view = new_game(ana, bots=["normal"], rules={"limit": 20, "yaniv_max": 15})
    counted = list(RateWindow.objects.values())

    play_out(path, ana)

    assert list(RateWindow.objects.values()) == counted


@pytest.mark.any_database
def test_thirty_clumsy_phones_behind_one_address_meet_no_limit(api, ana):
    code = new_scorecard(ana)[1]["codes"]["viewer"]

    for number in range(30):
        phone = api.guest(f"Phone {number}")
        account = {"username": f"phone{number}", "password": PASSWORD}
        phone.post("/auth/register", account)
        for _slip in range(3):
            phone.post("/scorecards/join", {"code": "mistyped"}, expect=404)
            api.post("/auth/login", account | {"password": "mistyped"}, expect=401)
        phone.post("/scorecards/join", {"code": code})
        api.post("/auth/login", account)
        api.post("/auth/link", {"code": phone.post("/me/link")["code"]})


@pytest.mark.parametrize(
    ("route", "body", "limit"),
    [
        ("/auth/link", {"code": "0" * 12}, limits.CODES_BY_ADDRESS),
        ("/games/join", {"code": "0" * 8}, limits.CODES_BY_ADDRESS),
        ("/scorecards/join", {"code": "0" * 8}, limits.CODES_BY_ADDRESS),
        ("/auth/register", {"username": "a", "password": PASSWORD}, limits.NEW_USERS_BY_ADDRESS),
        ("/auth/login", {"username": "a", "password": PASSWORD}, limits.PASSWORDS_BY_ADDRESS),
    ],
)
def test_an_address_that_has_used_its_attempts_is_refused(ana, route, body, limit):
    limit.spend("127.0.0.1")
    RateWindow.objects.filter(key=limit._key("127.0.0.1")).update(used=limit.allowed)

    response = ana.send("POST", route, body)

    assert (response.status_code, response.json()["code"]) == (429, "rate_limited")
    assert 0 < int(response.headers["Retry-After"]) <= limit.window.total_seconds()


@pytest.mark.large
@pytest.mark.postgres
def test_two_servers_keep_one_count(tmp_path, database_url):
    first, second = (Server(tmp_path, database_url, YANIV_RATE_LIMITS="on") for _ in range(2))
    with first, second, connect(first.url) as here, connect(second.url) as there:
        token = here.guest("Ana").token
        guesses = [
            (limits.CODES_BY_USER, "/games/join", {"code": "0" * 8}),
            (
                limits.PASSWORDS_BY_USERNAME_AND_ADDRESS,
                "/auth/login",
                {"username": "ben", "password": "a guess"},
            ),
            (limits.NEW_USERS_BY_ADDRESS, "/auth/guest", {"name": "Ben"}),
        ]
        clients = [Client(server.http, token) for server in (here, there)]

        for limit, route, body in guesses:
            left = limit.allowed - (route == "/auth/guest")  # Ana was the first guest.
            statuses = [
                clients[n % 2].send("POST", route, body).status_code for n in range(left + 2)
            ]

            assert statuses.index(429) == left
            assert statuses[left:] == [429, 429]


@pytest.mark.any_database
def test_headers_may_be_as_long_as_their_limit(live):
    assert live.get("/rules", headers={"X-Padding": "a" * (HEAD_LIMIT - 1000)})
