"""The same cards on every run, in this process and in any server that it starts.

A game is known by its test's name, and by how many games that test dealt before it. One file tells
every process both: pytest adds a heading as each test begins, and whoever first deals a game adds
its id. So nothing depends on which tests ran earlier, or on which game a server moves in first.
"""

import os
from functools import cache
from pathlib import Path
from random import Random

from games.engine.cards import CARDS, without
from tests.support.seeds import dice_for

LOG_VARIABLE = "YANIV_TEST_DEALS"
HEADING, STACKED = "\n# ", "= "


class Stacked(Random):
    """Seat 0 starts, and the cards come as written. A question mark is any card."""

    def __init__(self, written, dice):
        self.dealt, self.stock = (part.split() for part in written.split("/"))
        self.dice = dice

    def randrange(self, _players):
        return 0

    def shuffle(self, cards):
        self.dice.shuffle(cards)
        rest = list(without(cards, (CARDS[c] for c in self.dealt + self.stock if c != "?")))
        dealt = [rest.pop() if code == "?" else CARDS[code] for code in self.dealt]
        # The engine deals from the end, and draws from the start.
        cards[:] = [*map(CARDS.get, self.stock), *rest, *reversed(dealt)]


def begin(name):
    _add(f"{HEADING}{name}")


def stack(*hands, discard, stock=""):
    """The first deal of the next game. Unlike cards that are swapped later, it is in the replay."""
    _add(f"\n{STACKED}{' '.join([*hands, discard])}/{stock}")


def seat_0_starts():
    """In the next game. So no bot moves, or even wins, before the test is ready."""
    stack(discard="?")


def shuffler_for(table):
    game, lines = table.match.game, _lines_before(str(table.id))
    turns = len(game.round.turns) if game.round_number else 0
    dice = dice_for(f"{lines[0]} {len(lines)} {game.round_number} {turns}")
    if lines[-1].startswith(STACKED) and not game.round_number:
        return Stacked(lines[-1].removeprefix(STACKED), dice)
    return dice


@cache
def _lines_before(game_id):
    """From its test's name on."""
    if game_id not in _log().read_text(encoding="utf-8"):
        _add(f"\n{game_id}")
    before = _log().read_text(encoding="utf-8").partition(f"\n{game_id}")[0]
    return before.rpartition(HEADING)[2].split("\n")


def _add(text):
    with _log().open("a", encoding="utf-8") as log:
        log.write(text)


def _log():
    return Path(os.environ[LOG_VARIABLE])
