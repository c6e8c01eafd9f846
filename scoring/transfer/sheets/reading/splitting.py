"""Parting rows into matches, by what the sheet marks and by what its numbers say."""

from collections.abc import Iterator, Sequence

from scoring.rules import MIN_PLAYERS, Message, gettext_noop
from scoring.transfer.sheets.reading.choices import Choices, Layout
from scoring.transfer.sheets.reading.entries import Break, Entry, Scores, Scoresheet
from scoring.transfer.sheets.reading.patterns import filled
from scoring.transfer.sheets.reading.remarks import Remarks, answer
from scoring.transfer.sheets.reading.written import WrittenMatch

LONG_LIMIT = 200
# Someone who is out may be given a 0, and someone who starts again may call first.
ROWS_TO_LOOK_AHEAD = 4

AFTER_A_GAP = gettext_noop(
    "There is a gap above this row, but the match is not over. Does a new one start here?"
)
PAST_THE_LIMIT = gettext_noop(
    "Someone has passed the limit of %(limit)s, and the scores go on. Does a new match start here?"
)
NEW_MATCH = gettext_noop("Yes, a new match")
FIRST_OUT = gettext_noop("Yes, and every match ends when the first player is out")
SAME_MATCH = gettext_noop("No, the match goes on")
NO_LIMIT = gettext_noop("No, we play on past the limit")
OTHER_LIMIT = gettext_noop("No, our limit is %(limit)s")


def backwards(entries: Sequence[Entry]) -> list[Entry]:
    breaks = [*(each.after for each in entries[1:]), Break.NEW_MATCH]
    return [entry._replace(after=it) for entry, it in zip(entries, breaks, strict=False)][::-1]


class Splitter:
    def __init__(self, sheet: Scoresheet, layout: Layout, choices: Choices, remarks: Remarks):
        self.sheet, self.layout, self.choices, self.remarks = sheet, layout, choices, remarks
        self.rules = choices.rules
        # Once a sheet shows that it starts again with no mark, it need not be asked.
        self.splits_at_limit = choices.split_at_limit

    def split(self, entries: Sequence[Entry]) -> Iterator[WrittenMatch]:
        """`entries` are in the order of play."""
        match = WrittenMatch(self.sheet)
        for index, entry in enumerate(entries):
            if match.entries and self._starts_anew(
                match, entries[index : index + ROWS_TO_LOOK_AHEAD]
            ):
                yield match
                match = WrittenMatch(self.sheet)
            match.add(entry, self._line(match, entry))
        if match.entries:
            yield match

    def _line(self, match: WrittenMatch, entry: Entry) -> Scores:
        if self.layout == Layout.TOTALS:
            scores = enumerate(entry.scores)
            return tuple(None if it is None else it - match.totals.get(n, 0) for n, it in scores)
        line = list(entry.scores)
        # A halving may show only in the running total beside the points.
        for seat, total in enumerate(entry.running_totals):
            before, drops = match.totals.get(seat, 0), self.rules.reductions_in_force
            if total is not None and line[seat] and drops.get(before + (line[seat] or 0)) == total:
                line[seat] = total - before
        return tuple(line) if entry.running_totals else entry.scores

    def _starts_anew(self, match: WrittenMatch, coming: Sequence[Entry]) -> bool:
        entry = coming[0]
        if entry.after == Break.NEW_MATCH or self.layout == Layout.RESULTS:
            return True
        if entry.after == Break.GAP and self.choices.split_at_gaps:
            return True
        out = [seat for seat, total in match.totals.items() if self.rules.puts_out(total)]
        is_over = bool(out) and (
            self.rules.ending == "first_out" or len(match.totals) - len(out) < 2
        )
        if self.layout == Layout.TOTALS:
            return self._totals_start_again(match, entry, is_over)
        running = [it for it in zip(entry.running_totals, entry.scores, strict=False) if it[0]]
        if len(running) > 1 and all(total == points for total, points in running):
            return any(match.totals.values())
        is_back = any(
            entry.scores[seat] is not None and any(each.scores[seat] for each in coming)
            for seat in out
        )
        newcomers = [n for n, it in enumerate(entry.scores) if it and n not in match.totals]
        if is_over or is_back or (out and newcomers):
            return bool(entry.after) or self._at_the_limit(match, entry, out)
        if entry.after == Break.GAP and self.choices.split_at_gaps is None:
            answers = answer(NEW_MATCH, split_at_gaps=True), answer(SAME_MATCH, split_at_gaps=False)
            self.remarks.ask("after_a_gap", self.sheet.place(entry), Message(AFTER_A_GAP), *answers)
            return True
        return False

    def _totals_start_again(self, match: WrittenMatch, entry: Entry, is_over: bool) -> bool:
        if max(filled(entry.scores)) > self.choices.highest_round:
            return False
        drops = self.rules.reductions_in_force.items()
        pairs = [
            (old, now) for n, old in match.totals.items() if (now := entry.scores[n]) is not None
        ]
        fallen = sum(
            now < old and not any(now == to and old <= at for at, to in drops) for old, now in pairs
        )
        if entry.after:
            return is_over or fallen > 0 or not pairs
        if entry.round is not None or self.splits_at_limit is False:
            return False
        before, after = sum(old for old, _now in pairs), sum(now for _old, now in pairs)
        is_fresh = 2 * fallen > len(pairs) or (is_over and fallen > 0)
        return (is_fresh and 2 * after < before) or (is_over and not pairs)

    def _at_the_limit(self, match: WrittenMatch, entry: Entry, out: Sequence[int]) -> bool:
        """The scores go on with nothing between them."""
        if self.splits_at_limit is not None:
            return self.splits_at_limit
        if entry.round is not None or entry.game:
            return False
        has_sat_out = any(match.lines[-1][n] is None and entry.scores[n] is not None for n in out)
        if has_sat_out and len(match.totals) - len(out) < 2 < len(filled(entry.scores)):
            self.splits_at_limit = True
            return True
        answers = [answer(NO_LIMIT, split_at_limit=False), answer(NEW_MATCH, split_at_limit=True)]
        if len(self.sheet.players) > MIN_PLAYERS and self.rules.ending != "first_out":
            answers.append(answer(FIRST_OUT, split_at_limit=True, ending="first_out"))
        if self.rules.limit < LONG_LIMIT:
            answers.append(answer(Message(OTHER_LIMIT, limit=LONG_LIMIT), limit=LONG_LIMIT))
        message = Message(PAST_THE_LIMIT, limit=self.rules.limit)
        self.remarks.ask("past_the_limit", self.sheet.place(entry), message, *answers)
        return False
