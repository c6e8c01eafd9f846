"""Who is told what."""

import re

import pytest

from tests.games.api.arrange import arrange, arranged_game
from tests.notifications.arrange import Hook, send
from tests.scoring.groups.arrange import Club
from tests.support.play import make_move, new_game, new_scorecard, tick
from yaniv_api.accounts.models import User

ROUND = {"caller": 0, "hand_totals": [4, 12, 25]}
ACCOUNT = {"username": "dinah", "password": "three low cards"}
NO_CALLS = {"yaniv_max": 0, "jokers": 0}


def program(owner, *scopes):
    made = owner.post("/me/tokens", {"name": "bot", "scopes": scopes})
    return owner.signed_in({"token": made["token"], "user": {"id": owner.id}}), made["id"]


def play_a_turn(path, *players):
    return make_move(players[players[0].get(path)["turn_seat"]], path)


def test_a_turn_that_follows_a_bots_move_is_announced(ana, receiver):
    path, view = new_game(ana, bots=["weak"], rules=NO_CALLS, external_id="chat 7")
    arrange(view["id"], ["KH KS 9D", "QH 8C 7D"])
    hook = Hook(ana, receiver, "your_turn")
    make_move(ana, path)
    send()
    assert hook.posts == []

    assert tick() == 1
    send()

    now, [body] = ana.get(path), hook.bodies
    players = [{"seat": 0, "name": "Ana"}, {"seat": 1, "name": "Weak bot"}]
    assert (body["type"], body["data"]) == (
        "your_turn",
        {name: now[name] for name in ("id", "version", "away_at", "deadline")}
        | {"external_id": "chat 7", "kind": "game", "seat": 0, "round_number": 1}
        | {"players": [each | {"total": 0, "out": False} for each in players]},
    )
    make_move(ana, path, now)


def test_an_organiser_hears_a_whole_game_and_no_card(api, ana, ben, receiver):
    host = api.guest("Host")
    hooks = Hook(host, receiver), Hook(ana, receiver)
    table = {"seated": False, "rules": {"max_rounds": 1}, "external_id": "mine"}
    path, view = new_game(host, ana, ben, **table)
    send()
    arrange(view["id"], ["AH 2H", "KH QS"])

    ana.post(f"{path}/yaniv")
    send()

    told = {body["type"]: body["data"] for body in hooks[0].bodies}
    assert sorted(told) == ["match_finished", "round_scored", "turn_started"]
    assert (told["round_scored"]["points"], told["match_finished"]["winners"]) == ([0, 20], [0])
    assert {body["data"]["external_id"] for body in hooks[1].bodies} == {None}
    everything = b"".join(posted.body for posted in receiver.posts).decode()
    assert not re.search(r'"(JK|(A|[2-9]|10|J|Q|K)[CDHS])"|hand', everything)


def test_a_scorecards_rounds_and_its_end_are_told(ana, receiver):
    hook = Hook(ana, receiver)
    path, _view = new_scorecard(ana)

    view = ana.post(f"{path}/rounds", ROUND)
    ana.patch(path, {"stopped": True})
    send()

    assert hook.types == ["match_finished", "round_scored"]
    [data] = [body["data"] for body in hook.bodies if body["type"] == "round_scored"]
    assert (data["version"], data["points"]) == (view["version"], [0, 12, 25])


def test_an_invitation_is_told_once_and_only_while_it_is_open(ana, ben, cy, receiver):
    User.objects.filter(pk=ben.id).update(username="ben")
    hook = Hook(ben, receiver, "invited")
    (first, view), (second, _view) = (new_game(each, start=False) for each in (ana, cy))
    sent = [ana.post(f"{first}/invitations", {"username": "ben"}) for _ in range(2)]
    unwanted = cy.post(f"{second}/invitations", {"username": "ben"})
    ben.post(f"/me/invitations/{unwanted['id']}/decline", {"block": True})
    cy.post(f"{new_game(cy, start=False)[0]}/invitations", {"username": "ben"})

    send()

    [data] = [body["data"] for body in hook.bodies]
    assert (data["id"], data["invitation"]) == (view["id"], sent[0]["id"])
    assert data["sender"] == {"id": ana.id, "name": "Ana"}


def test_a_turn_that_has_since_been_played_is_dropped(ana, ben, receiver):
    hook = Hook(ana, receiver, "turn_started")
    path, _view = new_game(ana, ben, rules=NO_CALLS)
    for _ in range(2):  # So the same seat is on turn again.
        view = play_a_turn(path, ana, ben)

    send()

    assert [body["data"]["version"] for body in hook.bodies] == [view["version"]]
    assert [each["state"] for each in hook.deliveries] == ["delivered", "dropped", "dropped"]


def test_nobody_is_told_of_a_turn_that_a_bot_plays_for_them(ana, ben, receiver):
    path = arranged_game(ana, ben, hands=["KH KS 9D", "QH 8C 7D"])
    hook = Hook(ben, receiver, "your_turn")
    make_move(ana, path)

    ben.post(f"{path}/players/1/autoplay")
    send()

    assert (hook.posts, [each["state"] for each in hook.deliveries]) == ([], ["dropped"])


def removed(ana, ben, path):
    ana.delete(f"{path}/members/{ben.id}")


def switched_off(ana, ben, path):
    User.objects.filter(pk=ben.id).update(is_active=False)


@pytest.mark.parametrize(
    "lose",
    [
        removed,
        switched_off,
        lambda ana, ben, path: ana.delete(path),
        lambda ana, ben, path: ben.post("/auth/logout"),
        lambda ana, ben, path: ben.delete("/me"),
        lambda ana, ben, path: ben.delete(f"/me/webhooks/{ben.hook.id}"),
    ],
    ids=["removed", "switched off", "match deleted", "signed out", "user deleted", "hook deleted"],
)
def test_what_was_owed_is_not_sent_to_someone_who_may_no_longer_see_it(ana, ben, receiver, lose):
    path, view = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    ben.hook = Hook(ben, receiver)
    ana.post(f"{path}/rounds", ROUND)
    assert len(ben.hook.deliveries) == 1

    lose(ana, ben, path)
    send()

    assert receiver.posts == []


def test_a_hook_carries_only_what_its_token_may_read_and_ends_with_it(ana, ben, receiver):
    (scorer, token_id), (player, _id) = program(ana, "score"), program(ana, "play")
    hooks = [Hook(each, receiver, "match_finished") for each in (scorer, player)]
    refused = scorer.post("/me/webhooks", {"url": receiver.url, "events": ["invited"]}, expect=403)
    new_scorecard(ana, rounds=[(0, [1, 9, 9])], stopped=True)
    ben.post(f"{new_game(ana, ben)[0]}/resign")

    send()

    assert [[b["data"]["kind"] for b in each.bodies] for each in hooks] == [["scorecard"], ["game"]]
    assert refused["code"] == "insufficient_scope"
    assert [each["id"] for each in scorer.get("/me/webhooks")["results"]] == [hooks[0].id]
    ana.delete(f"/me/tokens/{token_id}")
    listed = ana.send("GET", "/me/webhooks")
    assert [each["id"] for each in listed.json()["results"]] == [hooks[1].id]
    assert "whsec_" not in listed.text


def comes_to_watch(ana, cy, club, game):
    cy.post("/games/watch", {"code": game["codes"]["spectator"]})


def joins_its_group(ana, cy, club, game):
    cy.post("/groups/join", {"code": ana.get(club.path)["codes"]["viewer"]})


def its_player_signs_in(ana, cy, club, game):
    cy.post("/auth/register", ACCOUNT)
    ana.token = ana.post("/auth/login", ACCOUNT)["token"]


@pytest.mark.postgres_too
@pytest.mark.parametrize("come", [comes_to_watch, joins_its_group, its_player_signs_in])
def test_someone_who_comes_by_a_game_under_way_is_told_from_then_on(
    transactional_db, ana, ben, cy, receiver, come
):
    hook, club = Hook(cy, receiver, "turn_started"), Club(ana, ben)
    path, game = new_game(ana, ben, rules=NO_CALLS, group=club.id)
    play_a_turn(path, ana, ben)

    come(ana, cy, club, game)
    view = play_a_turn(path, ana, ben)
    send()

    assert [body["data"]["version"] for body in hook.bodies] == [view["version"]]


def test_a_hook_hears_of_a_scorecard_that_comes_into_its_group_or_is_reopened(ana, ben, receiver):
    club = Club(ana, ben)
    (brought, card), (ended, _card) = new_scorecard(ana), new_scorecard(ben)
    for owner, path in ((ana, brought), (ben, ended)):
        owner.post(f"{path}/rounds", ROUND)
    ben.patch(ended, {"stopped": True})
    hook = Hook(ben, receiver, "round_scored")

    ana.post(f"{club.path}/matches", {"ids": [card["id"]]})
    ben.patch(ended, {"stopped": False})
    for owner, path in ((ana, brought), (ben, ended)):
        owner.post(f"{path}/rounds", ROUND)
    send()

    assert hook.types == ["round_scored"] * 2


def test_a_user_has_at_most_ten(ana, receiver):
    for _ in range(10):
        Hook(ana, receiver)

    refusal = ana.post("/me/webhooks", {"url": receiver.url, "events": ["invited"]}, expect=409)

    assert refusal["code"] == "limit_reached"
