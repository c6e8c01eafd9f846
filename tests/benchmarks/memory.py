"""What a small host must hold: after an ordinary evening, and during a large import."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil

from tests.benchmarks.harness import Caller, Figure, timed, under
from tests.benchmarks.harness.matches import Scorecard, nth_round
from tests.benchmarks.history import _file, _played_by_bots
from tests.benchmarks.lanes import ACCOUNT, _ask
from tests.support.server import eventually

SETTLING_SECONDS = 12


def run(bench):
    count = 500 if bench.quick else 5000
    with bench.server() as server:
        ana = _evening(server)
        time.sleep(SETTLING_SECONDS)
        processes = 1 + len(psutil.Process(server.process.pid).children())
        yield Figure(
            "After an evening", server.megabytes(), "MB", under(300), f"{processes} processes"
        )

        yield _peak(
            server,
            ana,
            f"{count:,} matches as JSON",
            "import",
            _file([each[:10] for each in _played_by_bots(50)], count),
        )
        sheet = ana.send("GET", "/matches/export.csv?search=Evening")
        ben = Caller(server.port).guest("Ben")
        yield _peak(server, ben, "the same as CSV", "import-sheet", sheet)


def _evening(server):
    """Signing up, a scorecard, a sheet, a game against strong bots, its review, and statistics."""
    ana = Caller(server.port).guest("Ana")
    ana.post("/auth/register", ACCOUNT)
    Scorecard(ana, 12).add_round()
    rows = ["Ana,Ben,Cy,Dee", *(",".join(map(str, nth_round(n)["hand_totals"])) for n in range(12))]
    ana.post("/matches/import-sheet?layout=points", "\n".join(rows).encode())
    table = {"bots": ["strong"] * 2, "bot_delay_ms": 0, "rules": {"limit": 50}}
    path = f"/games/{ana.post('/games', table)['id']}"
    ana.post(f"{path}/start")
    eventually(lambda: ana.get(path)["legal"])
    ana.get(f"{path}/hint")
    ana.post(f"{path}/players/0/autoplay")
    eventually(lambda: ana.get(path)["status"] == "finished")
    eventually(lambda: _ask(ana, "GET", f"{path}/review") == 200)
    for each in (f"{path}/replay", "/stats/players", "/matches/export.csv"):
        ana.send("GET", each)
    return ana


def _peak(server, user, name, route, file):
    with ThreadPoolExecutor(1) as thread:
        upload, peak = thread.submit(timed, partial(user.post, f"/matches/{route}", file)), 0
        while not upload.done():
            peak = max(peak, server.megabytes())
            time.sleep(0.05)
    detail = f"a file of {len(file) / 1e6:.0f} MB, in {upload.result() / 1000:.0f} s"
    return Figure(f"Importing {name}", peak, "MB", under(450), detail)
