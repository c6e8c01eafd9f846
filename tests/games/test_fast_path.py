"""A game or a token that a process has kept is checked by the statement that uses it."""

from copy import deepcopy
from datetime import timedelta
from uuid import UUID

import pytest
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games import fast_path
from games.models import Game
from scoring.matches.locking import changing
from scoring.models import Event, Match
from tests.support.play import make_move, new_game
from yaniv_api.accounts.models import Token, User

pytestmark = [pytest.mark.postgres_too, pytest.mark.django_db(transaction=True)]

ACCOUNT = {"username": "di", "password": "three low cards"}


class Turn:
    """After a lap, so that the game and both players' tokens are kept."""

    def __init__(self, *players):
        self.path, view = new_game(*players, rules={"yaniv_max": 0}, turn_seconds=600)
        for _ in players:
            view = make_move(players[view["turn_seat"]], self.path)
        self.id, self.player = UUID(view["id"]), players[view["turn_seat"]]
        self.other = players[1 - view["turn_seat"]]
        legal = self.player.get(self.path)["legal"]
        self.move = {"discard": legal["discards"][0], "draw": "stock"}

    def send(self, **headers):
        return self.player.send("POST", f"{self.path}/turn", self.move, headers)

    def on_another_server(self, write):
        """This process is left with the copy that it had before."""
        stale = deepcopy(fast_path._kept[self.id])
        write()
        fast_path.keep(stale)


@pytest.fixture
def turn(ana, ben):
    return Turn(ana, ben)


def test_it_stores_and_answers_just_what_the_usual_way_does(turn, monkeypatch):
    def outcome():
        with transaction.atomic():
            answer = turn.send().json()
            rows = [list(model.objects.values()) for model in (Match, Game)]
            events = list(Event.objects.order_by("seq").values_list("seq", "public", "by_seat"))
            transaction.set_rollback(True)
        return answer, rows, events

    now, kept = timezone.now(), fast_path.take(turn.id)
    monkeypatch.setattr(timezone, "now", lambda: now)
    usual = outcome()
    fast_path.keep(kept)
    monkeypatch.setattr("scoring.api.matches.lock", None)

    assert outcome() == usual


def test_a_turn_played_on_another_server_is_not_played_again(turn):
    turn.on_another_server(turn.send)
    before = turn.player.get(turn.path)

    assert turn.send().json()["code"] == "not_your_turn"
    assert turn.player.get(turn.path) == before


def test_a_refusal_never_comes_from_a_stale_copy(turn):
    turn.on_another_server(turn.send)

    assert len(make_move(turn.other, turn.path)["round_turns"]) == 4


def test_a_change_with_no_event_on_another_server_is_seen(turn):
    def set_timer():
        with changing(turn.id) as loaded:
            loaded.match.game.turn_seconds = 60

    turn.on_another_server(set_timer)

    assert turn.send().json()["turn_seconds"] == 60


def test_a_seat_that_has_passed_to_an_account_shows_as_that(api, turn):
    account = api.post("/auth/register", ACCOUNT)["user"]["id"]
    turn.on_another_server(lambda: turn.other.post("/auth/login", ACCOUNT))

    assert f"user:{account}" in [each["player_key"] for each in turn.send().json()["players"]]


def test_a_version_that_a_restore_has_used_again_is_told_apart(turn):
    Match.objects.update(title="Restored", updated_at=F("updated_at") - timedelta(hours=1))

    assert turn.send().json()["title"] == "Restored"


def test_a_key_that_has_been_used_plays_nothing(turn):
    turn.player.post("/games", {}, headers={"Idempotency-Key": "taken"})
    assert turn.send(**{"Idempotency-Key": "taken"}).json()["code"] == "idempotency_key_reused"
    with changing(turn.id) as loaded:
        assert len(loaded.match.game.round.turns) == 2

    first, again = (turn.send(**{"Idempotency-Key": "once"}) for _ in range(2))

    assert (again.headers["Idempotent-Replayed"], again.json()) == ("true", first.json())


@pytest.mark.parametrize("draw", ["stock", "nonsense"])
@pytest.mark.parametrize(
    "revoke",
    [lambda: Token.objects.all().delete(), lambda: User.objects.update(is_active=False)],
    ids=["revoked", "switched off"],
)
def test_a_token_that_another_server_revoked_is_refused_at_once(turn, revoke, draw):
    turn.move["draw"], version = draw, Match.objects.get().version
    revoke()

    assert (turn.send().status_code, Match.objects.get().version) == (401, version)
