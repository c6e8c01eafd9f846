"""What a column of numbers does that a player's scores would not."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import fmean

from scoring.transfer.sheets.reading.choices import Choices

# One for each row.
Numbers = Sequence[int | None]
Summary = Callable[[list[int]], float]

# A pattern this long is no coincidence.
ROWS_TO_BE_SURE = 3
ROWS_TO_ADD_UP = 100
# A row may be missing, or mistyped.
MOSTLY = 0.9
# Counts of Assafs, places and months stay within this.
SMALL = 12
SUM: tuple[Summary, ...] = (sum,)
# The lowest of a round is 0, and so is the score of someone who keeps calling.
NEVER_ZERO: tuple[Summary, ...] = (*SUM, max, fmean)
SUMMARIES: tuple[Summary, ...] = (*NEVER_ZERO, min, len)


def filled(numbers: Numbers) -> list[int]:
    return [each for each in numbers if each is not None]


def is_constant(numbers: Numbers) -> bool:
    values = filled(numbers)
    return len(values) > 1 and len(set(values)) == 1


def is_small(numbers: Numbers) -> bool:
    return all(0 <= each <= SMALL for each in filled(numbers))


def is_sorted(numbers: Numbers) -> bool:
    values = filled(numbers)
    return sorted(values) in (values, values[::-1])


def counts(numbers: Numbers) -> bool:
    """One by one, either way, and perhaps from 1 again."""
    return _steps_by(numbers, (1,))


def counts_in_runs(numbers: Numbers) -> bool:
    """As the number of a game does beside its rounds."""
    return _steps_by(numbers, (0, 1)) and not counts(numbers)


def starts_again(numbers: Numbers) -> bool:
    return counts(numbers) and not is_sorted(numbers)


def _steps_by(numbers: Numbers, sizes: tuple[int, ...]) -> bool:
    values = filled(numbers)
    for ordered in (values, values[::-1]):
        steps = list(pairwise(ordered))
        fitting = sum(after - before in sizes or after == 1 < before for before, after in steps)
        rises = any(after == before + 1 for before, after in steps)
        if rises and fitting >= MOSTLY * len(steps) and min(ordered[1:]) > 0:
            return True
    return False


def is_worked_out(
    numbers: Numbers, others: Sequence[Numbers], summaries: Sequence[Summary] = SUMMARIES
) -> bool:
    """From the other scores of each row, as their sum or their lowest is."""
    numbers = numbers[:ROWS_TO_ADD_UP]
    rows = [
        (own, filled(rest))
        for own, *rest in zip(numbers, *others, strict=False)
        if own is not None and len(filled(rest)) > 1
    ]
    return 2 * len(rows) > len(filled(numbers)) and any(
        all(abs(own - summary(rest)) < 1 for own, rest in rows) for summary in summaries
    )


def is_running_total(totals: Numbers, points: Numbers, choices: Choices) -> bool:
    """From the top or from the bottom, over any number of matches."""
    pairs = [
        (t, p) for t, p in zip(totals, points, strict=False) if t is not None and p is not None
    ]
    drops = choices.rules.reductions_in_force
    for ordered in (pairs, pairs[::-1]):
        steps = [(before, now, added) for (before, _), (now, added) in pairwise(ordered)]
        added_up = [
            now in (old + new, drops.get(old + new)) for old, now, new in steps if now != new
        ]
        if added_up and sum(added_up) >= MOSTLY * len(added_up) and ordered[0][0] == ordered[0][1]:
            return True
    return False


def share_won(numbers: Numbers, others: Sequence[Numbers], choices: Choices) -> float:
    """Of its rows, those that would have no winner without it, whichever the layout is."""
    rows = list(zip(numbers, *others, strict=True))
    won, limit, highest = 0, choices.rules.highest_total, choices.highest_round
    for above, (own, *rest) in zip([None, *rows], rows, strict=False):
        if own is None or not (scores := filled(rest)):
            continue
        pairs = zip(above[1:], rest, strict=True) if above else ()
        steps = [now - old for old, now in pairs if old is not None and now is not None]
        calls = own == 0 and 0 not in steps and 0 < min(scores) <= max(scores) <= highest
        # As running totals do, in whichever order their rows are.
        others_move = bool(steps) and (min(steps) > 0 or max(steps) < 0)
        won += (
            calls or own <= limit < min(scores) or bool(above and above[0] == own and others_move)
        )
    return won / max(1, len(filled(numbers)))
