"""Play a round again from its deal and its events."""

from collections.abc import Sequence

from games.engine.cards import Card
from games.engine.moves import (
    Event,
    RoundEnded,
    SeatResigned,
    StockReshuffled,
    Turn,
    TurnPlayed,
    Yaniv,
)
from games.engine.play import play, resign
from games.engine.state import RoundState


class _RecordedShuffles:
    def __init__(self, events: Sequence[Event]) -> None:
        self.stocks = (event.stock for event in events if isinstance(event, StockReshuffled))

    def shuffle(self, cards: list[Card], /) -> None:
        cards[:] = next(self.stocks)


def replay(dealt: RoundState, events: Sequence[Event]) -> RoundState:
    state, shuffles = dealt, _RecordedShuffles(events)
    for event in events:
        match event:
            case TurnPlayed(turn):
                move = Turn(turn.discard, turn.draw, slapdown=turn.slapped is not None)
                state, _ = play(state, turn.seat, move, shuffles)
            case SeatResigned(seat):
                state, _ = resign(state, seat)
            case RoundEnded(caller) if caller is not None:
                state, _ = play(state, caller, Yaniv(), shuffles)
    return state
