"""The strong bot's move, with reasons. Each reason is checked against the position first."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from games.bots.hints.aiming import aim_of
from games.bots.hints.calling import call_reasons
from games.bots.hints.comparing import turn_contrasts
from games.bots.hints.reasons import Reason
from games.bots.hints.thumb import plain_alternative
from games.bots.hints.turning import turn_reasons
from games.bots.position import Position
from games.bots.strong import think
from games.bots.verdict import PricedMove, verdict_of
from games.engine import Move, Turn

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice

__all__ = ["Hint", "Reason", "hint", "why_better"]


class Hint(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]
    # The chance that a call now is caught. None when the hand is too high to call.
    assaf_chance: float | None
    # Every legal move, best first.
    moves: tuple[PricedMove, ...] = ()


def hint(position: Position, names: Sequence[str], choice: "Choice | None" = None) -> Hint:
    """`names` go by seat. `choice` saves thinking again."""
    choice = choice or think(position)
    move, verdict = choice.move, verdict_of(position, choice)
    reasons = list(call_reasons(position, choice, move, names)) if position.legal.yaniv else []
    if isinstance(move, Turn):
        reasons += turn_reasons(position, move, names, aim_of(position, move))
        reasons += plain_alternative(position, move, verdict)
    return Hint(move, tuple(reasons), verdict.assaf_chance, verdict.moves)


def why_better(
    position: Position,
    better: Move,
    worse: Move,
    names: Sequence[str],
    choice: "Choice | None" = None,
) -> tuple[Reason, ...]:
    """At least one fact that speaks for `better`, of two legal moves that `judge` ranks so."""
    if isinstance(better, Turn) and isinstance(worse, Turn):
        return tuple(turn_contrasts(position, better, worse, names))
    return tuple(call_reasons(position, choice or think(position), better, names))
