"""Choosing a way to read the rows: each is tried, and the least surprising must win clearly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.breaks import runs_backwards
from scoring.transfer.sheets.reading.cells import ROWS_TO_JUDGE_BY
from scoring.transfer.sheets.reading.choices import MEANINGS, Choices, Layout
from scoring.transfer.sheets.reading.entries import Scoresheet
from scoring.transfer.sheets.reading.remarks import Answer, Remarks, answer
from scoring.transfer.sheets.reading.splitting import Splitter, backwards
from scoring.transfer.sheets.reading.surprise import surprise_of
from scoring.transfer.sheets.reading.total_rows import without_totals
from scoring.transfer.sheets.reading.written import WrittenMatch

# All in the units of a surprise.
CLEAR_LEAD = 3
ANOTHER_KIND_OF_TABLE = 15
NEWEST_FIRST = {Layout.POINTS: 2, Layout.TOTALS: 6, Layout.RESULTS: 0}
TOTAL_ROW = 3

WHICH_LAYOUT = gettext_noop("What is each row?")
OTHER_LAYOUT = gettext_noop(
    "This table is not laid out as the others are. If it has other matches, import it by itself."
)
LEAVE_OUT = gettext_noop("Leave out this worksheet")
READ_ALIKE = gettext_noop("Read it as the others are read")
LABELS = {
    (Layout.POINTS, False): gettext_noop("One round’s points"),
    (Layout.POINTS, True): gettext_noop("One round’s points, the last round first"),
    (Layout.TOTALS, False): gettext_noop("The totals so far"),
    (Layout.TOTALS, True): gettext_noop("The totals so far, the last round first"),
    (Layout.RESULTS, False): gettext_noop("A whole match"),
}
ONE_MATCH = gettext_noop("One match: %(result)s")
MATCHES = gettext_noop("%(count)s matches. The first: %(result)s")
FIRST_MATCH = gettext_noop("The first match: %(result)s")


class Way(NamedTuple):
    layout: Layout
    newest_first: bool

    def matches(self, sheet: Scoresheet, choices: Choices, remarks: Remarks) -> list[WrittenMatch]:
        entries = without_totals(sheet, self.layout, choices, remarks)
        known = runs_backwards(entries) if choices.newest_first is None else None
        is_backwards = self.newest_first if known is None else known
        splitter = Splitter(sheet, self.layout, choices, remarks)
        return list(splitter.split(backwards(entries) if is_backwards else entries))


@dataclass
class Trial:
    way: Way
    # For each table.
    surprises: list[float]
    results: list[list[tuple[int, str]]]
    is_whole: bool

    @property
    def surprise(self) -> float:
        return sum(self.surprises) + NEWEST_FIRST[self.way.layout] * self.way.newest_first

    @property
    def outcome(self) -> Message:
        first = ", ".join(f"{name} {total}" for total, name in chain(*self.results[:1]))
        template = FIRST_MATCH if not self.is_whole else MATCHES if self.results[1:] else ONE_MATCH
        return Message(template, count=len(self.results), result=first)


def try_each_way(sheets: Sequence[Scoresheet], choices: Choices) -> list[Trial]:
    """The least surprising first."""
    samples = list(_samples(sheets))
    is_whole = sum(len(it.entries) for it in samples) == sum(len(it.entries) for it in sheets)
    trials = []
    for layout, newest_first in LABELS:
        if choices.newest_first in (None, newest_first) or layout == Layout.RESULTS:
            way = Way(
                layout, newest_first if choices.newest_first is None else choices.newest_first
            )
            read = [way.matches(sheet, choices, Remarks()) for sheet in samples]
            surprises = [
                _surprise(*each, layout, choices) for each in zip(samples, read, strict=True)
            ]
            trials.append(Trial(way, surprises, [it.result for it in chain(*read)], is_whole))
    return sorted(trials, key=lambda trial: trial.surprise)


def choose_way(
    sheets: Sequence[Scoresheet], trials: Sequence[Trial], choices: Choices, remarks: Remarks
) -> Way:
    best, *others = [each for each in trials if choices.meaning in (None, each.way.layout)]
    rivals = [best]
    for trial in others:
        is_new = all(sorted(trial.results) != sorted(each.results) for each in rivals)
        if is_new and trial.surprise < best.surprise + CLEAR_LEAD:
            rivals.append(trial)
    if rivals[1:]:
        answers = (_as_answer(each, choices) for each in rivals)
        remarks.ask("which_layout", None, Message(WHICH_LAYOUT), *answers)
    elif not choices.meaning:
        _ask_about_odd_tables(sheets, best, others, choices, remarks)
    return best.way


def outcomes(trials: Sequence[Trial]) -> dict[Layout, Message]:
    """What each layout would give."""
    return {it: next(t.outcome for t in trials if t.way.layout == it) for it in MEANINGS}


def _samples(sheets: Sequence[Scoresheet]) -> Iterator[Scoresheet]:
    """Some of each table, while there is room."""
    each_gives = max(ROWS_TO_JUDGE_BY // len(sheets), ROWS_TO_JUDGE_BY // 5) if sheets else 0
    room = 4 * ROWS_TO_JUDGE_BY
    for sheet in sheets:
        if room > 0:
            yield sheet._replace(entries=sheet.entries[:each_gives])
        room -= min(each_gives, len(sheet.entries))


def _surprise(
    sheet: Scoresheet, matches: Sequence[WrittenMatch], layout: Layout, choices: Choices
) -> float:
    """A row that a way explains as a total is not free, or any way could explain any row."""
    unread = sum(not it.is_total for it in sheet.entries)
    unread -= sum(len(match.entries) for match in matches)
    return TOTAL_ROW * unread + sum(surprise_of(match, layout, choices) for match in matches)


def _as_answer(trial: Trial, choices: Choices) -> Answer:
    layout, newest_first = way = trial.way
    label = LABELS.get(way) or LABELS[layout, False]
    return answer(label, trial.outcome, **_saying(layout, choices), newest_first=newest_first)


def _saying(layout: Layout, choices: Choices) -> dict[str, Layout]:
    return {"scores" if choices.layout == Layout.LONG else "layout": layout}


def _ask_about_odd_tables(
    sheets: Sequence[Scoresheet],
    best: Trial,
    others: Sequence[Trial],
    choices: Choices,
    remarks: Remarks,
) -> None:
    """Such as a worksheet that sums up the matches whose rounds are in the others."""
    for index, (sheet, surprise) in enumerate(zip(sheets, best.surprises, strict=False)):
        unlike = (it.surprises[index] for it in others if it.way.layout != best.way.layout)
        if min(unlike) + ANOTHER_KIND_OF_TABLE < surprise:
            table = sheet.table
            answers = [answer(READ_ALIKE, None, **_saying(best.way.layout, choices))]
            if any(each.table.worksheet != table.worksheet for each in sheets):
                answers.insert(0, answer(LEAVE_OUT, skip_worksheet=table.worksheet))
            remarks.ask("other_layout", table.place(table.header), Message(OTHER_LAYOUT), *answers)
