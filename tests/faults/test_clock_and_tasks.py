"""The time of day jumps, or a background task raises, inside a real server."""

from datetime import UTC, datetime

import pytest

from tests.faults.sabotage import SETTINGS
from tests.support.play import make_move, new_game
from tests.support.postgres import empty_database
from tests.support.server import Server, eventually

HOUR = 3600
# Less than a jump, and longer than any test.
WAIT = 1200


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with empty_database() as url, Server(tmp_path_factory.mktemp("s"), url, **SETTINGS) as running:
        yield running


def move_clock(live, server, seconds):
    """Returns how wrong the server's time now is. A restart keeps it so."""
    offset = int(server.env.get("CLOCK_OFFSET", 0)) + seconds
    server.env["CLOCK_OFFSET"] = str(offset)
    live.get("/rules", headers={"Set-Clock": str(offset)})
    return offset


def waiting_for_a_bot(ana):
    path, _view = new_game(ana, bots=["normal"], bot_delay_ms=700)
    while True:
        view = make_move(ana, path, eventually(lambda: (v := ana.get(path))["legal"] and v))
        if not view["legal"]:
            return path


def seconds_until(moment, offset):
    return (datetime.fromisoformat(moment) - datetime.now(UTC)).total_seconds() - offset


def test_games_go_on_when_the_clock_is_set_back(server, live):
    ana, ben = live.guest("Ana"), live.guest("Ben")
    timed, _view = new_game(ana, ben, turn_seconds=WAIT)
    with_bot = waiting_for_a_bot(ana)

    offset = move_clock(live, server, -HOUR)

    eventually(lambda: ana.get(with_bot)["legal"])
    eventually(lambda: 0 < seconds_until(ana.get(timed)["deadline"], offset) <= WAIT)


def test_nobody_loses_a_turn_when_the_clock_is_set_forward(server, live):
    ana = live.guest("Ana")
    timed, before = new_game(ana, live.guest("Ben"), turn_seconds=WAIT)
    with_bot = waiting_for_a_bot(ana)

    offset = move_clock(live, server, HOUR)

    eventually(lambda: 0 < seconds_until(ana.get(timed)["deadline"], offset) <= WAIT)
    eventually(lambda: ana.get(with_bot)["legal"])
    assert ana.get(timed)["round_turns"] == before["round_turns"] == []


def test_bots_go_on_when_the_clock_was_set_back_while_the_server_was_down(server, live):
    ana = live.guest("Ana")
    path = waiting_for_a_bot(ana)
    server.kill()

    server.env["CLOCK_OFFSET"] = str(int(server.env.get("CLOCK_OFFSET", 0)) - HOUR)
    server.start()

    eventually(lambda: ana.get(path)["legal"])


@pytest.mark.any_database
def test_a_task_that_raises_is_logged_and_restarted_and_health_fails_meanwhile(server, live):
    ana = live.guest("Ana")
    live.get("/rules", headers={"Break-Task": "yes"})
    eventually(lambda: server.log.read_text().count("The background task 'clock' failed") > 1)

    refusal = eventually(lambda: (health := live.send("GET", "/health")).is_error and health)
    assert (refusal.status_code, "clock" in refusal.json()["detail"]) == (503, True)
    assert "RuntimeError" in server.log.read_text()

    live.get("/rules", headers={"Break-Task": "no"})
    path = waiting_for_a_bot(ana)
    eventually(lambda: ana.get(path)["legal"])
    eventually(server.is_up)
