"""Shorthand for setting matches up and playing them."""

from datetime import timedelta

from django.db.models import F

from games import fast_path
from games.bots import LEVELS
from games.clock import due
from games.models import Game


def new_scorecard(owner, names=("Ana", "Ben", "Cy"), rounds=(), **fields):
    """Returns its path and its view. A round is the caller's seat and the hands."""
    body = {
        "players": [{"name": name} for name in names],
        "rounds": [{"caller": caller, "hand_totals": hands} for caller, hands in rounds],
    }
    view = owner.post("/scorecards", body | fields, expect=201)
    return f"/scorecards/{view['id']}", view


def new_game(host, *others, start=True, **fields):
    """Returns its path and the host's view."""
    view = host.post("/games", {"bot_delay_ms": 0, **fields}, expect=201)
    path = f"/games/{view['id']}"
    for other in others:
        other.post("/games/join", {"code": view["codes"]["player"]})
    return path, host.post(f"{path}/start") if start else host.get(path)


def simple_move(legal):
    """The route and body of a sensible move: call, or shed the highest of the largest groups."""
    if legal["yaniv"]:
        return "yaniv", {}

    def worth(group):
        ranks = {"A": 1, "J": 10, "Q": 10, "K": 10}
        return sum(0 if card == "JK" else int(ranks.get(card[:-1], card[:-1])) for card in group)

    return "turn", {"discard": max(legal["discards"], key=worth), "draw": "stock"}


def make_move(client, path, view=None):
    route, body = simple_move((view or client.get(path))["legal"])
    return client.post(f"{path}/{route}", body)


def tick():
    """Do what a server's clock would do now. Returns how many moves it made."""
    turns = [turn for match_id in due.claim(100)[0] if (turn := due.read_turn(match_id))]
    for turn in turns:
        due.play_turn(turn, LEVELS[turn.level](turn.position))
    return len(turns)


def let_time_pass(**how_long):
    passed = timedelta(**how_long)
    change_games(waiting_since=F("waiting_since") - passed, due_at=F("due_at") - passed)


def change_games(**columns):
    """By hand, so this process must drop its copies of them."""
    Game.objects.update(**columns)
    for match_id in Game.objects.values_list("pk", flat=True):
        fast_path.take(match_id)


def play_out(path, *players):
    """Play a game in this process to its end. `players` are the people, in seat order."""
    view = players[0].get(path)
    while view["status"] != "finished":
        if view["turn_seat"] < len(players):
            view = make_move(players[view["turn_seat"]], path, view if view["legal"] else None)
        else:
            assert tick()
            view = players[0].get(path)
    return players[0].get(path)
