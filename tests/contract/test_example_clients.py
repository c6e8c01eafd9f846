"""The programs in openapi/, run as their users would run them."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.client import connect
from tests.support.play import new_game
from tests.support.server import ROOT, Server, eventually

PYTHON = [sys.executable, "-S", "-u", ROOT / "openapi/play.py"]  # -S: with no installed packages.
NODE = ["node", ROOT / "openapi/bot.mjs"]
TSX = ROOT / "node_modules/.bin/tsx"
TYPESCRIPT = [TSX, ROOT / "openapi/client.ts"]
QUICK = {"limit": 30, "yaniv_max": 12}
needs_node = pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")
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
def test_the_typescript_client_plays_a_whole_match(server, live):
    ana = live.guest("Ana")

    with running(TYPESCRIPT, server, "--token", ana.token, "--limit", "30") as client:
        printed = output(client)

    [game] = ana.get("/games", status="finished")["results"]
    totals = " ".join(str(player["total"]) for player in game["players"])
    winners = " and ".join(map(str, game["winners"]))
    assert printed.endswith(f"Round {game['round_number']}: {totals}\nWon by seat {winners}\n")


@needs_tsx
def test_the_typescript_client_ends_with_the_servers_reason(server):
    with running(TYPESCRIPT, server, "--limit", "0") as client:
        _printed, errors = client.communicate(timeout=60)

    assert client.returncode == 1
    assert errors.startswith("rules/limit: ")


@needs_node
def test_the_two_play_each_other_through_a_restart_of_the_server(tmp_path, database_url):
    with Server(tmp_path, database_url) as server, connect(server.url) as live:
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
        _printed, errors = process.communicate(timeout=60)

    assert process.returncode == 1
    assert errors == "No match has this code. Check it, or ask for a new one.\n"
