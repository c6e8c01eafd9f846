"""One match between bots."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from time import process_time, thread_time
from typing import NamedTuple

from games.bots import Position, hint
from games.bots.arena.entries import BadEntry, find_bot
from games.engine import (
    IllegalMove,
    Move,
    RoundEnded,
    RoundState,
    deal,
    decks_for,
    format_cards,
    hand_total,
    play,
    view_of,
)
from scoring.rules import MAX_ROUNDS, Player, Record, Round, Rules, Sheet, score


class Contest(NamedTuple):
    entries: tuple[str, ...]
    rules: Rules
    seed: int
    # Also ask for a hint whenever the first entry may call.
    checks_hints: bool = False


@dataclass(slots=True)
class Showing:
    """How one entry did. A shared win is split."""

    wins: float = 0
    calls: int = 0
    caught: int = 0
    decisions: int = 0
    seconds: float = 0
    slowest: float = 0

    def add(self, other: "Showing") -> None:
        self.wins += other.wins
        self.calls += other.calls
        self.caught += other.caught
        self.decisions += other.decisions
        self.seconds += other.seconds
        self.slowest = max(self.slowest, other.slowest)


class Forecast(NamedTuple):
    """A hint's chance of Assaf, and whether a call would in fact have been caught."""

    chance: float
    caught: bool


@dataclass(slots=True)
class MatchResult:
    # By entry.
    showings: list[Showing]
    forecasts: list[Forecast] = field(default_factory=list)
    seconds: float = 0


def play_match(contest: Contest, number: int) -> MatchResult:
    """The same contest and number always give the same match. Each number moves the seats on."""
    started = process_time()
    # For bots that draw lots. The shuffles have a generator of their own.
    random.seed(f"bots {contest.seed} {number}")
    match = _Match(contest, number)
    sheet = match.play()
    for standing, showing in zip(sheet.standings, match.showings, strict=True):
        showing.wins = 1 / len(sheet.winners) if standing.seat in sheet.winners else 0
        showing.calls = standing.tally.calls
        showing.caught = standing.tally.calls - standing.tally.successful_calls
    match.result.seconds = process_time() - started
    return match.result


def play_sheet(contest: Contest) -> Sheet:
    """One match, with the entries seated in their order."""
    return _Match(contest, 0).play()


class _Match:
    def __init__(self, contest: Contest, number: int) -> None:
        seats = len(contest.entries)
        self.contest = contest
        self.rng = random.Random(f"{contest.seed} {number}")
        self.result = MatchResult([Showing() for _ in contest.entries])
        order = [(seat - number) % seats for seat in range(seats)]
        self.names = [contest.entries[entry] for entry in order]
        self.bots = [find_bot(name) for name in self.names]
        self.showings = [self.result.showings[entry] for entry in order]
        self.hinted_seat = order.index(0) if contest.checks_hints else None

    def play(self) -> Sheet:
        rules, seats = self.contest.rules, len(self.names)
        decks = decks_for(rules, seats)
        sheet = score(Record(rules, tuple(Player(name) for name in self.names)))
        starter: int | None = self.rng.randrange(seats)
        while starter is not None:
            seats_in = [standing.seat for standing in sheet.standings if not standing.out]
            ended = self._play_round(deal(rules, decks, seats, seats_in, starter, self.rng), sheet)
            rounds = (*sheet.record.rounds, Round(ended.caller, ended.hand_totals))
            sheet = score(Record(rules, sheet.record.players, rounds, len(rounds) == MAX_ROUNDS))
            starter = sheet.next_starter
        return sheet

    def _play_round(self, state: RoundState, sheet: Sheet) -> RoundEnded:
        _, totals, calls = Position.of(view_of(state, None), sheet)
        while (seat := state.turn_seat) is not None:
            position = Position(view_of(state, seat), totals, calls, len(sheet.rounds))
            move = self._ask(seat, position)
            if seat == self.hinted_seat and position.legal.yaniv:
                self.result.forecasts.append(_forecast(state, position, self.names))
            try:
                state, events = play(state, seat, move, self.rng)
            except IllegalMove as error:
                name, hand = self.names[seat], format_cards(position.view.hand)
                raise BadEntry(f"{name} broke a rule, holding {hand}: {error.message}") from error
        ended = events[-1]
        assert isinstance(ended, RoundEnded)
        return ended

    def _ask(self, seat: int, position: Position) -> Move:
        showing, started = self.showings[seat], thread_time()
        move = self.bots[seat](position)
        seconds = thread_time() - started
        showing.decisions += 1
        showing.seconds += seconds
        showing.slowest = max(showing.slowest, seconds)
        return move


def _forecast(state: RoundState, position: Position, names: Sequence[str]) -> Forecast:
    lowest = min(hand_total(state.hands[seat] or (), state.rules) for seat in position.rivals)
    return Forecast(hint(position, names).assaf_chance or 0, lowest <= position.highest_catch)
