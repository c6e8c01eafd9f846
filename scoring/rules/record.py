"""What happened at the table. Everything else about a match derives from its record."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self
from uuid import UUID

from scoring.rules.options import MAX_ROUNDS as MAX_ROUNDS
from scoring.rules.rules import Rules

MIN_PLAYERS = 2
MAX_PLAYERS = 16
# Either way: the largest adjustment, and the largest starting total.
MAX_POINTS = 100_000


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    # None leaves it to the scorer: 0, or for a late joiner the highest total still in.
    starting_total: int | None = None
    joined_after_round: int = 0
    left_after_round: int | None = None
    # One to store the seat under, in place of a new one.
    id: UUID | None = None


@dataclass(frozen=True, slots=True)
class Round:
    caller: int | None
    # By seat. It may stop short of the seats of players who joined later.
    hand_totals: tuple[int | None, ...]
    sat_out: tuple[int, ...] = ()
    # Penalties and bonuses that the table agreed on: by seat, like the hands.
    adjustments: tuple[int | None, ...] = ()
    note: str = ""
    # Given when it is stored.
    id: UUID | None = None

    def hand(self, seat: int) -> int | None:
        return self.hand_totals[seat] if seat < len(self.hand_totals) else None

    def adjustment(self, seat: int) -> int | None:
        return self.adjustments[seat] if seat < len(self.adjustments) else None

    def has_points_for(self, seat: int) -> bool:
        return self.hand(seat) is not None or self.adjustment(seat) is not None

    @property
    def hand_count(self) -> int:
        return len(self.hand_totals) - self.hand_totals.count(None)

    @property
    def is_line(self) -> bool:
        """Adjustments alone, with no cards dealt."""
        return any(each is not None for each in self.adjustments) and not self.hand_count

    def without_seat(self, seat: int) -> Self:
        return replace(
            self,
            caller=next(iter(_closed_up([] if self.caller is None else [self.caller], seat)), None),
            hand_totals=self.hand_totals[:seat] + self.hand_totals[seat + 1 :],
            sat_out=_closed_up(self.sat_out, seat),
            adjustments=self.adjustments[:seat] + self.adjustments[seat + 1 :],
        )


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    players: tuple[Player, ...]
    rounds: tuple[Round, ...] = ()
    stopped: bool = False
    # The seats in the order that people sit. Any that it leaves out follow, by number.
    seating: tuple[int, ...] = ()

    @property
    def full_seating(self) -> tuple[int, ...]:
        return (*self.seating, *(s for s in range(len(self.players)) if s not in self.seating))

    def with_round_added(self, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds, played))

    def with_round_corrected(self, number: int, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))

    def with_round_inserted(self, number: int, played: Round) -> Self:
        # Nobody is a late joiner at the gap before an existing first round.
        all_there = played.is_line or (number == 1 and bool(self.rounds))
        players = tuple(
            _around_insert(player, seat, number, played, all_there)
            for seat, player in enumerate(self.players)
        )
        rounds = (*self.rounds[: number - 1], played, *self.rounds[number - 1 :])
        return replace(self, players=players, rounds=rounds)

    def without_round(self, number: int) -> Self:
        players = tuple(_shifted(player, number, number, -1) for player in self.players)
        rounds = self.rounds[: number - 1] + self.rounds[number:]
        return replace(self, players=players, rounds=rounds)

    def with_player_added(self, player: Player) -> Self:
        return replace(self, players=(*self.players, player))

    def with_player_changed(self, seat: int, **changes: Any) -> Self:
        player = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def without_player(self, seat: int) -> Self:
        """The later seats close up."""
        return replace(
            self,
            players=self.players[:seat] + self.players[seat + 1 :],
            rounds=tuple(played.without_seat(seat) for played in self.rounds),
            seating=_closed_up(self.seating, seat),
        )

    def without_last_player(self) -> Self:
        return self.without_player(len(self.players) - 1)


def _closed_up(seats: Iterable[int], removed: int) -> tuple[int, ...]:
    return tuple(seat - (seat > removed) for seat in seats if seat != removed)


def _around_insert(
    player: Player, seat: int, number: int, played: Round, all_there: bool
) -> Player:
    """For someone who came or went at the very gap, the new round shows which side it is on."""
    took_part = played.has_points_for(seat) or seat in played.sat_out
    joins_from = number if took_part or all_there else number - 1
    leaves_from = number - 1 if took_part else number
    return _shifted(player, joins_from, leaves_from, +1)


def _shifted(player: Player, joins_from: int, leaves_from: int, step: int) -> Player:
    joined, left = player.joined_after_round, player.left_after_round
    if joined >= joins_from:
        joined += step
    if left is not None:
        left = max(joined, left + step if left >= leaves_from else left)
    return replace(player, joined_after_round=joined, left_after_round=left)
