"""How surprising a match's numbers would be at a real table, if it were read in some layout.

A surprise is minus the natural logarithm of a rough chance, so 3 more is 20 times less likely.
"""

from collections.abc import Sequence

from scoring.transfer.sheets.reading.choices import Choices, Layout
from scoring.transfer.sheets.reading.entries import Entry, Scores
from scoring.transfer.sheets.reading.written import WrittenMatch

# Of a hand, and of how far past the limit someone ends.
MEAN_HAND, ANY_HAND = 16, 2.8
CALL, UNWRITTEN_CALL, ASSAF, NO_CALL = 1, 2.5, 2.5, 4
REDUCTION, NEGATIVE_POINTS, IMPOSSIBLE = 4, 6, 12
COMES_OR_GOES, PLAYS_ON, NOBODY_OUT = 3, 5, 4
ANY_RESULT = 4.6


def surprise_of(match: WrittenMatch, layout: Layout, choices: Choices) -> float:
    limit, totals = choices.rules.highest_total, dict[int, int]()
    ending = NOBODY_OUT * (max(match.totals.values()) <= limit)
    if layout != Layout.POINTS and match.entries[0].running_totals:
        ending += IMPOSSIBLE * len(match.entries)
    if layout == Layout.RESULTS:
        # Far past the limit only means that theirs was another.
        past = (min(_of_hand(it - limit), 6) if it > limit else 0 for it in match.totals.values())
        return ending + sum(each or ANY_RESULT for each in past)
    surprise, plays_on = float(ending), False
    for entry, line in zip(match.entries, match.lines, strict=True):
        seated = [seat for seat, points in enumerate(line) if points is not None]
        out = [seat for seat in seated if totals.get(seat, 0) > limit]
        plays_on |= any(line[seat] for seat in out)
        for seat in seated:
            totals[seat] = totals.get(seat, 0) + (line[seat] or 0)
        playing = [seat for seat in seated if line[seat] or seat not in out]
        surprise += _of_round(entry, line, playing, totals, layout, choices)
    first, last = match.lines[0], match.lines[-1]
    late = 0 in first and any(first[seat] is None for seat in totals)
    gone = 0 in last and any(last[seat] is None and totals[seat] <= limit for seat in totals)
    return surprise + PLAYS_ON * plays_on + COMES_OR_GOES * (late + gone)


def _of_round(
    entry: Entry,
    line: Scores,
    seats: Sequence[int],
    totals: dict[int, int],
    layout: Layout,
    choices: Choices,
) -> float:
    rules, hands, surprise = choices.rules, [], 0.0
    for seat in seats:
        if (points := line[seat] or 0) >= 0:
            hands.append(points)
        elif totals[seat] in rules.reductions_in_force.values():
            surprise += REDUCTION
        else:
            surprise += IMPOSSIBLE if layout == Layout.TOTALS else NEGATIVE_POINTS
    if not any(hands):
        return surprise + (0 if layout == Layout.TOTALS else NO_CALL)
    caught = [it for it in hands if 0 <= it - rules.assaf_penalty <= 2 * rules.yaniv_max]
    if 0 in hands:
        hands.remove(0)
        surprise += CALL
    elif entry.marked and layout == Layout.POINTS:
        surprise += CALL
    elif caught:
        hands.remove(caught[0])
        surprise += ASSAF + ANY_HAND
    else:
        surprise += UNWRITTEN_CALL if None in line else NO_CALL
    return surprise + sum(
        IMPOSSIBLE if it > choices.highest_round else _of_hand(it) for it in hands
    )


def _of_hand(points: int) -> float:
    return ANY_HAND + points / MEAN_HAND
