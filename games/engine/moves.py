"""What a player can do, and the events that come of it."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import Card, Cards, Draw


class Turn(NamedTuple):
    """Discard, then draw. `slapdown` says whether to slap if the chance comes."""

    discard: Cards
    draw: Draw
    slapdown: bool = True


@dataclass(frozen=True, slots=True)
class Yaniv:
    """The call that ends a round."""


Move = Turn | Yaniv


class PublicTurn(NamedTuple):
    """A turn as everyone saw it. A slapped card lies after `discard`, and is not part of it."""

    seat: int
    discard: Cards
    draw: Draw
    slapped: Card | None = None
    reshuffled: bool = False


class TurnPlayed(NamedTuple):
    turn: PublicTurn
    # Secret, if it came from the stock and was not slapped.
    drawn: Card


class StockReshuffled(NamedTuple):
    # Secret until the game is over. The top card is first.
    stock: Cards


class SeatResigned(NamedTuple):
    seat: int


class RoundEnded(NamedTuple):
    """By seat, with None for a seat that is out. At the turn limit there is no caller."""

    caller: int | None
    hands: tuple[Cards | None, ...]
    hand_totals: tuple[int | None, ...]


Event = TurnPlayed | StockReshuffled | SeatResigned | RoundEnded
