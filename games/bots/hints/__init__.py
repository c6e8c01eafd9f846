"""The strong bot's move, with reasons. Each reason is checked against the position first."""

from collections.abc import Sequence
from typing import NamedTuple

from games.bots.hints.aiming import aim_of
from games.bots.hints.calling import call_reasons
from games.bots.hints.reasons import Reason
from games.bots.hints.turning import turn_reasons
from games.bots.position import Position
from games.bots.strong import think
from games.engine import Move, Turn

__all__ = ["Hint", "Reason", "hint"]


class Hint(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]
    # The chance that a call now is caught. None when the hand is too high to call.
    assaf_chance: float | None


def hint(position: Position, names: Sequence[str]) -> Hint:
    """`names` go by seat."""
    choice = think(position)
    reasons: list[Reason] = []
    chance = None
    if position.legal.yaniv:
        chance = choice.assaf_chance(position.view.hand_total)
        reasons += call_reasons(position, choice, names)
    if isinstance(choice.move, Turn):
        reasons += turn_reasons(position, choice.move, names, aim_of(position, choice.move))
    return Hint(choice.move, tuple(reasons), chance)
