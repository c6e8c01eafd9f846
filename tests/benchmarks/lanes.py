"""A scorecard's rounds and the health check, beside each kind of heavy work."""

import asyncio
import json
import multiprocessing
import random
import resource
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from functools import partial
from itertools import count

import psutil

from tests.benchmarks.harness import Caller, Figure, at_least, at_most, percentile, timed, under
from tests.benchmarks.harness.matches import NAMES, Game, Scorecard, guests, nth_round, record
from tests.benchmarks.history import _file, _played_by_bots
from tests.support.server import eventually

ROUNDS_A_SECOND = 15
STREAMS = 2000
ACCOUNT = {"username": "ana", "password": "three low cards"}
POSITION = {
    "hand": ["2H", "2S", "9C", "JS", "KD"],
    "discard": ["10S"],
    "rivals": [{"card_count": 4}],
}
# Each load runs in a process of its own, or its work would be counted as the server's delay.
forking = multiprocessing.get_context("fork")


def run(bench):
    seconds = 2 if bench.quick else 8
    with bench.server() as server:
        yield from _refusals(server)
    with bench.server() as server:
        for prepare in LOADS:
            with prepare(server) as (name, clients):
                yield from _beside(server, name, clients, seconds)
        yield from _storm(server, 200 if bench.quick else STREAMS, seconds)


def _refusals(server):
    """On a server that has done nothing yet, so that it has no freed memory to hide in."""
    user, megabytes = Caller(server.port).guest("Ana"), 32 * 1024 * 1024 - 100
    head = b'{"format":"yaniv-matches","version":2,"matches":['
    files = {
        "empty matches": ("import", head + b"{}," * (megabytes // 3) + b"{}]}"),
        "20,001 matches": ("import", _file([[nth_round(n) for n in range(23)]], 20_001)),
        "a sheet's rows": ("import-sheet", b"Ana,Ben\n" + b"1,2\n" * (megabytes // 4)),
    }
    idle = server.megabytes()
    for name, (route, file) in files.items():
        with ThreadPoolExecutor(1) as thread:
            started, peak = time.perf_counter(), 0
            upload = thread.submit(_ask, user, "POST", f"/matches/{route}", file)
            while not upload.done():
                peak = max(peak, server.megabytes())
                time.sleep(0.01)
        took, detail = time.perf_counter() - started, f"a file of {len(file) / 1e6:.0f} MB"
        assert upload.result() == 413
        yield Figure(f"Refusing {name}", took, "s", under(1), detail)
        yield Figure("  memory over idle", peak - idle, "MB", under(100))


def _ask(user, method, path, body=None):
    """The status. A client that is told to wait does so."""
    body = body if isinstance(body, bytes | None) else json.dumps(body).encode()
    headers = {"Authorization": f"Bearer {user.token}"} if user.token else {}
    user.connection.request(method, f"/api/v1{path}", body, headers)
    response = user.connection.getresponse()
    response.read()
    if response.status == 503:
        time.sleep(int(response.headers["Retry-After"]))
    return response.status


def _copies(server, user, number, *request):
    return [partial(_ask, Caller(server.port, user.token), *request) for _ in range(number)]


def _as_new_guest(server, *request):
    """Nothing in a file is new to someone who has imported it before."""
    return _ask(Caller(server.port).guest("Ana"), *request)


@contextmanager
def _imports(server):
    request = ("POST", "/matches/import", _file(_played_by_bots(10), 600))
    yield "4 imports of 600 matches", [partial(_as_new_guest, server, *request)] * 4


@contextmanager
def _sheets(server):
    rows = ["Date," + ",".join(NAMES)]
    for day in (date(2020, 1, 1) + timedelta(number) for number in range(600)):
        rows += [",".join(map(str, [day, *nth_round(n)["hand_totals"]])) for n in range(12)]
    request = ("POST", "/matches/import-sheet?layout=points", "\n".join(rows).encode())
    yield "4 sheets of 600 matches", [partial(_as_new_guest, server, *request)] * 4


def _historian(server):
    user = Caller(server.port).guest("Ana")
    user.post("/matches/import", _file(_played_by_bots(10), 2000))
    return user


@contextmanager
def _leaderboards(server):
    yield "12 leaderboards", _copies(server, _historian(server), 12, "GET", "/stats/players")


@contextmanager
def _exports(server):
    yield "4 exports", _copies(server, _historian(server), 4, "GET", "/matches/export.csv")


@contextmanager
def _logins(server):
    nobody = Caller(server.port)
    nobody.post("/auth/register", ACCOUNT)
    yield "16 logins", _copies(server, nobody, 16, "POST", "/auth/login", ACCOUNT)


@contextmanager
def _scores(server):
    body = json.dumps(record(1000)).encode()
    yield "16 large /score calls", _copies(server, Caller(server.port), 16, "POST", "/score", body)


@contextmanager
def _analyses(server):
    yield "16 analyses", _copies(server, Caller(server.port), 16, "POST", "/analyse", POSITION)


@contextmanager
def _stalled_hints(server):
    game = Game(guests(Caller(server.port)))
    player = game.players[game.view["turn_seat"]]
    hints = _copies(server, player, 4, "GET", f"{game.path}/hint")
    _ask(player, "GET", f"{game.path}/hint")
    pid = server.process.pid

    def stall():
        """The server replaces a thinker that has stalled, so its successors are stopped too."""
        for child in psutil.Process(pid).children():
            with suppress(psutil.NoSuchProcess):
                if child.nice() > psutil.Process(pid).nice():
                    child.suspend()
        time.sleep(0.2)

    yield "4 hints on a stalled process", [stall, *hints]
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            child.resume()


@contextmanager
def _reviews(server):
    host = Caller(server.port).guest("Ana")
    table = {"bots": ["normal"] * 4, "bot_delay_ms": 0, "seated": False}
    paths = [f"/games/{host.post('/games', table)['id']}" for _ in range(4)]
    for path in paths:
        host.post(f"{path}/start")
    eventually(lambda: all(host.get(path)["status"] == "finished" for path in paths))

    def read(user, path, seats):
        """As the page does: the replay, and then a review as soon as it is ready."""
        _ask(user, "GET", f"{path}/replay")
        review = f"{path}/review?seat={next(seats) % 4}"
        while (status := _ask(user, "GET", review)) == 202:
            time.sleep(1)
        return status

    readers = [partial(read, Caller(server.port, host.token), path, count()) for path in paths]
    yield "4 reviews with their replays", readers


LOADS = [
    *(_imports, _sheets, _leaderboards, _exports, _logins),
    *(_scores, _analyses, _stalled_hints, _reviews),
]


def _beside(server, name, clients, seconds):
    stop, (results, sender) = forking.Event(), forking.Pipe(duplex=False)

    def repeat(client):
        statuses = Counter()
        while not stop.is_set():
            statuses[client()] += 1
        return statuses

    def load():
        with ThreadPoolExecutor(len(clients)) as threads:
            sender.send(sum(threads.map(repeat, clients), Counter()))

    idle = _probe(server, _for(seconds))
    (process := forking.Process(target=load)).start()
    loaded = _probe(server, _for(seconds))
    memory = server.megabytes()
    stop.set()
    process.join()
    assert process.exitcode == 0
    statuses = results.recv()
    assert set(statuses) <= {200, 503, None}, statuses
    work = f"{statuses[200]} answered, {statuses[503]} refused, {memory:.0f} MB"
    yield _comparison(name, idle, loaded, work)


def _storm(server, streams, seconds):
    """Every stream connects at the same moment, as after a restart."""
    games = [Game(guests(Caller(server.port))) for _ in range(streams // 8)]
    watched = [(game.path, player.token) for game in games for player in game.players * 2]
    opened = forking.Value("i", 0)

    async def watch(path, token):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        headers = f"Host: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
        writer.write(f"GET /api/v1{path}/stream HTTP/1.1\r\n{headers}\r\n".encode())
        if b" 200 " in await reader.readline():
            await reader.readuntil(b"event: view")
            opened.value += 1
        return writer

    async def reconnect():
        resource.setrlimit(
            resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2
        )
        await asyncio.gather(*(watch(*each) for each in watched))

    idle, started = _probe(server, _for(seconds)), time.perf_counter()
    (process := forking.Process(target=lambda: asyncio.run(reconnect()))).start()
    loaded = _probe(server, process.is_alive)
    took = f"all back in {time.perf_counter() - started:.1f} s"
    yield _comparison(f"{streams:,} reconnecting streams", idle, loaded, took)
    yield Figure("Streams that got in at their first try", opened.value, "", at_least(streams))


def _for(seconds):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end


def _probe(server, going):
    """The times of rounds that fall due at random moments, and of a health check after each fifth.

    A round is timed from when it was due, so that a stall counts against each one that it holds up.
    """
    user = Caller(server.port).guest("Ben")
    cards = [Scorecard(user) for _ in range(4)]
    rounds, checks, due = [], [], time.perf_counter()
    while going():
        due += random.expovariate(ROUNDS_A_SECOND)
        time.sleep(max(0, due - time.perf_counter()))
        cards[len(rounds) % len(cards)].add_round()
        rounds.append(1000 * (time.perf_counter() - due))
        if len(rounds) % 5 == 1:
            checks.append(timed(user.send, "GET", "/health"))
    return percentile(rounds, 95), max(checks)


def _comparison(name, idle, loaded, work):
    (calm, _), (slow, health) = idle, loaded
    detail = f"{slow:.0f} ms against {calm:.0f} ms; slowest health {health:.0f} ms; {work}"
    return Figure(f"A round's p95 beside {name}", slow / calm, "", at_most(5), detail)
