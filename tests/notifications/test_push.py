import pytest

from games.notifications.models import Delivery, Endpoint
from games.services.presence import presence
from tests.games.api.arrange import arranged_game
from tests.notifications.arrange import send
from tests.notifications.push_service import Browser, encoded
from tests.support.play import make_move, new_game, new_scorecard
from yaniv_api.accounts.models import User

SUBSCRIPTIONS = "/me/push-subscriptions"
HANDS = ["KH KS 9D", "QH 8C 7D"]


class Phone:
    def __init__(self, user, receiver, language="en"):
        self.user, self.receiver, self.browser = user, receiver, Browser(receiver.url)
        self.key = user.get("/push/key")["key"]
        user.post(SUBSCRIPTIONS, self.browser.subscription, headers={"Accept-Language": language})

    @property
    def messages(self):
        return self.browser.messages(self.receiver, self.key)

    @property
    def titles(self):
        return [each["title"].replace("\u2068", "").replace("\u2069", "") for each in self.messages]


@pytest.fixture
def bens_turn(ana, ben, receiver):
    """The game's path, and his phone. Nothing has been sent yet."""
    path = arranged_game(ana, ben, hands=HANDS, title="Sunday")
    phone = Phone(ben, receiver)
    make_move(ana, path)
    return path, phone


def test_a_turn_is_pushed_to_each_of_a_players_browsers_in_its_language(ana, ben, receiver):
    path = arranged_game(ana, ben, hands=HANDS, title="Sunday")
    phones = [Phone(ben, receiver, code) for code in ("en", "ja", "he")]
    mover = Phone(ana, receiver)

    make_move(ana, path)
    send(seconds=10)

    assert phones[0].messages == [
        {"type": "your_turn", "title": "Your turn", "body": "Sunday · With \u2068Ana\u2069"}
        | {"url": path, "lang": "en", "dir": "ltr"}
    ]
    assert [each.titles for each in phones[1:]] == [["あなたの番です"], ["תורך"]]
    assert (phones[2].messages[0]["dir"], mover.messages) == ("rtl", [])
    assert (receiver.posts[0].headers["ttl"], Delivery.objects.count()) == ("259200", 0)


def test_an_invitation_the_deal_and_the_end_are_pushed_to_players_alone(ana, ben, cy, receiver):
    User.objects.filter(pk=ben.id).update(username="ben")
    phones = [Phone(each, receiver) for each in (ana, ben, cy)]
    new_scorecard(ana, rounds=[(0, [1, 9, 9])], stopped=True)
    path, view = new_game(ana, start=False)
    cy.post("/games/watch", {"code": view["codes"]["spectator"]})
    invitation = ana.post(f"{path}/invitations", {"username": "ben"})
    send()
    ben.post(f"/me/invitations/{invitation['id']}/accept")
    starter = ana.post(f"{path}/start")["turn_seat"]
    send()
    assert len(receiver.posts) == 1, "whoever dealt is still on their way to the table"

    send(seconds=10)
    ben.post(f"{path}/resign")
    send(seconds=10)

    at_the_deal = ["Your turn" if seat == starter else "The cards are dealt" for seat in (0, 1)]
    assert [each.titles for each in phones] == [
        [at_the_deal[0], "You win!"],
        ["Ana invites you to a game", at_the_deal[1], "Won by Ana"],
        [],
    ]


@pytest.mark.parametrize("plays", [True, False])
def test_a_turn_is_pushed_only_once_its_player_has_stopped_looking(
    ben, bens_turn, monkeypatch, plays
):
    path, phone = bens_turn
    ben.get(f"{path}/events")
    send(minutes=1)
    assert phone.messages == []

    if plays:
        make_move(ben, path)
    monkeypatch.setattr(presence, "_here_until", {})
    send(minutes=1)

    assert phone.titles == ([] if plays else ["Your turn"])


def test_a_timed_turn_is_not_kept_past_its_deadline(ana, ben, receiver):
    path = arranged_game(ana, ben, hands=HANDS, turn_seconds=600)
    Phone(ben, receiver)
    make_move(ana, path)

    send(seconds=10)

    assert 400 < int(receiver.posts[0].headers["ttl"]) <= 600


def test_the_longest_names_fit_in_a_message(api, receiver):
    players = [api.guest(chr(0x1F600 + seat) * 40) for seat in range(10)]
    phone = Phone(players[0], receiver)
    new_game(*players, title="😀" * 100)

    send(seconds=10)

    assert len(phone.messages) == 1


@pytest.mark.parametrize(
    "end",
    [
        lambda ana, ben, browser: ben.post("/auth/logout"),
        lambda ana, ben, browser: ben.delete(SUBSCRIPTIONS),
        lambda ana, ben, browser: ben.delete(SUBSCRIPTIONS, endpoint=browser["endpoint"]),
        lambda ana, ben, browser: ana.post(SUBSCRIPTIONS, browser),
    ],
    ids=["signing out", "all of a token's", "by its endpoint", "another user of the browser"],
)
def test_what_ends_a_subscription(ana, ben, bens_turn, end):
    phone = bens_turn[1]

    end(ana, ben, phone.browser.subscription)
    send(seconds=10)

    assert phone.messages == []


def test_subscribing_again_changes_the_language_and_loses_nothing(ana, ben, bens_turn):
    phone = bens_turn[1]
    ana.delete(SUBSCRIPTIONS, endpoint=phone.browser.subscription["endpoint"])

    ben.post(SUBSCRIPTIONS, phone.browser.subscription | {"language": "he"})
    send(seconds=10)

    assert phone.titles == ["תורך"]


@pytest.mark.parametrize(("status", "left"), [(404, 0), (410, 0), (429, 1), (500, 1)])
def test_only_the_services_word_that_it_has_gone_ends_it(bens_turn, receiver, status, left):
    receiver.status = status

    send(seconds=10)

    assert Endpoint.objects.count() == left


def test_the_twenty_first_browser_replaces_the_first(ana, receiver):
    phones = [Phone(ana, receiver) for _ in range(21)]

    kept = {each.browser.subscription["endpoint"] for each in phones[1:]}
    assert set(Endpoint.objects.values_list("url", flat=True)) == kept


@pytest.mark.parametrize(
    ("keys", "pointer"),
    [
        ({"p256dh": encoded(b"\4" + b"\1" * 64)}, "/keys/p256dh"),
        ({"p256dh": "short"}, "/keys/p256dh"),
        ({"auth": "あ"}, "/keys/auth"),
        ({}, "/endpoint"),
    ],
)
def test_what_could_never_be_pushed_to_is_refused(ana, keys, pointer):
    body = Browser("https://push.test" if keys else "https://localhost").subscription
    body["keys"] |= keys

    [error] = ana.post(SUBSCRIPTIONS, body, expect=400)["errors"]

    assert error["pointer"] == pointer
