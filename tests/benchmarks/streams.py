"""One worker with thousands of people watching their games, while moves are made."""

import gc
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Timer

import psutil

from tests.benchmarks.harness import Caller, Figure, at_least, at_most, percentile, under
from tests.benchmarks.harness.matches import NAMES, Game, guests
from tests.benchmarks.harness.timing import arrivals
from tests.benchmarks.harness.watching import Watchers
from tests.faults.database import direct_connection
from tests.support.server import eventually

MOVES_A_SECOND = 50
STREAMS_A_GAME = len(NAMES)
# Steady play leaves so little garbage that a full collection may never fall due. So one is forced
# in the last of these spells, after memory has had time to grow.
SPELLS = 6
A_HANDFUL = under(20)


def run(bench):
    # A full spell spans a heartbeat on every stream, and two checks of their tokens.
    streams, seconds = (200, 2) if bench.quick else (5000, 20)
    sent, delays = {}, []

    def on_event(path, event, when):
        if event["type"] == "turn_played":
            delays.append(1000 * (when - sent[path, event["seq"]]))

    with bench.server() as server, Watchers(server.port, on_event) as watchers:
        caller = Caller(server.port)
        with ThreadPoolExecutor(3) as threads:
            games = list(threads.map(_new_game, [caller] * (streams // STREAMS_A_GAME)))
        for game in games:
            for player in game.players:
                game.note(watchers.watch(game.path, player.token))
        gc.collect()  # Now, so that a pause of the client's own is not counted.
        collector, memory = Caller(server.port, games[0].players[0].token), []
        before = collector.get("/collections")["full"]
        collector.connection.close()
        for spell in range(SPELLS, 0, -1):
            if spell == 1:
                Timer(seconds / 2, collector.post, ["/collections"]).start()
            for due in arrivals(MOVES_A_SECOND, seconds):
                game = random.choice(games)
                # From when it was due, so that a stall counts against each move that it holds up.
                sent[game.path, game.view["version"] + 1] = due
                game.play_turn()
            memory.append(server.megabytes())
        collections = games[0].players[0].get("/collections")["full"] - before
        eventually(lambda: len(delays) == len(sent) * STREAMS_A_GAME)

        process = psutil.Process(server.process.pid)
        yield Figure("Open streams", watchers.open, "", at_least(streams))
        yield Figure("Full collections", collections, "", at_least(1), f"in {len(sent):,} moves")
        yield Figure("Resident memory, at its highest", max(memory), "MB", under(250))
        yield Figure("Threads", process.num_threads(), "", A_HANDFUL)
        yield Figure("Database connections", _connections(server, process), "", A_HANDFUL)
        detail = f"median {percentile(delays, 50):.1f} ms, longest {max(delays):.0f} ms"
        slow = percentile(delays, 95)
        yield Figure("Move to watcher, 95th percentile", slow, "ms", at_most(100), detail)


def _new_game(caller):
    """Set up on a connection of its own, to be played on the caller's."""
    own = Caller(caller.port)
    with closing(own.connection):
        game = Game(guests(own))
    for player in game.players:
        player.connection = caller.connection
    return game


def _connections(server, process):
    if not server.env["DATABASE_URL"]:
        return sum(file.path.endswith(".sqlite3") for file in process.open_files())
    with direct_connection(server) as database:
        others = "datname = current_database() AND pid <> pg_backend_pid()"
        return database.execute(f"SELECT pid FROM pg_stat_activity WHERE {others}").rowcount
