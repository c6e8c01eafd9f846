"""Put the judge to the test: `python -m games.training.judge_trial --moves 2000 --seed 2026`.

Bots play matches, and every move is judged. From the true position of each flagged move, both
that move and the advice are played on, and the stated loss is set beside the difference in wins.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.bots import Bot, Position, normal, strong
from games.bots.arena.entries import NAMED_BOTS
from games.engine import Move, RoundEnded, RoundState, deal, play, view_of
from games.review.judge.grades import FLAGGED, accuracy_of
from games.review.judge.pricing import price
from scoring.rules import Player, Record, Round, Rules, Sheet, score

RULES = Rules()
BOTS = ("weak", "normal", "lookahead", "strong")
TABLE_SIZES = (2, 3, 4)
# The later rounds of a match are played this many times, and drawn from this many.
ENDINGS = 40
STOCKED_ROUNDS = 1000
SURE = 1.96


class Sample(NamedTuple):
    """A flagged move: the chance of winning with the advice, and the loss, as stated and found."""

    stated_chance: float
    found_chance: float
    stated_loss: float
    found_loss: float


class Trial:
    def __init__(self, seed: int, moves: int) -> None:
        self.seed, self.wanted = seed, moves
        self.samples: dict[str, list[Sample]] = {grade: [] for grade in FLAGGED}
        # By bot: its accuracy in each match.
        self.accuracies: dict[str, list[float]] = defaultdict(list)

    def run(self) -> None:
        for number in count():
            if not self.wanted:
                return
            rng = Random(f"{self.seed} {number}")
            self.play_match(rng.sample(BOTS, TABLE_SIZES[number % len(TABLE_SIZES)]), rng)

    def play_match(self, names: Sequence[str], rng: Random) -> None:
        bots = [NAMED_BOTS[name] for name in names]
        errors: list[list[float]] = [[] for _ in names]
        sheet = score(Record(RULES, tuple(map(Player, names))))
        starter: int | None = 0
        while starter is not None:
            state = deal(RULES, 1, len(bots), _seats_in(sheet), starter, rng)
            while (seat := state.turn_seat) is not None:
                position = Position.of(view_of(state, seat), sheet)
                move = bots[seat](position)
                moves, _chance, played = price(position, move)
                errors[seat].append(played.error)
                if played.grade in FLAGGED and self.wanted:
                    self.wanted -= 1
                    luck = f"{self.seed} {self.wanted}"
                    advised, chosen = (
                        _wins(state, sheet, bots, each, luck) for each in (moves[0].move, move)
                    )
                    sample = Sample(moves[0].win_chance, advised, played.loss, advised - chosen)
                    self.samples[played.grade].append(sample)
                state, events = play(state, seat, move, rng)
            sheet = _scored(sheet, _round_of(events[-1]))
            starter = sheet.next_starter
        for name, own in zip(names, errors, strict=True):
            self.accuracies[name].append(accuracy_of(fmean(own)) or 0)

    def report(self) -> Iterator[str]:
        yield "| Bot | Matches | Accuracy |\n|---|--:|--:|"
        for name in BOTS:
            if own := self.accuracies[name]:
                yield f"| `{name}` | {len(own)} | {_with_error(own)} |"
        yield "\n| Grade | Moves | Stated loss | Realised loss | Stated chance | Realised chance |"
        yield "|---|--:|--:|--:|--:|--:|"
        everything = [sample for samples in self.samples.values() for sample in samples]
        for grade, samples in (*self.samples.items(), ("all", everything)):
            if samples:
                chances, wins, stated, found = zip(*samples, strict=True)
                cells = [len(samples), _points(stated), _with_error(found)]
                cells += [_points(chances), _with_error(wins)]
                yield f"| {grade} | {' | '.join(map(str, cells))} |"


def _wins(state: RoundState, sheet: Sheet, bots: Sequence[Bot], move: Move, luck: str) -> float:
    """The share of wins after a move. `strong` finishes the round for whoever made it."""
    seat, rng = state.turn_seat, Random(luck)
    assert seat is not None
    players = [strong if place == seat else bot for place, bot in enumerate(bots)]
    state, events = play(state, seat, move, rng)
    ended = (
        _round_of(events[-1]) if state.turn_seat is None else _finish(state, sheet, players, rng)
    )
    sheet = _scored(sheet, ended)
    return fmean(_ending(sheet, seat, Random(f"{luck} {each}")) for each in range(ENDINGS))


def _finish(state: RoundState, sheet: Sheet, bots: Sequence[Bot], rng: Random) -> Round:
    while (seat := state.turn_seat) is not None:
        state, events = play(state, seat, bots[seat](Position.of(view_of(state, seat), sheet)), rng)
    return _round_of(events[-1])


def _ending(sheet: Sheet, seat: int, rng: Random) -> float:
    """The rest of a match among equals. `normal` ignores the totals, so its rounds are reused."""
    while sheet.next_starter is not None and seat in (seats := _seats_in(sheet)):
        first = seats.index(sheet.next_starter)
        seats = seats[first:] + seats[:first]
        players = tuple(Player(str(each), sheet.standings[each].total) for each in seats)
        sheet = score(Record(RULES, players, (rng.choice(_normal_rounds(len(seats))),)))
        seat = seats.index(seat)
    return (seat in sheet.winners) / max(len(sheet.winners), 1)


@cache
def _normal_rounds(players: int) -> list[Round]:
    """Seat 0 starts each."""
    rng, seats = Random(players), range(players)
    sheet = score(Record(RULES, tuple(Player(str(seat)) for seat in seats)))
    deals = (deal(RULES, 1, players, seats, 0, rng) for _ in range(STOCKED_ROUNDS))
    return [_finish(state, sheet, [normal] * players, rng) for state in deals]


def _round_of(ended: object) -> Round:
    assert isinstance(ended, RoundEnded)
    return Round(ended.caller, ended.hand_totals)


def _scored(sheet: Sheet, played: Round) -> Sheet:
    return score(sheet.record.with_round_added(played))


def _seats_in(sheet: Sheet) -> list[int]:
    return [standing.seat for standing in sheet.standings if not standing.out]


def _points(shares: Sequence[float]) -> str:
    return f"{100 * fmean(shares):.1f}"


def _with_error(shares: Sequence[float]) -> str:
    """The mean, and half the width of its 95% interval."""
    if len(shares) < 2:
        return _points(shares)
    return f"{_points(shares)} ± {100 * SURE * stdev(shares) / len(shares) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=2000, help="flagged moves to play on")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    trial = Trial(options.seed, options.moves)
    trial.run()
    print(*trial.report(), sep="\n")


if __name__ == "__main__":
    main()
