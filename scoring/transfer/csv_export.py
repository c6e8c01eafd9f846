"""`export.csv`: a row for each player in each round, as Excel expects to find it."""

import csv
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from datetime import tzinfo
from io import StringIO

from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat
from scoring.transfer.formulas import guard

MATCH_COLUMNS = ("match_id", "kind", "title", "played_at", "time_zone", "status", "limit")
ROUND_COLUMNS = ("round", "counted")
PLAYER_COLUMNS = ("seat", "name", "bot", "place", "won")
CALL_COLUMNS = ("hand_total", "called", "caught", "assafer")
RESULT_COLUMNS = ("points", "reduction", "bonus", "total", "out")
# New columns go last, since formulas refer to the others by position.
LATER_COLUMNS = ("adjustment", "note", "starting_total")
COLUMNS = (
    *MATCH_COLUMNS,
    *ROUND_COLUMNS,
    *PLAYER_COLUMNS,
    *CALL_COLUMNS,
    *RESULT_COLUMNS,
    *LATER_COLUMNS,
)
Row = tuple[object, ...]
NamesAt = Callable[[list[Seat]], list[str]]


def write_csv(
    batches: Iterable[list[LoadedMatch]], names_at: NamesAt, zone: tzinfo
) -> Iterator[bytes]:
    # Without the mark, Excel reads the file in the computer's own code page.
    yield BOM_UTF8 + _lines([COLUMNS])
    for batch in batches:
        yield _lines(row for loaded in batch for row in _rows(loaded, names_at(loaded.seats), zone))


def _lines(rows: Iterable[Row]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def _rows(loaded: LoadedMatch, names: list[str], zone: tzinfo) -> Iterator[Row]:
    """Yes and no are 1 and 0, which add up and read the same in every language of Excel."""
    match = loaded.match
    when = match.played_at.astimezone(zone).strftime("%Y-%m-%d %H:%M:%S")
    about = (str(match.id), match.kind, guard(match.title), when, zone, match.status)
    players = [(s.number, guard(names[s.number]), s.bot, s.place, int(s.won)) for s in loaded.seats]
    for scored, played in zip(loaded.sheet.rounds, loaded.rounds, strict=True):
        note = played.note and guard(played.note)
        start = (*about, match.rules["limit"], scored.number, int(scored.counted))
        for seat, points, reduction, bonus, total, out in scored.results:
            called = seat == scored.caller
            call = map(int, (called, called and scored.assaf, seat in scored.assafers))
            result = (
                points,
                reduction.at - reduction.to if reduction else 0,
                bonus,
                total,
                int(out),
            )
            later = (played.adjustment(seat), note, loaded.seats[seat].starting_total)
            yield (*start, *players[seat], scored.hand_totals[seat], *call, *result, *later)
