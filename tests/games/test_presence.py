"""Who has a game open, as real servers tell it."""

from contextlib import ExitStack
from uuid import uuid4

import pytest
from django.db.models import F

from games.clock.pulse import GONE_AFTER, Pulse
from games.models import ServerProcess
from games.services.presence import presence
from tests.support.client import Client, connect
from tests.support.play import new_game
from tests.support.server import Server, eventually


def connected(client, path):
    return [player["name"] for player in client.get(path)["players"] if player["connected"]]


def test_a_seat_is_connected_while_its_player_follows_that_game(live):
    ana, ben, cy, robin = map(live.guest, ("Ana", "Ben", "Cy", "Robin"))
    robin.patch("/me", {"is_bot": True})
    path, view = new_game(ana, ben, cy, robin, bots=["weak"], start=False)
    elsewhere, _view = new_game(cy, start=False)
    assert connected(ana, path) == ["Weak bot"]

    with ExitStack() as stack:
        streams = [(cy, "/me"), (cy, elsewhere), (ben, path), (robin, "/me")]
        frames = [stack.enter_context(who.stream(f"{what}/stream")) for who, what in streams]
        assert all(map(next, frames))
        assert "Ben" in connected(ana, path)
        eventually(lambda: connected(ana, path) == ["Weak bot", "Ben", "Robin"])

    eventually(lambda: connected(ana, path) == ["Weak bot"])
    assert ana.get(path)["version"] == ben.get(path)["version"] == view["version"]


@pytest.mark.postgres
def test_every_server_knows(tmp_path, database_url):
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(tmp_path, database_url)) for _ in range(2)]
        here, there = (stack.enter_context(connect(each.url)) for each in servers)
        ana, ben = here.guest("Ana"), here.guest("Ben")
        path, _view = new_game(ana, ben)

        with Client(there.http, ben.token).stream(f"{path}/stream") as frames:
            next(frames)
            eventually(lambda: connected(ana, path) == ["Ben"])

        eventually(lambda: connected(ana, path) == [])


def test_those_on_a_server_that_has_died_are_forgotten_in_time(db):
    game, user, survivor = uuid4(), uuid4(), Pulse()
    Pulse().beat(frozenset([game.bytes + user.bytes]))
    survivor.beat(frozenset())
    assert presence.is_connected(game, user)

    ServerProcess.objects.update(seen_at=F("seen_at") - GONE_AFTER)
    survivor.beat(frozenset())

    assert not presence.is_connected(game, user)
