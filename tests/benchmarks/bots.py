"""Keeping score on a server where many tables of strong bots are playing."""

import time
from datetime import datetime

from tests.benchmarks.harness import Caller, Figure, at_least, at_most, percentile, timed
from tests.benchmarks.harness.matches import Scorecard
from tests.benchmarks.harness.timing import arrivals
from tests.benchmarks.harness.watching import Watchers

TABLES = 50
# Bots pause only while a person is still in, so the host must outlast the run.
TABLE = {"bots": ["strong"] * 4, "rules": {"limit": 1000}}
PAUSE_SECONDS = 0.9
WRITES_A_SECOND = 30
ROUNDS = 20


class Pace:
    """Each move's time since its turn began, by the server's own events."""

    def __init__(self):
        self.began, self.moves = {}, []

    def on_event(self, path, event, when):
        at = datetime.fromisoformat(event["at"])
        if event["type"] == "turn_started":
            self.began[path] = at
        elif event["type"] in ("turn_played", "yaniv_called") and path in self.began:
            self.moves.append((when, (at - self.began[path]).total_seconds()))

    def between(self, start, end):
        return [seconds for when, seconds in self.moves if start <= when < end]


def run(bench):
    spells, seconds = (1, 4) if bench.quick else (2, 10)
    pace, idle, busy, turns = Pace(), [], [], []
    with bench.server() as server, Watchers(server.port, pace.on_event) as watchers:
        scorer = Caller(server.port).guest("Ana")
        tables = [_watched_table(scorer.guest("Ben"), watchers) for _ in range(TABLES)]
        for _ in range(spells):
            _let_bots_play(tables, "POST")
            times, span = _keep_score(scorer, seconds)
            busy += times
            turns += pace.between(*span)
            _let_bots_play(tables, "DELETE")
            idle += _keep_score(scorer, seconds)[0]
        stand_ins = server.log.read_text().count("so normal moves")

    slow, usual = percentile(busy, 95), percentile(idle, 95)
    medians = f"{percentile(busy, 50):.1f} against {percentile(idle, 50):.1f}"
    detail = f"{slow:.1f} ms against {usual:.1f} ms; medians {medians}"
    yield Figure(
        "Scorecard write, busy / idle, 95th percentile", slow / usual, "", at_most(2), detail
    )
    rate = len(turns) / (spells * seconds)
    share = 100 * rate / (TABLES / PAUSE_SECONDS)
    yield Figure("Bots' moves, of a perfect pace", share, "%", at_least(95), f"{rate:.1f}/s")
    late = 1000 * (percentile(turns, 95) - PAUSE_SECONDS)
    yield Figure("A bot's lateness, 95th percentile", late, "ms", at_most(100))
    yield Figure("Moves that normal made for a late strong bot", stand_ins, "", at_most(0))


def _watched_table(host, watchers):
    path = f"/games/{host.post('/games', TABLE)['id']}"
    host.post(f"{path}/start")
    watchers.watch(path, host.token)
    return host, path


def _let_bots_play(tables, method):
    """With autoplay in the host's seat a table never stops, and without it, it soon does."""
    for host, path in tables:
        host.send(method, f"{path}/players/0/autoplay")
        # People do not all sit down at one instant.
        time.sleep(PAUSE_SECONDS / TABLES)
    time.sleep(PAUSE_SECONDS * (len(TABLE["bots"]) + 0.5 if method == "DELETE" else 2))


def _keep_score(scorer, seconds):
    cards = [Scorecard(scorer) for _ in range(1 + WRITES_A_SECOND * seconds // ROUNDS)]
    start = time.perf_counter()
    writes = enumerate(arrivals(WRITES_A_SECOND, seconds))
    times = [timed(cards[index // ROUNDS].add_round) for index, _due in writes]
    return times, (start, start + seconds)
