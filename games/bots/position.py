"""All that a bot is told, and the shape of a bot."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from games.engine import STOCK, Cards, Legal, Move, Turn, View, full_deck, hand_total, without
from games.engine.state import TURNS_PER_PLAYER
from scoring.rules import Sheet

# In turns for each player. The engine ends a round at 50.
LONG_ROUND = 20


class _Fields(NamedTuple):
    view: View
    totals: tuple[int, ...]
    successful_calls: tuple[int, ...]


class Position(_Fields):
    """The view of the seat whose turn it is, and the match so far, by seat."""

    # Before this one. It is not in the tuple, which programs unpack into three names.
    rounds_played = 0

    def __new__(
        cls,
        view: View,
        totals: tuple[int, ...],
        successful_calls: tuple[int, ...],
        rounds_played: int = 0,
    ) -> Self:
        position = tuple.__new__(cls, (view, totals, successful_calls))
        position.rounds_played = rounds_played
        return position

    def _replace(self, **changes: Any) -> Self:
        return type(self)(**{**self._asdict(), "rounds_played": self.rounds_played, **changes})

    @classmethod
    def of(cls, view: View, sheet: Sheet) -> Self:
        totals = tuple(standing.total for standing in sheet.standings)
        calls = tuple(standing.tally.successful_calls for standing in sheet.standings)
        return cls(view, totals, calls, len(sheet.rounds))

    @property
    def seat(self) -> int:
        if self.view.seat is None:
            raise ValueError("A spectator has no seat.")
        return self.view.seat

    @property
    def legal(self) -> Legal:
        if (legal := self.view.legal) is None:
            raise ValueError("It is not this seat's turn.")
        return legal

    @property
    def rivals(self) -> list[int]:
        """The other seats that are in, starting with the one that plays next."""
        place = self.view.seats_in.index(self.seat)
        return [*self.view.seats_in[place + 1 :], *self.view.seats_in[:place]]

    @property
    def highest_catch(self) -> int:
        """The highest hand that would catch a call now."""
        return self.view.rules.highest_catch(self.view.hand_total)

    @property
    def stock_may_run_out(self) -> bool:
        """And so end the round before this seat's next turn."""
        view = self.view
        return view.rules.empty_stock == "end_round" and view.stock_count <= len(view.seats_in)

    @property
    def has_next_turn(self) -> bool:
        """Unless someone calls: whether the stock and the limit on turns leave room for one."""
        most = (TURNS_PER_PLAYER - 1) * len(self.view.seats_in)
        return len(self.view.turns) < most and not self.stock_may_run_out

    def ends_round(self, turn: Turn) -> bool:
        """By taking the last card of the stock."""
        return turn.draw == STOCK and self.view.stock_count == 1 and self.stock_may_run_out

    def hidden_count(self, seat: int) -> int:
        return self.view.card_counts[seat] - len(self.view.known_cards[seat])

    @property
    def unseen(self) -> Cards:
        """The cards that may be in the stock or hidden in a hand."""
        view = self.view
        known = (view.known_cards[seat] for seat in self.rivals)
        seen = sum(known, view.hand + view.discard + view.buried)
        return without(full_deck(view.rules, view.decks), seen)

    @property
    def average_unseen(self) -> float:
        unseen = self.unseen
        return hand_total(unseen, self.view.rules) / len(unseen)

    @property
    def runs_long(self) -> bool:
        """Players who trade the same low cards can do so for ever, until one draws afresh."""
        return len(self.view.turns) >= LONG_ROUND * len(self.view.seats_in)


Bot = Callable[[Position], Move]
