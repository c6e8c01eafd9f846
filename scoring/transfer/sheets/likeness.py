"""Whether one match of a sheet is another, continued, corrected or with someone renamed."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from scoring.rules import MIN_PLAYERS, Round

# After a round was put in or taken out, this much of the rest must be in the same order.
SHARE_IN_ORDER = 0.75


class Shape(NamedTuple):
    # For each seat: the keys that its player goes by.
    players: Sequence[set[str]]
    lines: Sequence[tuple[int, ...]]

    @classmethod
    def of(cls, players: Sequence[set[str]], rounds: Iterable[Round]) -> "Shape":
        """A blank and a 0 add the same, and a line that adds nothing is none."""
        lines = (tuple(it.adjustment(n) or 0 for n in range(len(players))) for it in rounds)
        return cls(players, [line for line in lines if any(line)])

    @property
    def signature(self) -> Hashable:
        """The same whatever the players are called, and however they sit."""
        return tuple(tuple(sorted(line)) for line in self.lines)

    def clues(self) -> Iterator[Hashable]:
        """One small change leaves at least one of these as it was."""
        for line in self.lines[:2]:
            yield tuple(sorted(filter(None, line)))
            yield from ((min(keys), it) for keys, it in zip(self.players, line, strict=True) if it)


class Likeness(NamedTuple):
    # For each seat of the new one: its seat in the old.
    seats: list[int | None]
    # Scores other than 0 that both have.
    shared: int
    has_same_scores: bool
    has_same_players: bool


def likeness(old: Shape, new: Shape) -> Likeness | None:
    seats = [next((n for n, it in enumerate(old.players) if it & own), None) for own in new.players]
    has_same_players = len(seats) == len(old.players) == len(set(seats) - {None})
    if seats.count(None) == len(seats):
        return None
    for seat in range(len(seats)):
        if seats[seat] is None or seats[seat] in seats[:seat]:
            free = (n for n in range(len(old.players)) if n not in seats)
            seats[seat] = next(
                (n for n in free if _agree(_column(old, n), _column(new, seat))), None
            )
    pairs = [(its, seat) for seat, its in enumerate(seats) if its is not None]
    if len(pairs) < MIN_PLAYERS:
        return None
    before = [tuple(line[its] for its, _seat in pairs) for line in old.lines]
    after = [tuple(line[seat] for _its, seat in pairs) for line in new.lines]
    cells = [[each for line in lines for each in line] for lines in (before, after)]
    shared = sum(a == b != 0 for a, b in zip(*cells, strict=False))
    if not _agree(*cells):
        if len(before) < 3 or SequenceMatcher(None, before, after).ratio() < SHARE_IN_ORDER:
            return None
        shared = len(before)
    is_whole = len(pairs) == len(old.players) == len(new.players)
    return Likeness(seats, shared, is_whole and before == after, has_same_players)


def _column(shape: Shape, seat: int) -> list[int]:
    return [line[seat] for line in shape.lines]


def _agree(old: Sequence[int], new: Sequence[int]) -> bool:
    """In at least half of the scores, as far as both go."""
    same = [a == b for a, b in zip(old, new, strict=False) if a or b]
    return 2 * sum(same) >= len(same) > 0 or list(old) == list(new)
