"""One match between bots."""

import random
from dataclasses import dataclass, field
from time import perf_counter, process_time
from typing import NamedTuple

from games.bots import Match, Position, hint
from games.bots.arena.entries import BadEntry, find_bot
from games.engine import IllegalMove, RoundState, format_cards, hand_total
from scoring.rules import Rules, Sheet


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
    table = _Table(contest, number)
    sheet = table.play()
    for standing, showing, times in zip(sheet.standings, table.showings, table.times, strict=True):
        showing.decisions, showing.seconds = len(times), sum(times)
        showing.slowest = max(times, default=0)
        showing.wins = 1 / len(sheet.winners) if standing.seat in sheet.winners else 0
        showing.calls = standing.tally.calls
        showing.caught = standing.tally.calls - standing.tally.successful_calls
    table.result.seconds = process_time() - started
    return table.result


def play_sheet(contest: Contest) -> Sheet:
    """One match, with the entries seated in their order."""
    return _Table(contest, 0).play()


class _Table:
    def __init__(self, contest: Contest, number: int) -> None:
        seats = len(contest.entries)
        self.match = Match(seats, contest.rules, f"{contest.seed} {number}")
        self.result = MatchResult([Showing() for _ in contest.entries])
        order = [(seat - number) % seats for seat in range(seats)]
        self.names = [contest.entries[entry] for entry in order]
        self.bots = [find_bot(name) for name in self.names]
        self.showings = [self.result.showings[entry] for entry in order]
        self.times: list[list[float]] = [[] for _ in order]
        self.hinted_seat = order.index(0) if contest.checks_hints else None

    def play(self) -> Sheet:
        match = self.match
        while (seat := match.seat) is not None:
            position = match.position()
            started = perf_counter()
            move = self.bots[seat](position)
            self.times[seat].append(perf_counter() - started)
            if seat == self.hinted_seat and position.legal.yaniv:
                chance = hint(position, self.names).assaf_chance or 0
                self.result.forecasts.append(checked(chance, match.state, position))
            try:
                match.play(move)
            except IllegalMove as error:
                name, hand = self.names[seat], format_cards(position.view.hand)
                raise BadEntry(f"{name} broke a rule, holding {hand}: {error.message}") from error
        return match.sheet


def checked(chance: float, state: RoundState, position: Position) -> Forecast:
    lowest = min(hand_total(state.hands[seat] or (), state.rules) for seat in position.rivals)
    return Forecast(chance, lowest <= position.highest_catch)
