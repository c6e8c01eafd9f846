"""A match or token that a process remembers is checked by the write that uses it."""

from copy import deepcopy
from datetime import timedelta
from uuid import UUID

import pytest
from django.db import connection
from django.db.models import F

from games.models import Game
from scoring.matches import memory
from scoring.matches.writing import changing
from scoring.models import Match, Member, Seat
from tests.support.play import make_move, new_game, new_scorecard
from yaniv_api.accounts.models import Token, User

pytestmark = pytest.mark.postgres_too

ROUND = {"caller": 0, "hand_totals": [1, 9]}


@pytest.fixture
def card(ana):
    """Its path and id, with the match and Ana's token both remembered."""
    path, view = new_scorecard(ana, ["Ana", "Ben"])
    ana.post(f"{path}/rounds", ROUND)
    assert memory.remembered.get(UUID(view["id"]))
    return path, UUID(view["id"])


@pytest.fixture
def turn(ana, ben):
    """The player on turn after a lap, the game's path and id, and a legal move."""
    path, view = new_game(ana, ben, rules={"yaniv_max": 0})
    for _ in range(2):
        player = (ana, ben)[view["turn_seat"]]
        view = make_move(player, path, player.get(path))
    player = (ana, ben)[view["turn_seat"]]
    move = {"discard": player.get(path)["legal"]["discards"][0], "draw": "stock"}
    assert memory.remembered.get(UUID(view["id"]))
    return player, path, UUID(view["id"]), move


@pytest.mark.postgres
def test_a_moves_statement_is_prepared_and_still_stores_each_move(turn, ana, ben):
    _player, path, _id, _move = turn
    before = view = ana.get(path)
    for _ in range(6):
        view = make_move((ana, ben)[view["turn_seat"]], path)

    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert any("games_game" in statement for (statement,) in cursor.fetchall())
    assert len(ana.get(path)["round_turns"]) == len(before["round_turns"]) + 6


def on_another_server(match_id, write):
    """This process is left with the copy that it had before."""
    stale = deepcopy(memory.remembered.get(match_id))
    write()
    memory.remembered.put(match_id, stale)


def test_a_round_from_another_server_is_built_on(ana, card):
    path, match_id = card
    on_another_server(match_id, lambda: ana.post(f"{path}/rounds", ROUND))

    answer = ana.post(f"{path}/rounds", ROUND)

    assert [player["total"] for player in answer["players"]] == [0, 27]
    assert answer == ana.get(path)


def test_a_refusal_never_comes_from_a_stale_copy(ana, card):
    path, match_id = card
    on_another_server(match_id, lambda: ana.post(f"{path}/rounds", ROUND))

    answer = ana.post(f"{path}/rounds", ROUND | {"number": 3, "version": ana.get(path)["version"]})

    assert len(answer["rounds"]) == 3


def test_a_turn_played_on_another_server_is_not_played_again(turn):
    player, path, match_id, move = turn
    on_another_server(match_id, lambda: player.post(f"{path}/turn", move))
    before = player.get(path)

    assert player.send("POST", f"{path}/turn", move).json()["code"] == "not_your_turn"
    assert player.get(path) == before


def test_a_change_with_no_event_on_another_server_is_seen(turn):
    player, path, match_id, move = turn

    def set_timer():
        with changing(match_id) as table:
            table.match.game.turn_seconds = 60

    on_another_server(match_id, set_timer)

    assert player.post(f"{path}/turn", move)["turn_seconds"] == 60


def test_a_game_that_was_changed_by_hand_is_read_again(turn):
    player, path, _match_id, move = turn
    Game.objects.update(turn_seconds=60)

    assert player.post(f"{path}/turn", move)["turn_seconds"] == 60


def test_a_version_that_a_restore_has_used_again_is_told_apart(ana, card):
    path, match_id = card
    Match.objects.update(title="Restored", updated_at=F("updated_at") - timedelta(hours=1))

    assert ana.post(f"{path}/rounds", ROUND)["title"] == "Restored"
    assert Match.objects.get(pk=match_id).round_count == 2


def test_a_seat_that_changed_hands_with_no_event_gives_its_old_user_no_move(turn):
    player, path, _match_id, move = turn
    Seat.objects.filter(user=player.id).update(user=None)

    assert player.send("POST", f"{path}/turn", move).status_code == 403


def test_a_member_who_was_removed_with_no_event_cannot_move(turn):
    player, path, _match_id, move = turn
    Member.objects.filter(user=player.id).delete()

    assert player.send("POST", f"{path}/turn", move).status_code == 404


def test_a_new_name_shows_in_the_next_answer(ana, card):
    ana.patch("/me", {"name": "Anna"})

    assert ana.post(f"{card[0]}/rounds", ROUND)["members"][0]["name"] == "Anna"


def test_a_repeated_key_adds_nothing(ana, card):
    sent = ("POST", f"{card[0]}/rounds", ROUND, {"Idempotency-Key": "once"})

    first, second = ana.send(*sent), ana.send(*sent)

    assert second.headers["Idempotent-Replayed"] == "true"
    assert second.json() == first.json() == ana.get(card[0])


@pytest.mark.parametrize("body", [ROUND, {"caller": 7}, b"{"], ids=["good", "wrong", "not JSON"])
@pytest.mark.parametrize(
    "revoke",
    [lambda: Token.objects.all().delete(), lambda: User.objects.update(is_active=False)],
    ids=["revoked", "switched off"],
)
def test_a_token_that_another_server_revoked_is_refused_at_once(ana, card, revoke, body):
    path, match_id = card
    revoke()

    assert ana.send("POST", f"{path}/rounds", body).status_code == 401
    assert Match.objects.get(pk=match_id).round_count == 1
