"""A move as a few small actions: each card thrown, in the order that they lie, and then the draw.

One action for each whole turn would take thousands, to cover every order of every discard.
"""

from contextlib import suppress
from operator import index
from typing import SupportsIndex

from games.bots import Position
from games.engine import CARDS, STOCK, Cards, Move, Turn, Yaniv, without
from games.engine.discards import invites_slap
from scoring.rules import Rules

CARD_SLOTS = max(CARDS.values()) + 1
# To each of the first two, add a card.
THROW, TAKE = 0, CARD_SLOTS
DRAW, DRAW_AND_KEEP, YANIV = range(2 * CARD_SLOTS, 2 * CARD_SLOTS + 3)
ACTION_COUNT = YANIV + 1


class Draft:
    """The move that a seat is putting together."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.thrown: Cards = ()
        self.actions = self._open_actions()

    def add(self, action: SupportsIndex) -> Move | None:
        """The move, once it is whole."""
        if (chosen := index(action)) not in self.actions:
            raise ValueError(f"Action {chosen} is masked. These are open: {sorted(self.actions)}.")
        if chosen == YANIV:
            return Yaniv()
        if chosen >= DRAW:
            return Turn(self.thrown, STOCK, slapdown=chosen == DRAW)
        if chosen >= TAKE:
            return Turn(self.thrown, chosen - TAKE)
        self.thrown += (chosen - THROW,)
        self.actions = self._open_actions()
        return None

    def _open_actions(self) -> set[int]:
        view, thrown = self.position.view, self.thrown
        if view.legal is None:
            return set()
        if not thrown:
            return {THROW + card for card in view.hand} | ({YANIV} if view.legal.yaniv else set())
        actions: set[int] = set()
        for discard in view.legal.discards:
            with suppress(ValueError):
                rest = without(discard, thrown)
                actions.update([THROW + card for card in rest] or self._draws())
        return actions

    def _draws(self) -> list[int]:
        takes = [TAKE + card for card in self.position.legal.takeable_with(self.thrown)]
        return [*takes, DRAW] + [DRAW_AND_KEEP] * invites_slap(
            self.thrown, self.position.view.rules
        )


def actions_of(move: Move, rules: Rules) -> list[int]:
    """The actions that make a move, for learning from another player's."""
    if isinstance(move, Yaniv):
        return [YANIV]
    throws = [THROW + card for card in move.discard]
    if move.draw != STOCK:
        return [*throws, TAKE + move.draw]
    declines = not move.slapdown and invites_slap(move.discard, rules)
    return [*throws, DRAW_AND_KEEP if declines else DRAW]
