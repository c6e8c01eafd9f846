"""People who keep scoring and playing through a fault, retrying as the guide tells them to."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx

from tests.support.play import new_game, new_scorecard, simple_move
from tests.support.server import eventually


class Person:
    def __init__(self, client):
        self.client = client
        self.acknowledged = []
        self.unavailable = []

    def insist(self, method, path, body=None):
        headers = {"Idempotency-Key": str(uuid.uuid4())} if method == "POST" else {}

        def attempt():
            try:
                response = self.client.send(method, path, body, headers)
            except httpx.TransportError:
                return None
            if response.status_code == 503:
                self.unavailable.append(response)
                return None
            assert response.is_success, response.text
            return response.json()

        return eventually(attempt)

    def gets_on(self):
        """Wait for a few more of their writes. In a game, bots must move between each two."""
        goal = len(self.acknowledged) + 3
        eventually(lambda: self.working.done() or len(self.acknowledged) >= goal)
        assert not self.working.done(), self.working.result()


class Scorer(Person):
    """Sends no round number, so that only the key keeps a retry from being scored twice."""

    def __init__(self, client):
        super().__init__(client)
        players = [{"name": "Ana"}, {"name": "Ben", "starting_total": -10_000}]
        self.path, _view = new_scorecard(client, players=players)

    def step(self):
        hands = [1, 2 + len(self.acknowledged) % 7]
        self.insist("POST", f"{self.path}/rounds", {"caller": 0, "hand_totals": hands})
        self.acknowledged.append(hands)

    def stored(self):
        return [played["hand_totals"] for played in self.client.get(self.path)["rounds"]]


class Player(Person):
    def __init__(self, client):
        super().__init__(client)
        self.path, _view = new_game(client, bots=["normal", "weak"], rules={"limit": 1000})

    def step(self):
        if legal := self.insist("GET", self.path)["legal"]:
            route, body = simple_move(legal)
            self.insist("POST", f"{self.path}/{route}", body)
            self.acknowledged.append(body.get("discard", "yaniv"))

    def stored(self):
        moves = []
        for event in self.client.get(f"{self.path}/events")["events"]:
            if event["type"] in ("turn_played", "yaniv_called") and event["data"]["seat"] == 0:
                moves.append(event["data"].get("discard", "yaniv"))
        return moves


@contextmanager
def traffic(anonymous):
    people = [kind(anonymous.guest("Ana")) for kind in (Scorer, Scorer, Player, Player)]
    enough = threading.Event()

    def keep_going(person):
        while not enough.is_set():
            person.step()
            time.sleep(0.1)

    with ThreadPoolExecutor(len(people)) as threads:
        for person in people:
            person.working = threads.submit(keep_going, person)
        try:
            yield people
        finally:
            enough.set()
    for person in people:
        person.working.result()


def assert_nothing_lost_or_doubled(people):
    for person in people:
        assert person.stored() == person.acknowledged
        page = person.client.get(f"{person.path}/events")
        assert [event["seq"] for event in page["events"]] == list(range(1, page["version"] + 1))
