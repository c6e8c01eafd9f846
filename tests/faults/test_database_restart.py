from contextlib import ExitStack
from itertools import islice

import pytest

from tests.faults.traffic import assert_nothing_lost_or_doubled, traffic
from tests.support.client import connect
from tests.support.postgres import Cluster
from tests.support.server import Server, eventually

pytestmark = pytest.mark.postgres


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_everything_recovers_from_a_restart_of_postgresql(tmp_path, mode):
    with ExitStack() as stack:
        cluster = stack.enter_context(Cluster())
        anonymous = stack.enter_context(
            connect(stack.enter_context(Server(tmp_path, cluster.url)).url)
        )
        with traffic(anonymous) as people:
            streams = [
                stack.enter_context(person.client.stream(f"{person.path}/stream?after=0"))
                for person in people
            ]
            for person in people:
                person.gets_on()

            cluster.stop(mode)
            eventually(lambda: all(person.unavailable for person in people))
            anonymous.get("/health", expect=503)
            cluster.start()

            for person in people:
                person.gets_on()

        assert_nothing_lost_or_doubled(people)
        for person, frames in zip(people, streams, strict=True):
            assert all(int(refusal.headers["Retry-After"]) for refusal in person.unavailable)
            events = person.client.get(f"{person.path}/events")["events"]
            assert [frame["data"] for frame in islice(frames, 1, 1 + len(events))] == events
