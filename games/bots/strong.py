"""The strong bot. Its judgement needs NumPy, which loads only when it first has to think."""

from random import Random
from typing import TYPE_CHECKING

from games.bots.position import Position
from games.engine import Move, deal, view_of
from scoring.rules import Rules

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice


def strong(position: Position) -> Move:
    """Makes the move that its networks expect to do most for its chance of winning the match."""
    return think(position).move


def think(position: Position) -> "Choice":
    from games.bots.judgement.choice import choose

    return choose(position)


def warm_up() -> None:
    """Load NumPy and the networks now, so that the first decision is as quick as the rest."""
    state = deal(Rules(), decks=1, seats=2, seats_in=(0, 1), starter=0, rng=Random(0))
    think(Position(view_of(state, 0), totals=(0, 0), successful_calls=(0, 0)))
