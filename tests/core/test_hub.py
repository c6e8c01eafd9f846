"""What it costs the database to tell watchers of an event, and that no shortcut loses one."""

import asyncio
from contextlib import aclosing, asynccontextmanager
from uuid import uuid4

import pytest
from django.utils import timezone

from tests.support.loop import run
from yaniv_api.core.live import notifications
from yaniv_api.core.live.channel import BATCHES_KEPT
from yaniv_api.core.live.feed import Batch, StoredEvent
from yaniv_api.core.live.follower import Follower
from yaniv_api.core.live.hub import Hub, Lost, Stale, Tick

MATCH, USER, TOKEN = uuid4(), uuid4(), uuid4()
QUIET_SECONDS = 0.05


class Stored:
    """One match, as a feed that counts its reads."""

    def __init__(self):
        self.events, self.reads, self.audience, self.listed = [], 0, {USER: 0}, set()

    def add(self):
        self.events.append(StoredEvent(len(self.events) + 1, "moved", timezone.now(), {}, {}))
        return self.events[-1:]

    def read(self, match_id, after):
        self.reads += 1
        return Batch(after, len(self.events), self.events[after:], dict(self.audience))

    def versions(self, match_ids):
        return {MATCH: len(self.events)}

    def valid_tokens(self, token_ids):
        return {TOKEN}

    def admitted(self, match_ids):
        return {(MATCH, user) for user in self.audience}

    def listings(self, user_ids):
        return {USER: self.listed}


@asynccontextmanager
async def following():
    """Yields once the channel has made its first read, which is not counted."""
    hub, stored, follower = Hub(), Stored(), Follower(USER, TOKEN, listing=set())
    running = asyncio.create_task(hub.run(stored))
    await asyncio.sleep(0)
    with hub.opened(follower):
        stored.add()
        hub.watch(follower, MATCH, 0, 0)
        async with aclosing(hub.follow(follower, QUIET_SECONDS)) as news, asyncio.timeout(30):
            assert await numbers(news, 1) == [1]
            stored.reads = 0
            yield hub, stored, news
    running.cancel()


async def skip_ticks(all_news):
    return await anext(news async for news in all_news if not isinstance(news, Tick))


async def numbers(all_news, count):
    found = []
    while len(found) < count:
        found += [event.seq for event in (await skip_ticks(all_news)).events]
    return found


def test_published_events_need_no_read_nor_does_a_notification_of_them():
    async def scenario():
        async with following() as (hub, stored, news):
            for _ in range(3):
                hub.publish(MATCH, stored.add())
            hub.look_again(MATCH, 4)
            assert await numbers(news, 3) == [2, 3, 4]
            assert isinstance(await anext(news), Tick)
            assert stored.reads == 0

    run(scenario())


def test_events_published_out_of_order_are_read_in_order():
    async def scenario():
        async with following() as (hub, stored, news):
            for events in reversed([stored.add(), stored.add()]):
                hub.publish(MATCH, events)
            assert await numbers(news, 2) == [2, 3]
            assert isinstance(await anext(news), Tick)

    run(scenario())


def test_a_follower_who_falls_behind_is_kept_no_queue_and_misses_nothing():
    async def scenario():
        async with following() as (hub, stored, news):
            for _ in range(BATCHES_KEPT + 1):
                hub.publish(MATCH, stored.add())
            assert await numbers(news, BATCHES_KEPT + 1) == list(range(2, BATCHES_KEPT + 3))
            assert stored.reads == 1

    run(scenario())


def test_an_event_published_just_after_a_removal_does_not_reach_who_was_removed():
    async def scenario():
        async with following() as (hub, stored, news):
            stored.audience = {uuid4(): 0}
            hub.look_again(MATCH, stored.add()[0].seq)
            hub.publish(MATCH, stored.add())
            assert await skip_ticks(news) == Lost(MATCH)

    run(scenario())


def test_a_sweep_finds_the_event_and_the_game_that_nobody_announced():
    async def scenario():
        async with following() as (hub, stored, news):
            stored.add()
            hub.look_again_at_everything()
            assert await numbers(news, 1) == [2]
            stored.listed = {uuid4()}
            hub.look_again_at_everything()
            assert isinstance(await skip_ticks(news), Stale)

    run(scenario())


@pytest.mark.parametrize("version", [7, None])
def test_a_process_acts_on_the_notifications_of_others_alone(monkeypatch, version):
    told = []
    monkeypatch.setattr(notifications.hub, "look_again", lambda *what: told.append(what))
    payload = notifications.change_payload(MATCH, version)

    notifications._receive(payload)
    notifications._receive(f"another{payload}")

    assert told == [(MATCH, 7) if version else (MATCH,)]


def test_an_event_is_rendered_once_for_all_who_see_the_same():
    users = [uuid4() for _ in range(3)]
    event = StoredEvent(1, "moved", timezone.now(), {}, {"0": {"hand": ["AS"]}})
    batch = Batch(0, 1, [event], dict(zip(users, [0, 1, None], strict=True)))

    own, rival, spectator = (batch.json(event, user) for user in users)

    assert (b"AS" in own, b"AS" in rival) == (True, False)
    assert rival is spectator
