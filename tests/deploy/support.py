"""The deployment page's own files, and a match of each kind to carry between databases."""

import re

import psutil

from tests.support.play import make_move, new_game, new_scorecard
from tests.support.server import ROOT

PAGE = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
PASSWORD = "three low cards"
CARD = r"\b(?:(?:[2-9AJQK]|10)[CDHS]|JK)\b"


def documented(language, containing=""):
    blocks = re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)
    (block,) = (each for each in blocks if containing in each)
    return block


def documented_settings(folder, database_url=""):
    settings = dict(line.split("=", 1) for line in documented("ini").splitlines())
    return settings | {"YANIV_DATA_DIR": str(folder), "DATABASE_URL": database_url}


def refusal(server, *arguments):
    """Run a command that must fail, and return the one line in which it says why."""
    done = server.run(*arguments, timeout=120)
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    (line,) = done.stderr.splitlines()
    return line


def family(server):
    parent = psutil.Process(server.process.pid)
    return [parent, *parent.children(recursive=True)]


def all_gone(processes):
    def is_gone(process):
        try:
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return all(map(is_gone, processes))


def move_once(path, *players):
    """Whoever is on turn moves. `players` are in seat order."""
    return make_move(players[players[0].get(path)["turn_seat"]], path)


def until(frames, event):
    return next(frame["data"] for frame in frames if frame.get("event") == event)


def evening_of_play(api):
    """An account and a guest, with a scorecard and a game in mid-round."""
    ana = api.signed_in(api.post("/auth/register", {"username": "ana", "password": PASSWORD}))
    ben = api.guest("ベン 🃏")
    scorecard, _view = new_scorecard(ana, ("Ana", "בן"), [(0, [4, 20]), (1, [3, 5])])
    game, _view = new_game(ana, ben)
    move_once(game, ana, ben)
    return ana, ben, scorecard, game
