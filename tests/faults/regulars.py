"""People who go on to match after match, for as long as a run of faults lasts."""

import json
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx

from tests.faults.traffic import Person, Player, Scorer, assert_nothing_lost_or_doubled
from tests.support.client import Client
from tests.support.play import new_scorecard

STEPS_A_MATCH = 25
PAUSE_SECONDS = 0.15


class Insistent(Client):
    """Retries whatever it is asked, with one key."""

    def call(self, method, path, body=None, expect=None, params=None, headers=None):
        return Person(self).insist(method, httpx.URL(path).copy_merge_params(params or {}), body)


class Organiser(Person):
    """Fills a group's roster, and adds a scorecard to the group for each new person."""

    def __init__(self, client):
        super().__init__(client)
        self.id = client.post("/groups", {"name": "Fridays"})["id"]
        self.path = f"/groups/{self.id}"
        self.matches = []

    def step(self):
        name = uuid.uuid4().hex[:12]
        self.client.post(f"{self.path}/people", {"name": name})
        self.acknowledged.append(name)
        if len(self.acknowledged) > 1:
            names, rounds = self.acknowledged[-2:], [(0, [3, 20])]
            self.matches.append(new_scorecard(self.client, names, rounds, group=self.id)[1]["id"])

    def check(self):
        roster = self.client.get(self.path)["people"]
        assert Counter(person["name"] for person in roster) == Counter(self.acknowledged)
        assert listed(self.client, group=self.id) == Counter(self.matches)


def listed(client, path="/matches", **filters):
    page = client.get(path, page_size=100, **filters)
    found = page["results"]
    while page.get("next"):
        page = client.get(page["next"])
        found += page["results"]
    return Counter(each["id"] for each in found)


class Regular:
    def __init__(self, kind, client):
        self.kind, self.client = kind, client
        self.visits = [kind(client)]
        self.streamed = {}

    @property
    def writes(self):
        return sum(len(visit.acknowledged) for visit in self.visits)

    def step(self):
        if len(self.visits[-1].acknowledged) >= STEPS_A_MATCH:
            self.visits.append(self.kind(self.client))
        self.visits[-1].step()
        time.sleep(PAUSE_SECONDS * (4 if self.kind is Organiser else 1))

    def watch(self):
        """Follow the present match until its stream breaks, or has been quiet for a while."""
        path = self.visits[-1].path
        events = self.streamed.setdefault(path, [])
        address = f"{path}/stream?after={len(events)}"
        headers = {"Authorization": f"Bearer {self.client.token}"}
        with (
            suppress(httpx.TransportError),
            self.client.http.stream("GET", address, headers=headers, timeout=3) as response,
        ):
            lines = (line for line in response.iter_lines() if line.startswith("data: "))
            frames = (json.loads(line.removeprefix("data: ")) for line in lines)
            events.extend(frame for frame in frames if "seq" in frame)
        time.sleep(PAUSE_SECONDS)

    def check(self):
        paths = Counter(visit.path.rpartition("/")[2] for visit in self.visits)
        if self.kind is Organiser:
            assert listed(self.client, "/groups") == paths
            for visit in self.visits:
                visit.check()
            return
        assert listed(self.client) == paths
        assert_nothing_lost_or_doubled(self.visits)
        for path, events in self.streamed.items():
            assert events == self.client.get(f"{path}/events")["events"][: len(events)]


@contextmanager
def regulars(anonymous):
    def arrive(kind):
        guest = anonymous.guest("Ana")
        return Regular(kind, Insistent(guest.http, guest.token))

    people = [arrive(kind) for kind in (Scorer, Player, Organiser, Scorer, Player)]
    jobs = [*(person.step for person in people), people[0].watch, people[1].watch]
    enough = threading.Event()

    def keep_going(job):
        while not enough.is_set():
            job()

    with ThreadPoolExecutor(len(jobs)) as threads:
        running = [threads.submit(keep_going, job) for job in jobs]
        try:
            yield people, running
        finally:
            enough.set()
    for job in running:
        job.result()
