"""The programs in openapi/, run as their users would run them."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import pytest

from tests.support.client import connect
from tests.support.deals import seat_0_starts
from tests.support.node import needs_node
from tests.support.patience import PATIENCE_SECONDS
from tests.support.play import new_game
from tests.support.server import ROOT, Server, eventually

PYTHON = [sys.executable, "-S", "-u", ROOT / "openapi/play.py"]  # -S: with no installed packages.
NODE = ["node", ROOT / "openapi/bot.mjs"]
TSX = ROOT / "node_modules/.bin/tsx"
TYPESCRIPT = [TSX, ROOT / "openapi/client.ts"]
QUICK = {"limit": 30, "yaniv_max": 12}
needs_tsx = pytest.mark.skipif(not TSX.exists(), reason="`make node_modules` has not been run")


@contextmanager
def running(program, server, *arguments):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*program, "--url", server.url, *arguments]
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def output(process, typed=""):
    printed, errors = process.communicate(typed, timeout=300)
    assert process.returncode == 0, errors
    return printed


@pytest.mark.any_database
def test_the_terminal_client_plays_a_whole_match_against_three_bots(server, live):
    ana = live.guest("Ana")

    with running(PYTHON, server, "--auto", "--token", ana.token) as client:
        printed = output(client)

    [match] = ana.get("/matches")["results"]
    assert (match["status"], match["rules"]["limit"]) == ("finished", 100)
    assert [player["bot"] for player in match["players"]] == [None, "normal", "normal", "normal"]
    assert len(re.findall(r"^Round \d+$", printed, re.MULTILINE)) == match["round_count"]
    winners = " and ".join(match["players"][seat]["name"] for seat in match["winners"])
    assert printed.endswith(f"Won by {winners}\n")


@pytest.mark.any_database
def test_a_person_can_make_mistakes_ask_for_a_hint_move_and_quit(server, live):
    ana = live.guest("Ana")
    rules = {"yaniv_max": 0}
    path, view = new_game(ana, bots=["normal"], rules=rules)
    view = eventually(lambda: (latest := ana.get(path))["legal"] and latest)
    card, draw = view["you"]["hand"][-1], view["legal"]["draws"][-1]
    hint = ana.get(f"{path}/hint")["reasons"][0]["text"]

    with running(PYTHON, server, "--token", ana.token, "--join", view["codes"]["player"]) as client:
        printed = output(client, f"eleven\nyaniv\nhint\n{card.lower()} take {draw}\nquit\n")

    assert f"Your hand: {' '.join(view['you']['hand'])}" in printed
    for words in ("not a card", "calling Yaniv needs", hint, f"Ana discards {card}, takes {draw}"):
        assert words in printed
    assert ana.get(path)["players"][0]["out_reason"] == "left"


@pytest.mark.any_database
@needs_node
def test_the_node_bot_plays_its_own_table(server, live):
    ana = live.guest("Ana")

    with running(NODE, server, "--token", ana.token, "--limit", "20") as bot:
        printed = output(bot)

    [game] = ana.get("/games", status="finished")["results"]
    assert printed.endswith(f"Won by seat {' and '.join(map(str, game['winners']))}\n")


@needs_tsx
@pytest.mark.any_database
def test_the_typescript_client_plays_a_whole_match(server, live):
    ana = live.guest("Ana")

    with running(TYPESCRIPT, server, "--token", ana.token, "--limit", "30") as client:
        printed = output(client)

    [game] = ana.get("/games", status="finished")["results"]
    totals = " ".join(str(player["total"]) for player in game["players"])
    winners = " and ".join(map(str, game["winners"]))
    assert printed.endswith(f"Round {game['round_number']}: {totals}\nWon by seat {winners}\n")


@needs_tsx
@pytest.mark.any_database
def test_the_typescript_client_ends_with_the_servers_reason(server):
    with running(TYPESCRIPT, server, "--limit", "0") as client:
        _printed, errors = client.communicate(timeout=PATIENCE_SECONDS)

    assert client.returncode == 1
    assert errors.startswith("rules/limit: ")


@pytest.mark.large
@needs_node
def test_the_two_play_each_other_through_a_restart_of_the_server(tmp_path):
    with Server(tmp_path) as server, connect(server.url) as live:
        host = live.guest("Ana")
        path, view = new_game(host, start=False, rules=QUICK)
        join = ("--join", view["codes"]["player"])
        with (
            running(NODE, server, *join) as bot,
            running(PYTHON, server, *join, "--auto") as client,
        ):
            eventually(lambda: len(host.get(path)["players"]) == 3)
            host.post(f"{path}/start")
            # Nobody can finish while the game waits for the host.
            eventually(lambda: host.get(path)["legal"])
            server.stop()
            server.start()
            host.post(f"{path}/resign")
            told, printed = output(bot), output(client)

        rounds = [str(number) for number in range(1, host.get(path)["round_number"] + 1)]
    assert re.findall(r"^Round (\d+):", told, re.MULTILINE) == rounds
    assert re.findall(r"^Round (\d+)$", printed, re.MULTILINE) == rounds
    assert "Ana has left." in printed


@pytest.mark.any_database
@pytest.mark.parametrize("program", [PYTHON, pytest.param(NODE, marks=needs_node)])
def test_a_refusal_ends_either_with_the_servers_reason(server, program):
    with running(program, server, "--join", "00000000") as process:
        _printed, errors = process.communicate(timeout=PATIENCE_SECONDS)

    assert process.returncode == 1
    assert errors == "No match has this code. Check it, or ask for a new one.\n"


def bot_account(live):
    """Its username, its owner's client, and a token that can only play."""
    account = {"username": uuid4().hex[:20], "password": "three low cards"}
    owner = live.signed_in(live.post("/auth/register", account))
    token = owner.post("/me/tokens", {"name": "Bot", "scopes": ["play"]})["token"]
    return account["username"], owner, token


def invite_to_table(host, username, **options):
    """The host has no seat. One of the server's bots has the other, and it deals once full."""
    table = {"seated": False, "seats": 2, "bots": ["normal"], "bot_delay_ms": 0} | options
    path = f"/games/{host.post('/games', table)['id']}"
    host.post(f"{path}/invitations", {"username": username})
    return path


@pytest.mark.any_database
@needs_node
def test_a_restarted_bot_takes_up_its_turn_its_seat_its_rematch_and_its_invitations(server, live):
    username, owner, token = bot_account(live)
    host = live.guest("Ana")
    seat_0_starts()
    on_turn, _view = new_game(owner, bots=["weak"], rules=QUICK)
    over, _view = new_game(host, owner)
    host.post(f"{over}/resign")
    rematch = f"/games/{host.post(f'{over}/rematch')['id']}"
    given_away, _view = new_game(owner, host, bot_delay_ms=10_000)
    owner.post(f"{given_away}/players/0/autoplay")
    invited = invite_to_table(host, username, rules=QUICK)

    with running(NODE, server, "--token", token, "--stay") as bot:
        assert bot.stdout.readline() == "Connected, with 3 open games\n"
        eventually(lambda: host.get(rematch)["players"][1]["present"])
        eventually(lambda: not host.get(given_away)["players"][0]["autoplay"])
        later = invite_to_table(host, username, rules=QUICK)
        for path in (on_turn, invited, later):
            eventually(lambda path=path: owner.send("GET", path).json().get("winners"))
        [listed] = (each for each in owner.get("/me/tokens")["results"] if each["name"])
        owner.delete(f"/me/tokens/{listed['id']}")
        _printed, errors = bot.communicate(timeout=PATIENCE_SECONDS)

    assert (bot.returncode, errors) == (1, "This token is not valid. Sign in again.\n")


@pytest.mark.large
@pytest.mark.postgres
@needs_node
def test_the_bot_finishes_many_games_at_once_though_its_server_is_killed(tmp_path, database_url):
    """BOT_GAMES=100 is the full size."""
    games = int(os.environ.get("BOT_GAMES", "8"))
    with (
        Server(tmp_path, database_url) as doomed,
        Server(tmp_path, database_url) as survivor,
        connect(survivor.url) as live,
    ):
        username, owner, token = bot_account(live)
        host = live.guest("Organiser")
        rules = {"ending": "open", "max_rounds": 2, "yaniv_max": 15}
        paths = [invite_to_table(host, username, rules=rules, seats=3) for _ in range(games)]
        with running(NODE, doomed, "--url", survivor.url, "--token", token, "--stay") as bot:
            eventually(lambda: not owner.get("/me/invitations")["results"])
            with ThreadPoolExecutor(8) as pool:
                list(pool.map(lambda path: host.post(f"{path}/start"), paths[1:]))
            told = [bot.stdout.readline() for _ in range(1 + games // 2)]
            doomed.kill()
            host.post(f"{paths[0]}/start")  # However quick the others were, the bot must go on.
            while sum("Won by" in line for line in told) < games:
                told.append(bot.stdout.readline())
                assert told[-1], bot.stderr.read()
            bot.kill()
            assert bot.stderr.read() == ""

        assert sum(line.startswith("Connected") for line in told) == 2
        for path in paths:
            view, events = owner.get(path), owner.get(f"{path}/events")["events"]
            moves = [event["data"] for event in events if "played_by" in event["data"]]
            own = (move for move in moves if move.get("seat") == view["your_seat"])
            assert {move["played_by"] for move in own} == {"player"}
            lines = [line.split()[1:3] for line in told if line.startswith(view["id"])]
            assert lines == [["Round", "1:"], ["Round", "2:"], ["Won", "by"]]
