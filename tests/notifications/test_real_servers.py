"""The sender's loop, in real servers."""

import random
from collections import Counter, defaultdict
from contextlib import ExitStack
from queue import Queue

import pytest

from tests.notifications.arrange import Hook, verified
from tests.notifications.push_service import Browser
from tests.notifications.receiver import STALL, Receiver
from tests.support.client import Client, connect
from tests.support.patience import PATIENCE_SECONDS
from tests.support.play import new_game, new_scorecard, simple_move
from tests.support.seeds import SEED
from tests.support.server import Server, eventually

LOOPBACK = {"YANIV_WEBHOOK_NETWORKS": "127.0.0.1"}
HURRIED = {"DJANGO_SETTINGS_MODULE": "tests.notifications.hurried"}
GAMES, TURNS = 200, 3
ROUND = {"caller": 0, "hand_totals": [1, 2, 3]}


def test_a_stalled_receiver_delays_nobody_else_and_its_backlog_survives_a_kill(
    tmp_path, database_url
):
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, database_url, **LOOPBACK))
        stalled, healthy = stack.enter_context(Receiver()), stack.enter_context(Receiver())
        ana = stack.enter_context(connect(server.url)).guest("Ana")
        stalled.status = STALL
        slow, quick = Hook(ana, stalled), Hook(ana, healthy)
        path, _view = new_scorecard(ana)
        for _ in range(12):
            ana.post(f"{path}/rounds", ROUND)

        eventually(lambda: len(quick.posts) == 12)
        assert not any(each["attempts"] for each in slow.deliveries), "no stall has ended yet"

        server.kill()
        stalled.status = 200
        server.start()
        eventually(lambda: sum(each["state"] == "delivered" for each in slow.deliveries) >= 4)


@pytest.mark.large
@pytest.mark.postgres
def test_all_servers_push_with_one_key_and_spare_whoever_is_looking(tmp_path, database_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path, database_url, **LOOPBACK)) for _ in "ab"]
        here, there = (stack.enter_context(connect(each.url)) for each in servers)
        service, ana, ben = stack.enter_context(Receiver()), here.guest("Ana"), here.guest("Ben")
        key, browsers = here.get("/push/key")["key"], [Browser(service.url) for _ in "ab"]
        assert there.get("/push/key")["key"] == key
        for user, browser in zip((ana, ben), browsers, strict=True):
            user.post("/me/push-subscriptions", browser.subscription)
        path, _view = new_game(ana, ben, start=False)

        with Client(there.http, ana.token).stream(f"{path}/stream") as frames:
            next(frames)
            eventually(lambda: ben.get(path)["players"][0]["connected"])
            ana.post(f"{path}/start")
            eventually(lambda: browsers[1].messages(service, key))

            assert browsers[0].messages(service, key) == []


class Flaky(Receiver):
    """It fails or stalls at random, at most twice for each turn."""

    def __init__(self):
        super().__init__()
        self.secrets, self.accepted = {}, Queue()
        self.ids, self.answers = defaultdict(list), Counter()

    def answer(self, posted):
        data = verified(posted, self.secrets[posted.path])["data"]
        tries = self.ids[turn := (data["external_id"], data["version"])]
        tries.append(posted.headers["webhook-id"])
        dice = random.Random(f"{SEED} {turn} {len(tries)}")
        status = dice.choices([200, 500, STALL], [70, 22, 8])[0] if len(tries) < 3 else 200
        self.answers[status] += 1
        if status == 200:
            self.accepted.put((posted.path, data))
        return status


@pytest.mark.postgres
@pytest.mark.parametrize(
    "pace", [pytest.param(HURRIED, id="hurried"), pytest.param({}, marks=pytest.mark.large)]
)
def test_every_turn_of_200_games_arrives_though_a_server_is_killed(tmp_path, database_url, pace):
    """Nobody moves until told to, so one lost delivery would leave its game short of turns."""
    with ExitStack() as stack:
        receiver = stack.enter_context(Flaky())
        doomed, survivor = (
            stack.enter_context(Server(tmp_path, database_url, **LOOPBACK, **pace)) for _ in "ab"
        )
        apis = [stack.enter_context(connect(each.url)) for each in (survivor, doomed)]
        hooks = [Hook(apis[0].guest(f"Player {n}"), receiver, "your_turn") for n in range(10)]
        receiver.secrets = {hook.name: hook.secret for hook in hooks}
        tokens = {hook.name: hook.owner.token for hook in hooks}
        for game in range(GAMES):
            host = Client(apis[game % 2].http, hooks[game % 10].owner.token)
            rules = {"yaniv_max": 0, "jokers": 0, "hand_size": 7}
            new_game(host, bots=["weak"], rules=rules, external_id=game)

        told = defaultdict(set)
        while (count := sum(map(len, told.values()))) < GAMES * TURNS:
            if count == GAMES and len(apis) == 2:
                doomed.kill()
                apis.pop()
            name, data = receiver.accepted.get(timeout=PATIENCE_SECONDS)
            turns, path = told[data["external_id"]], f"/games/{data['id']}"
            if data["version"] not in turns and len(turns) + 1 < TURNS:
                player = Client(apis[count % len(apis)].http, tokens[name])
                route, move = simple_move(player.get(path)["legal"])
                player.post(f"{path}/{route}", move | {"version": data["version"]})
            turns.add(data["version"])

        assert [len(turns) for turns in told.values()] == [TURNS] * GAMES
        assert all(len(set(ids)) == 1 for ids in receiver.ids.values())
        assert min(receiver.answers[500], receiver.answers[STALL]) > 20
        assert all(hook.view["enabled"] for hook in hooks)
        assert " ERROR " not in survivor.log.read_text()
