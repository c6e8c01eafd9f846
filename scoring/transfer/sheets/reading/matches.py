"""From written rows to a scored match. They are lines, so the sheet's own numbers stand."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from json import dumps
from typing import NamedTuple
from uuid import UUID, uuid5

from scoring.people.names import fold_name
from scoring.rules import (
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Message,
    Player,
    Record,
    Round,
    Rules,
    Sheet,
    gettext_noop,
    score,
)
from scoring.transfer.sheets.reading.checks import check_winner
from scoring.transfer.sheets.reading.entries import TOO_FAR_FROM_ZERO
from scoring.transfer.sheets.reading.numbers import read_number
from scoring.transfer.sheets.reading.remarks import Place, Remark, Remarks, TooLarge
from scoring.transfer.sheets.reading.written import WrittenMatch
from yaniv_api.core.text import fold

# As many as a user may store.
MAX_MATCHES = 20_000
LONGEST_TITLE = LONGEST_ROUND_NOTE = 100
# Changing this, or what `_content` holds, would let every sheet be imported a second time.
SHEETS_NAMESPACE = UUID("6f1d2f0e-5c0b-4f4e-9a57-0b6a3c1e7d42")

PLAYER_COUNT = gettext_noop(
    "The match that starts here has scores for %(count)s, but needs %(fewest)s to %(most)s players."
)
TOO_MANY_ROUNDS = gettext_noop(
    "The match that starts here has more than %(most)s rounds. "
    "Add a column for the date or the game, or choose the results layout."
)
NO_LIMIT = gettext_noop(
    "Someone goes on scoring past the limit of %(limit)s, so this match has no limit."
)
NO_LIMITS = gettext_noop(
    "Someone goes on scoring past the limit of %(limit)s in %(count)s matches, "
    "so they have no limit. This is the first."
)
TOO_MANY_MATCHES = gettext_noop("A file holds at most %(most)s matches. Import it in parts.")
LONG_NOTE = gettext_noop("Only the first %(most)s characters of this note are kept.")


@dataclass(frozen=True)
class ReadMatch:
    place: Place
    # The same whenever this match is read, from this file or a longer copy.
    origin_id: UUID
    when: date | None
    title: str
    sheet: Sheet
    is_game: bool = False
    bots: tuple[str, ...] = ()


def check_count(matches: int) -> None:
    if matches > MAX_MATCHES:
        raise TooLarge(Remark("too_large", Message(TOO_MANY_MATCHES, most=MAX_MATCHES)))


class Unscored(NamedTuple):
    written: WrittenMatch
    origin_id: UUID
    record: Record


def identify(matches: Iterable[WrittenMatch], rules: Rules, remarks: Remarks) -> Iterator[Unscored]:
    copies: Counter[UUID] = Counter()
    for match in matches:
        record = _record(match, rules, remarks)
        if _is_possible(record, match.place, remarks):
            content = _content(match, record)
            copies[key := uuid5(SHEETS_NAMESPACE, content)] += 1
            yield Unscored(match, uuid5(SHEETS_NAMESPACE, f"{copies[key]} {content}"), record)


def score_matches(
    matches: Iterable[Unscored], rules: Rules, remarks: Remarks
) -> Iterator[ReadMatch]:
    past_the_limit = []
    for match, origin_id, record in matches:
        sheet = score_lines(record)
        check_winner(match, sheet, remarks)
        if sheet.record.rules != rules:
            past_the_limit.append(match.place)
        yield ReadMatch(match.place, origin_id, match.when, title_of(match), sheet)
    if count := len(past_the_limit):
        message = Message(NO_LIMIT if count == 1 else NO_LIMITS, limit=rules.limit, count=count)
        remarks.warn("no_limit", past_the_limit[0], message)


def title_of(match: WrittenMatch) -> str:
    return match.game[:LONGEST_TITLE] if read_number(match.game) is None else ""


def score_lines(record: Record) -> Sheet:
    """Score a finished match of lines, with no limit if the limit would lose any of its points."""
    sheet = score(record)
    columns = zip(*(line.adjustments for line in record.rounds), strict=True)
    written = [sum(filter(None, column)) for column in columns]
    if sheet.warnings or written != [each.total - each.starting_total for each in sheet.standings]:
        lines = list(_while_still_in(sheet))
        if _points_in(lines) == _points_in(record.rounds):
            record = replace(record, rounds=tuple(lines))
        else:
            record = replace(record, rules=replace(record.rules, ending="open"))
        sheet = score(record)
    return sheet if sheet.finished else score(replace(record, stopped=True))


def _while_still_in(sheet: Sheet) -> Iterator[Round]:
    """A sheet often carries a total down after its player is out. That is not scoring."""
    out = [False] * len(sheet.standings)
    for line, scored in zip(sheet.record.rounds, sheet.rounds, strict=True):
        pairs = zip(line.adjustments, out, strict=True)
        kept = tuple(None if gone else points for points, gone in pairs)
        if scored.counted and kept.count(None) < len(kept):
            yield replace(line, adjustments=kept)
        out = [result.out for result in scored.results]


def _points_in(lines: Sequence[Round]) -> int:
    return sum(abs(points) for line in lines for points in line.adjustments if points)


def _record(match: WrittenMatch, rules: Rules, remarks: Remarks) -> Record:
    seated, sheet, lines = sorted(match.totals), match.sheet, []
    for entry, line in zip(match.entries, match.lines, strict=True):
        if len(entry.note) > LONGEST_ROUND_NOTE:
            remarks.warn(
                "note_cut", sheet.place(entry), Message(LONG_NOTE, most=LONGEST_ROUND_NOTE)
            )
        points = tuple(line[seat] for seat in seated)
        if any(each and abs(each) > MAX_POINTS for each in points):
            message = Message(TOO_FAR_FROM_ZERO, most=MAX_POINTS)
            remarks.fault("out_of_range", sheet.place(entry), message)
        lines.append(Round(None, (), (), points, entry.note[:LONGEST_ROUND_NOTE]))
    return Record(rules, tuple(Player(sheet.players[seat].name) for seat in seated), tuple(lines))


def _is_possible(record: Record, place: Place, remarks: Remarks) -> bool:
    count = len(record.players)
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        message = Message(PLAYER_COUNT, count=count, fewest=MIN_PLAYERS, most=MAX_PLAYERS)
        remarks.fault("player_count", place, message)
    elif len(record.rounds) > MAX_ROUNDS:
        remarks.fault("too_many_rounds", place, Message(TOO_MANY_ROUNDS, most=MAX_ROUNDS))
    else:
        return True
    return False


def _content(match: WrittenMatch, record: Record) -> str:
    """Leaves out what a later copy may change: notes, the order of columns, those who sat out."""
    columns = zip(*(line.adjustments for line in record.rounds), strict=True)
    points = dict(zip((fold_name(player.name) for player in record.players), columns, strict=True))
    return dumps([match.when and match.when.isoformat(), fold(match.game), points], sort_keys=True)
