"""Cells that may mean either a score of 0 or someone who did not play."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.choices import Choices, RowRole, Zeros
from scoring.transfer.sheets.reading.entries import Entry, Scores
from scoring.transfer.sheets.reading.remarks import Remarks, answer
from scoring.transfer.sheets.reading.written import WrittenMatch

# Hardly anyone ends a match on 0, but a formula that sums nothing does.
SHARE_WON_WITH_ZERO = 0.05

WHO_CALLED = gettext_noop(
    "No round of this match has a 0. Did someone with no scores win them all?"
)
CALLED = gettext_noop("Yes, %(name)s")
NOBODY = gettext_noop("No, they did not play")
ZERO_RESULT = gettext_noop("What does a 0 mean in this sheet?")
ABSENT = gettext_noop("They did not play")
SCORED = gettext_noop("They won with no points")


class Call(Enum):
    """How a row shows who called."""

    ZERO = auto()
    MARK = auto()
    BLANK = auto()
    UNSHOWN = auto()


def seat_callers(matches: Sequence[WrittenMatch], choices: Choices, remarks: Remarks) -> None:
    """Seats whoever has only dashes because they called every round."""
    calls = [_calls(match, choices) for match in matches]
    doubtful = [
        set(each) == {Call.UNSHOWN} and bool(_unseated(it))
        for it, each in zip(matches, calls, strict=True)
    ]
    habits = Counter(
        it for each, doubt in zip(calls, doubtful, strict=True) if not doubt for it in each
    )
    # An Assaf shows no caller, so a few such rows say nothing of the sheet's habit.
    habits[Call.UNSHOWN] //= 3
    habit = max(+habits, key=habits.__getitem__, default=Call.MARK)
    for match, doubt in zip(matches, doubtful, strict=True):
        seat = _caller_of_all(match, habit, choices, remarks) if doubt else None
        if seat is not None:
            match.totals[seat] = 0
        _fill_marks(match, choices)


def _unseated(match: WrittenMatch) -> list[int]:
    return [seat for seat in range(len(match.sheet.players)) if seat not in match.totals]


def _still_in(match: WrittenMatch, choices: Choices) -> list[tuple[Entry, Scores, list[int]]]:
    totals, rows = dict.fromkeys(match.totals, 0), []
    for entry, line in zip(match.entries, match.lines, strict=True):
        rows.append((entry, line, [n for n in totals if totals[n] <= choices.rules.highest_total]))
        for seat in totals:
            totals[seat] += line[seat] or 0
    return rows


def _calls(match: WrittenMatch, choices: Choices) -> list[Call]:
    calls = []
    for entry, line, seats in _still_in(match, choices):
        missing = [seat for seat in seats if line[seat] is None]
        unwritten = Call.MARK if set(missing) & set(entry.marked) else Call.BLANK
        calls.append(Call.ZERO if 0 in line else unwritten if missing else Call.UNSHOWN)
    return calls


def _caller_of_all(
    match: WrittenMatch, habit: Call, choices: Choices, remarks: Remarks
) -> int | None:
    sheet, first = match.sheet, match.entries[0]
    seats = _unseated(match)
    if habit != Call.BLANK:
        seats = [seat for seat in seats if all(seat in each.marked for each in match.entries)]
    places = {seat: sheet.place(first, seat) for seat in seats}
    if said := [seat for seat in seats if choices.is_caller(places[seat])]:
        return said[0]
    if not seats or habit == Call.UNSHOWN or choices.role_of_row(match.place) == RowRole.SCORES:
        return None
    rules = choices.rules
    caught = range(rules.assaf_penalty, rules.assaf_penalty + rules.yaniv_max + 1)
    may_be_assafs = all(any(each in caught for each in line) for line in match.lines)
    if len(seats) == 1 and (
        len(match.totals) < MIN_PLAYERS or (habit != Call.ZERO and not may_be_assafs)
    ):
        return seats[0]
    answers = [
        answer(Message(CALLED, name=sheet.players[seat].name), caller=places[seat].address)
        for seat in seats
    ]
    answers.append(answer(NOBODY, row=match.place.with_role(RowRole.SCORES)))
    remarks.ask("who_called", match.place, Message(WHO_CALLED), *answers)
    return seats[0]


def _fill_marks(match: WrittenMatch, choices: Choices) -> None:
    """In a round with no 0, a dash is the caller's. So is anything of one who has no score."""
    for index, (entry, line, seats) in enumerate(_still_in(match, choices)):
        if None in line and 0 not in line:
            zeros = [n for n in seats if n in entry.marked or not match.totals[n]]
            match.lines[index] = tuple(it or 0 if n in zeros else it for n, it in enumerate(line))


def unseat_zeros(matches: Sequence[WrittenMatch], choices: Choices, remarks: Remarks) -> None:
    """Of results."""
    odd = [it for it in matches if 0 in it.lines[0] and sum(map(bool, it.lines[0])) >= MIN_PLAYERS]
    if not choices.zeros and len(odd) > SHARE_WON_WITH_ZERO * len(matches):
        place = odd[0].sheet.place(odd[0].entries[0], odd[0].lines[0].index(0))
        answers = answer(SCORED, zeros=Zeros.SCORED), answer(ABSENT, zeros=Zeros.ABSENT)
        remarks.ask("zero_result", place, Message(ZERO_RESULT), *answers)
    for match in odd if choices.zeros == Zeros.ABSENT else ():
        match.lines[0] = tuple(each or None for each in match.lines[0])
        match.totals = {seat: total for seat, total in match.totals.items() if total}
