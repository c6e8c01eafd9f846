"""Rounds in a group, while one request changes all of the group's 15,000 matches."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.harness import Caller, Figure, at_most, percentile, timed
from tests.benchmarks.harness.matches import nth_round, record
from tests.benchmarks.history import _analyse, _file
from tests.benchmarks.lanes import ROUNDS_A_SECOND, _ask

FILES, CARDS, LEAST_SECONDS = 3, 40, 8


def run(bench):
    each = 500 if bench.quick else 5000
    with bench.server() as server:
        owner, importer, member = (Caller(server.port).guest(name) for name in ("Ana", "Ben", "Cy"))
        group = owner.post("/groups", {"name": "Fridays"})
        path, member_id = f"/groups/{group['id']}", member.get("/me")["id"]
        for user in (importer, member):
            user.post("/groups/join", {"code": group["codes"]["member"]})
        files = [_file([[nth_round(n) for n in range(3)]], each) for _ in range(FILES)]

        def import_all():
            for file in files:
                importer.post(f"/matches/import?group={group['id']}", file)

        works = {
            f"importing {FILES * each:,} matches": import_all,
            "removing a member": lambda: _afresh(owner, "DELETE", f"{path}/members/{member_id}"),
            "deleting their importer": lambda: _afresh(importer, "DELETE", "/me"),
            "deleting their group": lambda: _afresh(owner, "DELETE", path),
        }
        scorer = Caller(server.port, owner.token)
        calm = percentile(_score(scorer, group, lambda: None)[0], 95)
        for name, work in works.items():
            times, refused, took = _score(scorer, group, work)
            slow = percentile(times, 95)
            detail = f"{slow:.0f} ms against {calm:.0f} ms; slowest {max(times) / 1000:.1f} s; "
            detail += f"{refused} of {len(times)} refused; it took {took / 1000:.1f} s"
            yield Figure(f"A round's p95 beside {name}", slow / calm, "", at_most(5), detail)
            _analyse(server)


def _afresh(user, *request):
    user.connection.close()  # The server may have dropped it while it was idle.
    user.send(*request)


def _score(user, group, work):
    """Each round's time from when it was due, how many were refused, and the work's time."""
    cards = [user.post("/scorecards", record(0) | {"group": group["id"]}) for _ in range(CARDS)]
    times, refused = [], 0
    with ThreadPoolExecutor(1) as thread:
        due, done = time.perf_counter(), thread.submit(timed, work)
        end = due + LEAST_SECONDS
        while due < end or not done.done():
            due += random.expovariate(ROUNDS_A_SECOND)
            time.sleep(max(0, due - time.perf_counter()))
            number, card = divmod(len(times), CARDS)
            path = f"/scorecards/{cards[card]['id']}/rounds"
            refused += _ask(user, "POST", path, nth_round(number)) != 201
            times.append(1000 * (time.perf_counter() - due))
    return times, refused, done.result()
