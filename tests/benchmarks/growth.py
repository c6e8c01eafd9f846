"""How the time of a request grows with the length of a match."""

import json
from functools import partial

from tests.benchmarks.harness import Caller, Figure, at_most, median_ms
from tests.benchmarks.harness.matches import Game, guests, record

# Rounds end soon, and nobody goes out in forty of them.
LONG_GAME = {"limit": 1000, "yaniv_max": 15, "hand_size": 4, "assaf_penalty": 0}


def run(bench):
    with bench.server() as server:
        caller = Caller(server.port)
        yield _turns(guests(caller), times=20 if bench.quick else 180)
        yield _score(caller, times=3 if bench.quick else 40)


def _turns(people, times):
    old = Game(people, **LONG_GAME).look_at_hands()
    while old.view["round_number"] < 40:
        _play_round(old)
    assert not any(player["out"] for player in old.view["players"])
    new = Game(people, **LONG_GAME).look_at_hands()
    first, late = median_ms(new.play_turn, old.play_turn, times=times)
    assert (new.view["round_number"], old.view["round_number"]) == (1, 40)
    detail = f"{late:.2f} ms against {first:.2f} ms"
    return Figure("A turn in round 40 / in round 1", late / first, "", at_most(1.2), detail)


def _play_round(game):
    number, totals = game.view["round_number"], {}
    while game.view["round_number"] == number:
        seat = game.view["turn_seat"]
        if seat in totals and totals[seat] <= LONG_GAME["yaniv_max"]:
            game.note(game.players[seat].post(f"{game.path}/yaniv"))
        else:
            game.play_turn()
            totals[seat] = game.view["you"]["hand_total"]
    game.look_at_hands()


def _score(caller, times):
    bodies = [json.dumps(record(rounds)).encode() for rounds in (100, 1000)]
    assert all(played["counted"] for played in caller.post("/score", bodies[1])["rounds"])
    works = [partial(caller.send, "POST", "/score", body) for body in bodies]
    short, long = median_ms(*works, times=times)
    detail = f"{long:.1f} ms against {short:.1f} ms"
    return Figure("/score with 1,000 rounds / with 100", long / short, "", at_most(12), detail)
