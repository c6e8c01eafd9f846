"""Where one match ends and the next begins, and what its rows mean in each layout."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from itertools import pairwise
from statistics import median

from scoring.rules import Message, gettext_noop
from scoring.transfer.sheets.reading.columns import Column
from scoring.transfer.sheets.reading.entries import Entry
from scoring.transfer.sheets.reading.remarks import Remarks
from yaniv_api.core.text import fold

# Running totals fall only when they halve, where points fall about every other round.
SHARE_OF_TOTALS_THAT_RISE = 0.8
# Nobody scores this in most rounds, and somebody does in most matches.
TOO_HIGH_FOR_POINTS = 60

WRONG_TOTAL = gettext_noop("The total here is %(written)s, but the rows above give %(total)s.")

Scores = tuple[int | None, ...]


class Layout(StrEnum):
    POINTS = "points"
    TOTALS = "totals"
    RESULTS = "results"


@dataclass
class WrittenMatch:
    players: Sequence[Column]
    when: date | None
    game: str
    entries: list[Entry] = field(default_factory=list)
    # A row labelled as the total, if one comes straight after.
    total_row: Entry | None = None

    def points(self, layout: Layout) -> Iterator[Scores]:
        """What each row adds to each player's total."""
        totals = [0] * len(self.players)
        for entry in self.entries:
            if layout != Layout.TOTALS:
                yield entry.scores
                continue
            pairs = list(zip(entry.scores, totals, strict=True))
            yield tuple(None if now is None else now - before for now, before in pairs)
            totals = [before if now is None else now for now, before in pairs]

    def totals(self, layout: Layout) -> list[int]:
        return [sum(filter(None, column)) for column in zip(*self.points(layout), strict=True)]


def split_matches(
    players: Sequence[Column], entries: Sequence[Entry], layout: Layout
) -> list[WrittenMatch]:
    """One table's matches. A blank date or game, as under a merged cell, is the one above."""
    matches: list[WrittenMatch] = []
    when, game, round_number, ended = None, "", 0, True
    # A form stamps every round with its own time, so there only a new day is a new match.
    is_stamped = all(a.when and a.when != b.when for a, b in pairwise(entries) if not b.is_total)
    for entry in entries:
        if entry.is_total:
            if matches and not matches[-1].total_row:
                matches[-1].total_row = entry
            ended = True
            continue
        if entry.when and entry.when != when:
            ended = ended or not is_stamped or _day(entry.when) != _day(when)
            when = entry.when
        if entry.game and fold(entry.game) != fold(game):
            ended, game = True, entry.game
        if not entry.has_scores:
            continue
        starts_over = entry.round is not None and entry.round < min(round_number, 2)
        if ended or starts_over or layout == Layout.RESULTS:
            matches.append(WrittenMatch(players, when, game))
        matches[-1].entries.append(entry)
        round_number, ended = entry.round or 0, False
    return matches


def _day(when: date | None) -> date | None:
    return when.date() if isinstance(when, datetime) else when


def check_total_rows(matches: Sequence[WrittenMatch], layout: Layout, remarks: Remarks) -> None:
    """A total may be of its own match, of those since the last total, or of the whole table."""
    sums = [match.totals(layout) for match in matches]
    start = 0
    for end, match in enumerate(matches, start=1):
        if not (row := match.total_row):
            continue
        readings = [sums[end - 1], _added(sums[start:end])]
        if end == len(matches):
            readings.append(_added(sums))
        wrong = min((_differences(row.scores, totals) for totals in readings), key=len)
        for seat, total in wrong.items():
            column = match.players[seat]
            place = row.place._replace(column=column.index, heading=column.heading)
            message = Message(WRONG_TOTAL, written=row.scores[seat], total=total)
            remarks.warn("total_differs", place, message)
        start = end


def _added(rows: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _differences(written: Scores, totals: Sequence[int]) -> dict[int, int]:
    return {seat: total for seat, total in enumerate(totals) if written[seat] not in (None, total)}


def guess_layout(matches: Sequence[WrittenMatch]) -> Layout:
    """From the matches that the sheet would hold if its rows were rounds."""
    rises = [
        after >= before
        for match in matches
        for column in zip(*(entry.scores for entry in match.entries), strict=True)
        for before, after in pairwise(score for score in column if score is not None)
    ]
    if not rises:
        return Layout.RESULTS
    if sum(rises) >= SHARE_OF_TOTALS_THAT_RISE * len(rises):
        return Layout.TOTALS
    highest = (max(each or 0 for each in e.scores) for match in matches for e in match.entries)
    return Layout.RESULTS if median(highest) > TOO_HIGH_FOR_POINTS else Layout.POINTS
