"""Whatever an outsider and their accomplices send, they get no more than they were given."""

import os
from collections import Counter

import pytest
from django.db import transaction

from tests.properties.requests import Maker, reads, writes
from tests.properties.victims import ROLES, World
from tests.properties.watching import Watch
from tests.support.seeds import dice_for

pytestmark = [pytest.mark.medium, pytest.mark.any_database, pytest.mark.timeout(0)]

SEQUENCES = int(os.environ.get("YANIV_TEST_SEQUENCES", 120))
WRITES_IN_ONE, READS_IN_ONE = 24, 6
# A chain of two or three is what finds a hole, so these come more often than the rest.
DOORS = (
    "join",
    "claim",
    "bring_in",
    "rematch",
    "create_match_link",
    "create_group",
    "sit",
    "watch",
)


class Attack:
    def __init__(self, world, dice):
        self.world, self.dice, self.watch = world, dice, Watch(world)
        self.known, self.gang, self.story = world.known.copy(), [world.mal, world.pal], []
        self.maker, self.done = Maker(dice, self.known), set()
        # The last of the victims' matches on which a write got through.
        self.foothold = None

    def run(self):
        """The first faults that it finds, each with the operation that showed it."""
        weights = [5 if any(door in name for door in DOORS) else 1 for name in writes()]
        plan = self.dice.choices(writes(), weights, k=WRITES_IN_ONE)
        for operation in [*self.dice.sample(reads(), READS_IN_ONE), "a victim's rematch"]:
            plan.insert(self.dice.randrange(len(plan) + 1), operation)
        for operation in plan:
            found = self.rematch() if " " in operation else self.send(operation)
            if found:
                return [f"{operation}: {fault}" for fault in found]
        return [f"a refused request: {fault}" for fault in self.watch.changes()]

    def send(self, operation):
        dice, aim = self.dice, self.dice.random()
        own = set(self.known.views) - {*self.watch.matches, self.watch.group}
        prefer = self.watch.visible if aim < 0.5 else own if aim < 0.8 else ()
        if self.foothold and dice.random() < 0.6:
            prefer = {self.foothold, *self.known.of("group")} - {self.watch.group}
        sender = dice.choice(self.gang) if dice.random() < 0.4 else self.gang[0]
        request = self.maker.make(operation, prefer)
        response = sender.send(request.method, request.path, request.body)
        self.story.append(f"{self.gang.index(sender)}: {request} -> {response.status_code}")
        assert response.status_code < 500, "\n".join(self.story)
        found = self.watch.leaks(request, response)
        if response.status_code == 401 and operation != "log_in":
            self.gang[self.gang.index(sender)] = sender.guest("Accomplice")
        if not response.is_success:
            return found
        self.done.add(operation)
        answer = response.json() if "json" in response.headers.get("Content-Type", "") else {}
        self.known.learn(operation, answer)
        if "token" in answer:
            self.gang.append(sender.signed_in({"user": None} | answer))
        if request.method == "GET":
            return found
        if request.subject in self.watch.visible:
            self.foothold = request.subject
        return found + self.watch.changes() + self.watch.gains()

    def rematch(self):
        if changed := self.watch.changes():
            return changed
        old = self.dice.choice(
            [id for id in self.world.paths if id in self.world.visible] or [*self.world.paths]
        )
        response = self.world.ana.send("POST", f"{self.world.paths[old]}/rematch")
        self.story.append(f"Ana: {response.request.url.path} -> {response.status_code}")
        if response.status_code == 201:
            view = response.json()
            self.known.know_of("scorecard" if "rounds" in view else "game", view)
            self.watch.follow_rematch(old, view)
            self.watch.accept()
        return self.watch.gains()


@pytest.mark.parametrize("role", ROLES)
def test_nobody_reads_or_changes_more_than_their_role_may(api, settings, role):
    settings.RATE_LIMITS = False
    world, counts, stories, done = World(api, role), Counter(), {}, set()
    for code in world.own_links:
        if api.send("GET", f"/public/{code}").is_success:
            counts["her public link still opens"] += 1

    for number in range(ROLES.index(role), SEQUENCES, len(ROLES)):
        with transaction.atomic():
            attack = Attack(world, dice_for(f"{role} {number}"))
            for fault in attack.run():
                counts[fault] += 1
                stories.setdefault(fault, attack.story)
            transaction.set_rollback(True)
        done |= attack.done

    print(role, "never got through:", *sorted(set(writes()) - done))
    told = (f"{fault}:\n  " + "\n  ".join(story) for fault, story in stories.items())
    assert not counts, "\n".join([*(f"{n} x {fault}" for fault, n in counts.items()), *told])
    assert len(done & set(writes())) > len(writes()) / 4, "too little got through to show anything"
