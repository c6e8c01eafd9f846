"""Two servers under steady use, while one thing after another goes wrong.

`YANIV_FAULTS` says how many faults there are. With `-s`, the run prints what it did.
"""

import os
import time
from collections import Counter
from contextlib import ExitStack

import httpx
import pytest

from tests.faults.regulars import regulars
from tests.faults.relay import Relay
from tests.support.client import connect
from tests.support.postgres import Cluster
from tests.support.seeds import dice_for
from tests.support.server import Server, eventually

pytestmark = [pytest.mark.postgres, pytest.mark.timeout(0)]

# Of each hundred.
MIX = {
    "kill_server": 12,
    "restart_database": 7,
    "crash_database": 7,
    "freeze_database": 12,
    "silence_connections": 8,
    "silence_a_commit": 8,
    "drop_database_connections": 10,
    "drop_a_commits_answer": 13,
    "drop_client_connections": 10,
    "drop_a_writes_answer": 13,
}
FAULTS = int(os.environ.get("YANIV_FAULTS", len(MIX)))
# The end of a transaction, or a turn, whose one statement ends with its notice.
COMMIT = rb"COMMIT|\x00\x05yaniv"


class Site:
    def __init__(self, stack, folder):
        self.dice = dice_for("faults")
        self.cluster = stack.enter_context(Cluster())
        self.back = stack.enter_context(Relay(self.cluster.port))
        url = self.back.in_place_of(self.cluster.url)
        self.servers = [
            stack.enter_context(Server(folder, url, real_deadlines="lanes database"))
            for _ in range(2)
        ]
        self.front = stack.enter_context(Relay(*(server.port for server in self.servers)))

    def kill_server(self):
        """The other carries on meanwhile."""
        server = self.dice.choice(self.servers)
        server.kill()
        server.start()

    def restart_database(self):
        self.cluster.stop("fast")
        self.cluster.start()

    def crash_database(self):
        self.cluster.stop("immediate")
        self.cluster.start()

    def freeze_database(self):
        with self.cluster.frozen():
            # The longest outlasts the servers' patience, so writes that they gave up on run late.
            time.sleep(self.dice.choice([0.2, 0.4, 0.6, 1.2, 3.5]))

    def silence_connections(self):
        self.back.silence()

    def silence_a_commit(self):
        self.back.lose_answer(COMMIT, silently=True)

    def drop_database_connections(self):
        self.back.cut()

    def drop_a_commits_answer(self):
        self.back.lose_answer(COMMIT)

    def drop_client_connections(self):
        self.front.cut()

    def drop_a_writes_answer(self):
        self.front.lose_answer(rb"^POST ")


def plan():
    """Each kind once, and then in proportion."""
    dice = dice_for("plan")
    hundred = [name for name, share in MIX.items() for _ in range(share)]
    rest = [name for _ in range(FAULTS // 100 + 1) for name in dice.sample(hundred, 100)]
    return [*dice.sample(list(MIX), len(MIX)), *rest][:FAULTS]


def test_mixed_faults_lose_and_double_nothing(tmp_path):
    with ExitStack() as stack:
        site, done, slowest = Site(stack, tmp_path), Counter(), 0
        # With no connection kept, each request goes to either server.
        limits = httpx.Limits(max_keepalive_connections=0)
        anonymous = stack.enter_context(
            connect(f"http://127.0.0.1:{site.front.port}", limits=limits)
        )
        with regulars(anonymous) as (people, running):

            def wait_for_writes(count, among):
                goal = sum(person.writes for person in among) + count
                eventually(
                    lambda: (
                        any(job.done() for job in running)
                        or sum(person.writes for person in among) >= goal
                    )
                )
                for job in running:
                    assert not job.done(), job.result()

            for fault in plan():
                getattr(site, fault)()
                over_at = time.monotonic()
                wait_for_writes(2, people)
                done[fault] += 1
                slowest = max(slowest, time.monotonic() - over_at)
                print(time.strftime("%X"), done.total(), fault, f"{time.monotonic() - over_at:.1f}")
            for person in people:
                wait_for_writes(2, [person])

        for person in people:
            person.check()
        assert all(any(person.streamed.values()) for person in people[:2])
        print(dict(done), f"Writes went on again within {slowest:.1f} s.")
        for person in people:
            events = sum(map(len, person.streamed.values()))
            print(person.kind.__name__, len(person.visits), person.writes, events)
