"""What happened at the table. Everything else about a match derives from its record."""

from dataclasses import dataclass, replace
from typing import Any, Self

from scoring.rules.rules import Rules

MIN_PLAYERS = 2
MAX_PLAYERS = 16
MAX_ROUNDS = 1000


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    # None leaves it to the scorer: 0, or for a late joiner the highest total still in.
    starting_total: int | None = None
    joined_after_round: int = 0
    left_after_round: int | None = None


@dataclass(frozen=True, slots=True)
class Round:
    caller: int | None
    # By seat. It may stop short of the seats of players who joined later.
    hand_totals: tuple[int | None, ...]
    sat_out: tuple[int, ...] = ()

    def hand(self, seat: int) -> int | None:
        return self.hand_totals[seat] if seat < len(self.hand_totals) else None


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules
    players: tuple[Player, ...]
    rounds: tuple[Round, ...] = ()
    stopped: bool = False

    def with_round_added(self, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds, played))

    def with_round_corrected(self, number: int, played: Round) -> Self:
        return replace(self, rounds=(*self.rounds[: number - 1], played, *self.rounds[number:]))

    def with_round_inserted(self, number: int, played: Round) -> Self:
        players = tuple(
            _around_insert(player, seat, number, played) for seat, player in enumerate(self.players)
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

    def without_last_player(self) -> Self:
        seat = len(self.players) - 1
        rounds = tuple(
            Round(each.caller, each.hand_totals[:seat], tuple(s for s in each.sat_out if s != seat))
            for each in self.rounds
        )
        return replace(self, players=self.players[:seat], rounds=rounds)


def _around_insert(player: Player, seat: int, number: int, played: Round) -> Player:
    """For someone who came or went at the very gap, the new round shows which side it is on."""
    took_part = played.hand(seat) is not None or seat in played.sat_out
    joins_from = number if took_part or number == 1 else number - 1
    leaves_from = number - 1 if took_part else number
    return _shifted(player, joins_from, leaves_from, +1)


def _shifted(player: Player, joins_from: int, leaves_from: int, step: int) -> Player:
    joined, left = player.joined_after_round, player.left_after_round
    if joined >= joins_from:
        joined += step
    if left is not None:
        left = max(joined, left + step if left >= leaves_from else left)
    return replace(player, joined_after_round=joined, left_after_round=left)
