"""Finding the stored matches that a later copy of their sheet has changed."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from itertools import chain, islice
from typing import NamedTuple
from uuid import UUID

from django.db.models import F

from scoring.matches.loaded import rounds_of
from scoring.models import Kind, Seat
from scoring.transfer.batches import BATCH_SIZE
from scoring.transfer.importing import Import
from scoring.transfer.sheets.likeness import Likeness, Shape, likeness
from scoring.transfer.sheets.people import SheetPeople
from scoring.transfer.sheets.reading.dates import day_of
from scoring.transfer.sheets.reading.matches import Unscored, title_of

# Only a sheet's ids are made from their content.
FROM_CONTENT = 5
MOST_COMPARED = 20
# On another day, fewer shared scores than this may be a coincidence.
TOO_MANY_FOR_CHANCE = 4


class _Row(NamedTuple):
    id: UUID
    origin_id: UUID | None
    import_id: UUID | None
    played_at: datetime
    title: str


class StoredSeat(NamedTuple):
    id: UUID
    name: str
    total: int
    place: int
    won: bool


@dataclass(eq=False, slots=True)
class Stored:
    id: UUID
    played_at: datetime
    title: str
    round_count: int
    # Other matches of its import are in this file too.
    is_of_this_sheet: bool
    seats: Sequence[StoredSeat]
    shape: Shape


class Earlier(NamedTuple):
    stored: Stored
    likeness: Likeness
    # Only its spelling has changed.
    is_same: bool


def find_earlier(
    into: Import, matches: Sequence[Unscored], people: SheetPeople, zone: tzinfo
) -> dict[UUID, Earlier]:
    """By the new match's origin. Only a stored match that the file lacks can have changed."""
    new = [each for each in matches if each.origin_id not in into.known]
    by_clue: dict[Hashable, dict[Stored, None]] = defaultdict(dict)
    for stored in _missing(into, matches, new, people, zone) if new else ():
        for clue in _clues(stored.shape, stored.played_at.astimezone(zone)):
            by_clue[clue][stored] = None
    found: dict[UUID, Earlier] = {}
    # Those with the same scores go first, so that a near miss cannot take their place.
    for exactly in (True, False) if by_clue else ():
        for match in (each for each in new if each.origin_id not in found):
            keys = [people.keys(player.name) for player in match.record.players]
            shape = Shape.of(keys, match.record.rounds)
            clues = _clues(shape, match.written.when)[: 1 if exactly else None]
            near = chain(*(islice(by_clue.get(clue, ()), MOST_COMPARED) for clue in clues))
            alike = filter(None, (_compare(it, match, shape, zone) for it in dict.fromkeys(near)))
            if best := max(alike, key=lambda it: (it.is_same, it.likeness.shared), default=None):
                found[match.origin_id] = best
                for clue in _clues(best.stored.shape, best.stored.played_at.astimezone(zone)):
                    by_clue[clue].pop(best.stored, None)
    return found


def _clues(shape: Shape, when: date | None) -> list[Hashable]:
    return [shape.signature, *([day_of(when)] if when else []), *shape.clues()]


def _compare(stored: Stored, match: Unscored, shape: Shape, zone: tzinfo) -> Earlier | None:
    # A sheet may have been sorted the other way since.
    upside_down = stored.shape._replace(lines=stored.shape.lines[::-1])
    if not (alike := likeness(stored.shape, shape) or likeness(upside_down, shape)):
        return None
    when, then = match.written.when, stored.played_at.astimezone(zone)
    if isinstance(when, datetime):
        when = when.astimezone(zone) if when.tzinfo else when.replace(tzinfo=zone)
    if not when:
        is_sure = alike.has_same_scores or stored.is_of_this_sheet
    else:
        is_sure = day_of(when) == then.date() or (alike.has_same_scores and stored.is_of_this_sheet)
    is_unchanged = alike.has_same_scores and alike.has_same_players
    has_same_label = when in (None, then, then.date()) and title_of(match.written) == stored.title
    is_certain = alike.shared >= TOO_MANY_FOR_CHANCE or (is_unchanged and alike.shared > 2)
    return (
        Earlier(stored, alike, is_unchanged and has_same_label) if is_sure or is_certain else None
    )


def _missing(
    into: Import,
    matches: Sequence[Unscored],
    new: Sequence[Unscored],
    people: SheetPeople,
    zone: tzinfo,
) -> Iterator[Stored]:
    """Those of a day that has a new match, or of this sheet's earlier imports, or of the last."""
    in_file, days = {it.origin_id for it in matches}, {it.written.when for it in new}
    days = {when and day_of(when) for when in days}
    of_lines = into.held.filter(kind=Kind.SCORECARD, line_count=F("round_count"), hidden_by=None)
    columns = ("id", "origin_id", "import_id", "played_at", "title")
    rows = list(map(_Row._make, of_lines.order_by("created_at").values_list(*columns)))
    imports = {row.import_id for row in rows if row.origin_id in in_file} - {None}
    recent = {*imports, *(row.import_id for row in rows[-1:])}
    wanted = (
        row
        for row in rows
        if row.origin_id and row.origin_id.version == FROM_CONTENT and row.origin_id not in in_file
        if row.import_id in recent or days & {None, row.played_at.astimezone(zone).date()}
    )
    while batch := list(islice(wanted, BATCH_SIZE)):
        ids, seats = [row.id for row in batch], defaultdict(list)
        for seat in Seat.objects.filter(match__in=ids):
            seats[seat.match_id].append(seat)
        rounds = rounds_of(ids)
        for id, _origin, import_id, played_at, title in batch:
            shape = Shape.of(list(map(people.keys_of_seat, seats[id])), rounds[id])
            own = [StoredSeat(it.uuid, it.name, it.total, it.place, it.won) for it in seats[id]]
            yield Stored(id, played_at, title, len(rounds[id]), import_id in imports, own, shape)
