"""A whole match, played a move at a time: the dealing, the scores, and who goes out."""

from copy import copy
from operator import index
from random import Random
from typing import Self, SupportsIndex

from games.bots.position import Position
from games.engine import (
    MAX_SEATS,
    Event,
    Move,
    NotYourTurn,
    RoundEnded,
    RoundState,
    deal,
    decks_for,
    play,
    view_of,
)
from games.engine.state import redeal_unseen
from scoring.rules import MAX_ROUNDS, MIN_PLAYERS, Message, Player, Record, Round, Rules, Sheet
from scoring.rules.scorer import Scorer

Seed = SupportsIndex | str | None


class Match:
    """The same seed and moves always give the same match. `state` is the round, secrets and all."""

    state: RoundState
    totals: tuple[int, ...]

    def __init__(self, players: int, rules: Rules | None = None, seed: Seed = None) -> None:
        if not MIN_PLAYERS <= players <= MAX_SEATS:
            raise ValueError(f"A table seats {MIN_PLAYERS} to {MAX_SEATS} players, not {players}.")
        self.rules = rules or Rules()
        self._decks, self._rng = decks_for(self.rules, players), _lots(seed)
        names = (f"Seat {seat}" for seat in range(players))
        self._scorer = Scorer(Record(self.rules, tuple(map(Player, names))))
        self._note_scores()
        self._deal(self._rng.randrange(players))

    @property
    def seat(self) -> int | None:
        """Whose turn it is. None once the match is over."""
        return self.state.turn_seat

    @property
    def finished(self) -> bool:
        return self.state.turn_seat is None

    @property
    def sheet(self) -> Sheet:
        """The rounds so far, the standings, and at the end the `winners`."""
        return self._scorer.sheet()

    def position(self, seat: int | None = None) -> Position:
        """All that a seat may see: by default, the one whose turn it is."""
        view = view_of(self.state, self.state.turn_seat if seat is None else seat)
        return Position(view, self.totals, self._calls, self._rounds_played)

    def play(self, move: Move) -> tuple[Event, ...]:
        """For the seat whose turn it is. A round that ends is scored, and the next one dealt."""
        if (seat := self.state.turn_seat) is None:
            raise NotYourTurn(Message("The match is over."))
        self.state, events = play(self.state, seat, move, self._rng)
        if isinstance(ended := events[-1], RoundEnded):
            played = Round(ended.caller, ended.hand_totals)
            self._scorer.add(played, stops=self._rounds_played + 1 == MAX_ROUNDS)
            self._note_scores()
            if (starter := self._scorer.next_starter()) is not None:
                self._deal(starter)
        return events

    def copy(self) -> Self:
        """To play on by itself, with the same cards to come."""
        return copy(self)

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _rng=copy(self._rng), _scorer=self._scorer.copy())
        return twin

    def as_guessed_by(self, seat: int, seed: Seed = None) -> Self:
        """A copy for a fair search, with every card that the seat cannot see dealt afresh."""
        twin = self.copy()
        twin._rng = _lots(seed)
        twin.state = redeal_unseen(self.state, seat, twin._rng)
        return twin

    def _note_scores(self) -> None:
        chairs = self._scorer.chairs
        self.totals = tuple([chair.total for chair in chairs])
        self._calls = tuple([chair.tally.successful_calls for chair in chairs])
        self._rounds_played = len(self._scorer.rounds)

    def _deal(self, starter: int) -> None:
        seats, seats_in = len(self.totals), [chair.seat for chair in self._scorer.still_in()]
        self.state = deal(self.rules, self._decks, seats, seats_in, starter, self._rng)


def _lots(seed: Seed) -> Random:
    """`Random` itself refuses NumPy's integers."""
    return Random(seed if seed is None or isinstance(seed, str) else index(seed))
