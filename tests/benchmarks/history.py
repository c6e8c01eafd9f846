"""Browsing, statistics, export and import, as the database and one user's share of it grow."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import cycle, islice
from time import sleep
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

from games.bots.arena.match import Contest, play_sheet
from scoring.rules import Rules
from tests.benchmarks.harness import Caller, Figure, at_most, median_ms, timed
from tests.faults.database import direct_connection

NAMES = ("Ben", "Cy", "Dee", "Eli", "ゆき", "はると", "נועה")
# Matches, by whose they are. The large database holds 100,000 and the small one 1,000.
SIZES = {"few": 1000, "regular": 2000, "tenfold": 10_000, "hoarder": 87_000, "import": 5000}


def run(bench):
    sizes = {who: count // (5 if bench.quick else 1) for who, count in SIZES.items()}
    times, played = (3 if bench.quick else 20), _played_by_bots(sizes["few"] // 20)
    with bench.server() as small, bench.server() as large:
        alone, among_others = (_importer(each, played, sizes["few"]) for each in (small, large))
        users = _fill(large, {who: sizes[who] for who in ("regular", "tenfold", "hoarder")})
        yield from _browsing(alone, among_others, users["hoarder"], times)
        yield from _statistics(users["regular"], times)
        for ending in ("json", "csv"):
            yield _export(large, ending, among_others, users["tenfold"])
        yield from _import(large, _file(played, sizes["import"]))


def _played_by_bots(count):
    """The rounds of matches for four, to 100."""
    sheets = (play_sheet(Contest(("normal",) * 4, Rules(), seed)) for seed in range(count))
    return [
        [{"caller": each.caller, "hand_totals": each.hand_totals} for each in sheet.record.rounds]
        for sheet in sheets
    ]


def _file(played, count):
    lots, now = random.Random(1), datetime.now(UTC)
    matches = [
        {
            "id": str(uuid4()),
            "kind": "scorecard",
            "title": f"Evening {number}",
            "played_at": (now - timedelta(days=5 * 365 * number / count)).isoformat(),
            "your_seat": 0,
            "rules": Rules().to_json(),
            "players": [{"name": name} for name in ("Ana", *lots.sample(NAMES, 3))],
            "rounds": [each | {"sat_out": []} for each in rounds],
        }
        for number, rounds in enumerate(islice(cycle(played), count))
    ]
    head = {"format": "yaniv-matches", "version": 1, "exported_by": "Ana"}
    return json.dumps(head | {"matches": matches}).encode()


def _importer(server, played, count):
    user = Caller(server.port).guest("Ana")
    assert user.post("/matches/import", _file(played, count))["claimed"] == count
    _analyse(server)
    return user


def _analyse(server):
    """Autovacuum would do it within a minute. Until then a poor plan could flatter the ratios."""
    if server.env["DATABASE_URL"]:
        with direct_connection(server) as database:
            database.execute("ANALYZE")


def _fill(server, sizes):
    users = {who: Caller(server.port).guest("Ana") for who in sizes}
    counts = {users[who].get("/me")["id"]: count for who, count in sizes.items()}
    script = f"from tests.benchmarks.harness.copies import copy_matches; copy_matches({counts})"
    server.manage("shell", "--no-imports", "--command", script)
    return users


def _reader(user, path):
    user.connection.close()  # The server may have dropped it while it was idle.
    return partial(user.send, "GET", path)


def _browsing(alone, among_others, hoarder, times):
    users = (alone, among_others, hoarder)
    paths = [_landmarks(user) for user in users]
    for name in paths[0]:
        works = [_reader(user, own[name]) for user, own in zip(users, paths, strict=True)]
        base, *grown = median_ms(*works, times=times)
        for whose, ms in zip(("1% yours", "87% yours"), grown, strict=True):
            label, detail = f"{name}, 100,000 ({whose}) / 1,000", f"{ms:.1f} ms against {base:.1f}"
            yield Figure(label, ms / base, "", at_most(2), f"{detail} ms")


def _landmarks(user):
    """The deep page is four years back, which is four fifths of the way down the list."""
    user.connection.close()
    long_ago = user.get("/matches", until=(datetime.now(UTC) - timedelta(days=4 * 365)).date())
    deep = f"/matches?cursor={parse_qs(urlsplit(long_ago['next']).query)['cursor'][0]}"
    rows = user.get(deep)["results"]
    assert len(rows) == 20
    typical = min(rows, key=lambda row: abs(row["round_count"] - 12))
    return {"First page": "/matches", "Deep page": deep, "A match": f"/matches/{typical['id']}"}


def _statistics(user, times):
    paths = {"Leaderboard": "/stats/players", "Head-to-head": "/stats/head-to-head?a=Ana&b=Ben"}
    works = [_reader(user, path) for path in ("/matches", *paths.values())]
    count = user.get("/stats/players")["match_count"]
    page, *statistics = median_ms(*works, times=times)
    for name, ms in zip(paths, statistics, strict=True):
        detail = f"{ms:.1f} ms against {page:.1f} ms"
        yield Figure(f"{name} of {count:,} / a list page", ms / page, "", at_most(20), detail)


def _export(server, ending, *users):
    server.stop()  # A new process has no freed memory for the export to hide in.
    server.start()
    (few, few_size), (many, many_size) = (_peak_memory(server, user, ending) for user in users)
    detail = f"{many:.0f} MB for a file of {many_size:.0f} MB, {few:.0f} MB for {few_size:.1f} MB"
    name = f"Memory in export.{ending}, ten times the matches"
    return Figure(name, many / few, "", at_most(1.1), detail)


def _peak_memory(server, user, ending):
    """Megabytes: the server's highest resident memory during the download, and the file."""
    with ThreadPoolExecutor(1) as thread:
        download, peak = thread.submit(_reader(user, f"/matches/export.{ending}")), 0
        while not download.done():
            peak = max(peak, server.megabytes())
            sleep(0.01)
    return peak, len(download.result()) / 1e6


def _import(server, file):
    importer, other = Caller(server.port).guest("Ana"), Caller(server.port)
    with ThreadPoolExecutor(1) as thread:
        upload, waits = thread.submit(timed, importer.post, "/matches/import", file), []
        while not upload.done():
            waits.append(timed(other.send, "POST", "/auth/guest", {"name": "Ben"}))
            sleep(0.1)
    count = len(json.loads(file)["matches"])
    detail = f"a file of {len(file) / 1e6:.1f} MB"
    yield Figure(f"Importing {count:,} matches", upload.result() / 1000, "s", None, detail)
    yield Figure("Another user's slowest write meanwhile", max(waits) / 1000, "s")
