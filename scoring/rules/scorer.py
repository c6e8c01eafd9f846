"""The one scorer: it plays a record through from its first round."""

from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self

from scoring.rules.call import find_assafers, next_starter, points_by_seat
from scoring.rules.record import Record, Round
from scoring.rules.rules import Reduction
from scoring.rules.sheet import OutReason, Result, ScoredRound, Sheet, SheetWarning, Standing, Tally

LAST = (2, 0, 0)


def score(record: Record) -> Sheet:
    """Score a record that is known to be possible; `check_and_score` takes any other."""
    return Scorer(record).sheet()


@dataclass(slots=True)
class Chair:
    seat: int
    starting_total: int
    total: int
    is_in: bool = False
    out_reason: OutReason | None = None
    # In rounds; a departure falls halfway between two.
    out_at: float = 0
    tally: Tally = field(default_factory=Tally)

    def go_out(self, reason: OutReason, when: float) -> None:
        self.is_in, self.out_reason, self.out_at = False, reason, when

    def rank(self) -> tuple[int, float, int]:
        if self.is_in:
            return (0, 0, self.total)
        return (1, -self.out_at, self.total) if self.out_reason else LAST

    def unchanged(self) -> Result:
        return Result(self.seat, 0, None, 0, self.total, self.out_reason is not None)


class Scorer:
    """A record, played through. It can be taken further without starting again."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.rules, self.seating = record.rules, record.full_seating
        self.chairs = [
            Chair(seat, player.starting_total or 0, player.starting_total or 0)
            for seat, player in enumerate(record.players)
        ]
        self.gaps_with_changes = {
            gap
            for each in record.players
            for gap in (each.joined_after_round, each.left_after_round)
        }
        self.ended = False
        self.rounds_dealt = 0
        self.warnings: list[SheetWarning] = []
        self.rounds: list[ScoredRound] = []
        self._come_and_go(after_round=0)
        for played in record.rounds:
            self._take(played)

    def add(self, played: Round, stops: bool = False) -> None:
        self.record = replace(self.record, rounds=(*self.record.rounds, played), stopped=stops)
        self._take(played)

    def copy(self) -> Self:
        twin = copy(self)
        twin.chairs = [replace(chair, tally=copy(chair.tally)) for chair in self.chairs]
        twin.warnings, twin.rounds = self.warnings.copy(), self.rounds.copy()
        return twin

    def _take(self, played: Round) -> None:
        number = len(self.rounds) + 1
        self.rounds.append(self._play(number, played))
        self._come_and_go(after_round=number)

    def still_in(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.is_in]

    def _come_and_go(self, after_round: int) -> None:
        if after_round not in self.gaps_with_changes:
            return
        players = self.record.players
        staying = [c for c in self.still_in() if players[c.seat].left_after_round != after_round]
        highest = max((chair.total for chair in staying or self.still_in()), default=0)
        for chair, player in zip(self.chairs, players, strict=True):
            if player.joined_after_round == after_round:
                self._join(chair, highest if player.starting_total is None else chair.total)
            if player.left_after_round == after_round and chair.is_in and not self.ended:
                chair.go_out("left", after_round + 0.5)
        # A lone host in a lobby has not outlasted anyone.
        self.ended = self.ended or len(self.still_in()) <= 1 < len(self.chairs)

    def _join(self, chair: Chair, total: int) -> None:
        chair.starting_total = chair.total = total
        chair.is_in = not self.ended
        if self.ended:
            self.warnings.append(SheetWarning("joined_after_end", None, chair.seat))

    def _play(self, number: int, played: Round) -> ScoredRound:
        hands = played.hand_totals + (None,) * (len(self.chairs) - len(played.hand_totals))
        assafers = find_assafers(self.rules, played)
        counted, sat_out = not self.ended, played.sat_out
        if counted:
            points = points_by_seat(self.rules, played, assafers)
            sat_out += self._note_oddities(number, played, points)
            results = [
                self._settle(chair, points.get(chair.seat), number, played, assafers)
                if chair.is_in
                else chair.unchanged()
                for chair in self.chairs
            ]
            self.rounds_dealt += not played.is_line
            self.ended = self.ended or self.rounds_dealt == self.rules.max_rounds
        else:
            self.warnings.append(SheetWarning("round_not_counted", number, None))
            results = [chair.unchanged() for chair in self.chairs]
        return ScoredRound(
            number, played.caller, hands, tuple(sorted(sat_out)), assafers, counted, tuple(results)
        )

    def _note_oddities(self, number: int, played: Round, points: dict[int, int]) -> tuple[int, ...]:
        """Warn of hands that a correction left over or left missing, and return the missing."""
        missing, dealt = [], not played.is_line
        for chair in self.chairs:
            seat = chair.seat
            if chair.is_in:
                if dealt and seat not in points and seat not in played.sat_out:
                    self.warnings.append(SheetWarning("missing_hand", number, seat))
                    missing.append(seat)
                continue
            if seat in points:
                self.warnings.append(SheetWarning("hand_after_out", number, seat))
            if played.adjustment(seat):
                self.warnings.append(SheetWarning("adjustment_after_out", number, seat))
        return tuple(missing)

    def _settle(
        self,
        chair: Chair,
        points: int | None,
        number: int,
        played: Round,
        assafers: tuple[int, ...],
    ) -> Result:
        reduction, bonus = None, 0
        if points is not None:
            reduction, bonus = self._add(chair, points, played.caller, assafers)
        chair.total += played.adjustment(chair.seat) or 0
        if self.rules.puts_out(chair.total):
            chair.go_out("limit", number)
            self.ended = self.rules.ending == "first_out" or len(self.still_in()) <= 1
        return Result(chair.seat, points or 0, reduction, bonus, chair.total, not chair.is_in)

    def _add(
        self, chair: Chair, points: int, caller: int | None, assafers: tuple[int, ...]
    ) -> tuple[Reduction | None, int]:
        rules, tally = self.rules, chair.tally
        tally.rounds_played += 1
        tally.points += points
        tally.calls += chair.seat == caller
        tally.assafs_made += chair.seat in assafers
        chair.total += points

        reduction, bonus = None, 0
        if points and chair.total in rules.reductions_in_force:
            reduction = Reduction(chair.total, rules.reductions_in_force[chair.total])
            chair.total = reduction.to
            tally.halvings += 1
        if chair.seat == caller and not assafers:
            tally.successful_calls += 1
            bonus = 0 if tally.successful_calls % 3 else rules.third_yaniv_bonus
            chair.total -= bonus
        return reduction, bonus

    def sheet(self) -> Sheet:
        record, rounds = self.record, tuple(self.rounds)
        idle = tuple(
            chair.seat
            for chair in self.chairs
            if not chair.starting_total
            and not any(played.has_points_for(chair.seat) for played in record.rounds)
        )
        # Nobody beats those who played by never playing.
        ranks = [LAST if rounds and c.seat in idle else c.rank() for c in self.chairs]
        order = sorted(ranks)
        standings = tuple(
            Standing(
                c.seat,
                c.starting_total,
                c.total,
                c.out_reason,
                order.index(rank) + 1,
                copy(c.tally),
            )
            for c, rank in zip(self.chairs, ranks, strict=True)
        )
        finished = self.ended or record.stopped
        winners = tuple(
            s.seat for s in standings if finished and s.place == 1 and s.out_reason != "left"
        )
        starter = self.next_starter()
        return Sheet(
            record, standings, rounds, finished, starter, winners, tuple(self.warnings), idle
        )

    def next_starter(self) -> int | None:
        if self.ended or self.record.stopped:
            return None
        last = next((each for each in reversed(self.record.rounds) if not each.is_line), None)
        seats_in = [chair.seat for chair in self.still_in()]
        return next_starter(last, seats_in, self.seating) if last else None
