"""Most of a request's time goes on its queries, so each hot path has a budget of them."""

from contextlib import contextmanager
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import fast_path
from scoring.matches.feed import MatchFeed
from tests.support.play import new_game, new_scorecard, simple_move, tick

pytestmark = [pytest.mark.postgres_too, pytest.mark.django_db(transaction=True)]

KEY = {"Idempotency-Key": "once"}
NOT_QUERIES = ("BEGIN", "COMMIT", "SELECT pg_notify")


@contextmanager
def budget(reads, writes=0):
    """Exact, so that a saving is kept. The query for the token counts.

    `writes` are PostgreSQL's. SQLite takes a statement for each row, but has no round trips.
    """
    with CaptureQueriesContext(connection) as captured:
        yield
    made = [each["sql"] for each in captured if not each["sql"].startswith(NOT_QUERIES)]
    assert sum(sql.startswith("SELECT") for sql in made) == reads, "\n".join(made)
    if connection.vendor == "postgresql":
        assert len(made) == reads + writes, "\n".join(made)


@pytest.fixture(params=[(2, 1), (8, 20)], ids=["small", "large"])
def scorecard(request, api, ana):
    """Its path and its next round. Each player is a member."""
    players, rounds = request.param
    names, hands = [f"Player {seat}" for seat in range(players)], [0] + [1] * (players - 1)
    path, view = new_scorecard(ana, names, [(0, hands)] * rounds)
    for name in names[1:]:
        api.guest(name).post("/scorecards/join", {"code": view["codes"]["viewer"]})
    return path, {"caller": 0, "hand_totals": hands}


@pytest.fixture(params=[2, 6], ids=["small", "large"])
def game(request, api):
    """Its path and its players, in seat order."""
    players = [api.guest(f"Player {seat}") for seat in range(request.param)]
    rules = {"hand_size": 3, "yaniv_max": 20, "limit": 1000}
    return new_game(*players, rules=rules)[0], players


def on_turn(path, players):
    player = players[players[0].get(path)["turn_seat"]]
    return player, player.get(path)["legal"]


def test_reading_a_scorecard(ana, scorecard):
    with budget(4):
        ana.get(scorecard[0])


def test_scoring_a_round(ana, scorecard):
    path, played = scorecard
    ana.post(f"{path}/rounds", played)
    with budget(7, writes=5):
        ana.post(f"{path}/rounds", played, headers=KEY)


def test_reading_a_game(game):
    path, players = game
    with budget(3):
        players[0].get(path)


def next_turn(path, players):
    """After a lap, in which each player's token and role have been read once."""
    for _ in players:
        player, legal = on_turn(path, players)
        player.post(f"{path}/turn", {"discard": legal["discards"][0], "draw": "stock"})
    player, legal = on_turn(path, players)
    return player, {"discard": legal["discards"][0], "draw": "stock"}


def test_playing_a_turn(game):
    player, move = next_turn(*game)
    with budget(0, writes=1):
        player.post(f"{game[0]}/turn", move, headers=KEY)


def test_playing_a_turn_beside_subscriptions_that_do_not_want_it(game):
    for player in game[1]:
        player.post("/me/webhooks", {"url": "https://hooks.test", "events": ["round_scored"]})
    player, move = next_turn(*game)
    with budget(0, writes=1):
        player.post(f"{game[0]}/turn", move, headers=KEY)


def test_playing_a_turn_in_a_game_that_this_process_has_not_seen(game):
    player, move = next_turn(*game)
    fast_path.take(UUID(game[0].removeprefix("/games/")))
    with budget(3, writes=1):
        player.post(f"{game[0]}/turn", move, headers=KEY)


def test_calling_yaniv(game):
    path, players = game
    next_turn(path, players)
    player, legal = on_turn(path, players)
    while not legal["yaniv"]:
        player.post(f"{path}/turn", simple_move(legal)[1])
        player, legal = on_turn(path, players)
    with budget(8, writes=6):
        player.post(f"{path}/yaniv", headers=KEY)


def test_a_bots_turn_from_its_claim_to_its_commit(ana):
    # With no call possible, the move is a plain turn.
    path, _view = new_game(ana, bots=["normal"], rules={"yaniv_max": 0})
    ana.post(f"{path}/players/0/autoplay")
    with budget(1, writes=2):
        assert tick() == 1


def test_a_clock_with_nothing_to_do(db):
    with budget(1):
        assert tick() == 0


def test_reading_new_events_for_every_watcher_at_once(game):
    path, players = game
    with budget(2):
        batch = MatchFeed().read(UUID(path.removeprefix("/games/")), after=0)
    assert len(batch.audience) == len(players)
