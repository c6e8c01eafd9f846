"""Rows that are totals, whether or not they say so, and rows of 0 that formulas left unused."""

from collections.abc import Iterator, Sequence

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.breaks import follows
from scoring.transfer.sheets.reading.choices import Choices, Layout, RowRole
from scoring.transfer.sheets.reading.entries import Break, Entry, Scores, Scoresheet
from scoring.transfer.sheets.reading.patterns import filled
from scoring.transfer.sheets.reading.remarks import Remarks, answer

IS_A_TOTAL = gettext_noop("Is this row a total of the rows above it?")
YES = gettext_noop("Yes, a total")
NO = gettext_noop("No, more scores")
ONLY_ZEROS = gettext_noop("Rows like this one, with nothing but 0, are left out.")


class _Sum:
    def __init__(self, width: int) -> None:
        self.totals, self.rows = [0] * width, 0

    def add(self, scores: Scores) -> None:
        self.totals = [a + (b or 0) for a, b in zip(self.totals, scores, strict=True)]
        self.rows += 1

    def gives(self, scores: Scores) -> bool:
        return self.rows > 1 and self.totals == [each or 0 for each in scores]


def without_totals(
    sheet: Scoresheet, layout: Layout, choices: Choices, remarks: Remarks
) -> list[Entry]:
    """A total ends its match, and goes with the row above it."""
    entries, width = list(_used(sheet, layout, remarks)), len(sheet.players)
    kept: list[Entry] = []
    of_table, since_total, since_break = _Sum(width), _Sum(width), _Sum(width)
    for entry, below in zip(entries, [*entries[1:], None], strict=False):
        sums = (since_break, since_total, of_table)
        if entry.is_total or _is_total(sheet, entry, below, sums, layout, choices, remarks):
            kept[-1:] = [it._replace(total_below=it.total_below or entry) for it in kept[-1:]]
            since_total, since_break = _Sum(width), _Sum(width)
            continue
        if kept and kept[-1].total_below:
            ends = Break.PAUSE if follows(kept[-1], entry) else Break.NEW_MATCH
            entry = entry._replace(after=max(entry.after, ends))
        if entry.after >= Break.GAP:
            since_break = _Sum(width)
        for each in (since_break, since_total, of_table):
            each.add(entry.scores)
        kept.append(entry)
    return kept


def _is_total(
    sheet: Scoresheet,
    entry: Entry,
    below: Entry | None,
    sums: Sequence[_Sum],
    layout: Layout,
    choices: Choices,
    remarks: Remarks,
) -> bool:
    if layout == Layout.TOTALS or entry.round is not None:
        return False
    if choices.role_of_row(place := sheet.place(entry)) or (below and below.is_total):
        return False
    scores, is_last = filled(entry.scores), not below or below.after >= Break.GAP
    adds_up = any(each.gives(entry.scores) for each in sums)
    if layout == Layout.RESULTS or entry.fault:
        return adds_up
    is_too_high = max(scores) > choices.highest_round
    if adds_up and (is_too_high or (is_last and 0 not in scores)):
        return True
    # A total that has halved, or was added up wrongly, is still near the sum.
    is_near = sums[0].rows > 1 and 2 * sum(scores) > sum(sums[0].totals)
    if is_last and entry.after < Break.NEW_MATCH and (adds_up or (is_too_high and is_near)):
        yes = answer(YES, row=place.with_role(RowRole.TOTAL))
        no = answer(NO, row=place.with_role(RowRole.SCORES))
        remarks.ask("is_a_total", place, Message(IS_A_TOTAL), yes, no)
        return True
    return False


def _used(sheet: Scoresheet, layout: Layout, remarks: Remarks) -> Iterator[Entry]:
    """Running totals may start from a row of 0. Otherwise one holds nothing."""
    waiting: list[Entry] = []
    unused: list[Entry] = []
    for entry in sheet.entries:
        is_zero = not entry.is_total and not any(entry.scores)
        if entry.is_total or entry.after >= Break.GAP or layout == Layout.RESULTS:
            unused, waiting = unused or waiting, []
        if is_zero:
            waiting.append(entry)
            continue
        yield from waiting
        yield entry
        waiting = []
    for entry in (unused or waiting)[:1]:
        remarks.warn("row_left_out", sheet.place(entry), Message(ONLY_ZEROS))
