"""A record, and all that follows from it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from scoring.rules.messages import Message, gettext_noop
from scoring.rules.record import Record
from scoring.rules.rules import Reduction

OutReason = Literal["limit", "left"]

WARNINGS = {
    "hand_after_out": gettext_noop(
        "%(name)s was already out in round %(round)s, so that hand scores nothing."
    ),
    "adjustment_after_out": gettext_noop(
        "%(name)s was already out in round %(round)s, so that adjustment counts for nothing."
    ),
    "missing_hand": gettext_noop(
        "%(name)s has no hand in round %(round)s, and is shown as having sat it out."
    ),
    "round_not_counted": gettext_noop("Round %(round)s came after the end, and is not counted."),
    "joined_after_end": gettext_noop("%(name)s joined after the end, and is placed last."),
}


class Result(NamedTuple):
    """One seat's line in one round."""

    seat: int
    points: int
    reduction: Reduction | None
    bonus: int
    total: int
    out: bool


class ScoredRound(NamedTuple):
    number: int
    caller: int | None
    hand_totals: tuple[int | None, ...]
    sat_out: tuple[int, ...]
    assafers: tuple[int, ...]
    counted: bool
    results: tuple[Result, ...]

    @property
    def assaf(self) -> bool:
        return bool(self.assafers)


@dataclass(slots=True)
class Tally:
    """What a player did, over the rounds that scored for them."""

    rounds_played: int = 0
    points: int = 0
    calls: int = 0
    successful_calls: int = 0
    assafs_made: int = 0
    halvings: int = 0


class Standing(NamedTuple):
    seat: int
    starting_total: int
    total: int
    out_reason: OutReason | None
    place: int
    tally: Tally

    @property
    def out(self) -> bool:
        return self.out_reason is not None


class SheetWarning(NamedTuple):
    code: str
    round: int | None
    seat: int | None


@dataclass(frozen=True, slots=True)
class Sheet:
    record: Record
    standings: tuple[Standing, ...]
    rounds: tuple[ScoredRound, ...]
    finished: bool
    next_starter: int | None
    winners: tuple[int, ...]
    warnings: tuple[SheetWarning, ...]
    # Seats with no hand, adjustment or starting total in the whole match.
    idle: tuple[int, ...] = ()

    def adjustment(self, number: int, seat: int) -> int:
        """What a round's adjustment did to a total."""
        given = self.record.rounds[number - 1].adjustment(seat)
        if not given or not self.rounds[number - 1].counted:
            return 0
        return 0 if ("adjustment_after_out", number, seat) in self.warnings else given

    def explain(self, warning: SheetWarning) -> Message:
        name = None if warning.seat is None else self.record.players[warning.seat].name
        return Message(WARNINGS[warning.code], name=name, round=warning.round)
