"""Find a bot by its name, and keep a stranger's mistakes from being taken for the arena's."""

import sys
from collections.abc import Collection
from contextlib import redirect_stdout
from functools import partial
from numbers import Integral
from pkgutil import resolve_name
from traceback import format_exc

from games.bots import LEVELS, Bot, Position
from games.bots.released import released
from games.bots.sparring import cautious, hoarder, late, lookahead
from games.engine import CARDS, STOCK, Move, Turn, Yaniv

SPARRING: dict[str, Bot] = {
    "cautious": cautious,
    "late": late,
    "hoarder": hoarder,
    "lookahead": lookahead,
    "released": released,
}
NAMED_BOTS = LEVELS | SPARRING


class BadEntry(ValueError):
    """A bot that cannot be found, or that does not play by the rules."""


def find_bot(name: str) -> Bot:
    """One of `NAMED_BOTS`, or anyone's own as `module:name`."""
    if name in NAMED_BOTS:
        return NAMED_BOTS[name]
    if ":" not in name:
        raise BadEntry(f"There is no bot {name!r}: use {', '.join(NAMED_BOTS)} or module:name.")
    module, _, function = name.rpartition(":")
    if module.endswith(".py"):
        raise BadEntry(f"Name a module, not a file: {module.removesuffix('.py')}:{function}.")
    try:
        with redirect_stdout(sys.stderr):
            bot: Bot = resolve_name(name)
    except Exception as error:
        raise BadEntry(f"Cannot load {name}: {error}") from error
    if not callable(bot):
        raise BadEntry(f"{name} is not a function from a position to a move.")
    return partial(_ask_own_bot, name, bot)


def _ask_own_bot(name: str, bot: Bot, position: Position) -> Move:
    try:
        # What it prints must not end up in the report.
        with redirect_stdout(sys.stderr):
            move = bot(position)
    except Exception as error:
        raise BadEntry(f"{name} failed:\n{format_exc().rstrip()}") from error
    if isinstance(move, Yaniv):
        return move
    if not isinstance(move, Turn):
        raise BadEntry(f"{name} returned {move!r}, not a Turn(discard, draw) or a Yaniv().")
    if not isinstance(move.discard, Collection) or not all(map(_is_card, move.discard)):
        raise BadEntry(f"{name} discarded {move.discard!r}, not a tuple of cards from view.hand.")
    if move.draw != STOCK and not _is_card(move.draw):
        raise BadEntry(f"{name} drew {move.draw!r}, not one of legal.draws.")
    return move


def _is_card(card: object) -> bool:
    return isinstance(card, Integral) and card in CARDS.values()
