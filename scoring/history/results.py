"""Finished matches, as the result of each seat. One query reads them all."""

from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import compress, groupby
from operator import itemgetter
from typing import NamedTuple

from django.db.models import Case, F, Q, TextField, Value, When
from django.db.models.functions import Cast, Concat

from scoring.history.filters import Entries
from scoring.history.people import People, read_key
from scoring.models import Seat, Status


class SeatResult(NamedTuple):
    player_count: int
    match_id: str
    stored_key: str
    name: str
    place: int
    won: bool
    rounds_played: int
    points: int
    calls: int
    successful_calls: int
    assafs_made: int
    halvings: int
    # Only when they are read in full.
    comeback: int = 0
    stored_time: str = ""

    @property
    def played_at(self) -> datetime:
        moment = datetime.fromisoformat(self.stored_time)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class MatchResult(NamedTuple):
    """Both by seat."""

    people: list[str]
    seats: list[SeatResult]


def read_results(people: People, selected: Entries, in_full: bool = False) -> Iterator[MatchResult]:
    """Oldest first. Matches of one time are in the order in which they were entered."""
    seats = Seat.objects.filter(
        match__in=selected.values("match_id"), match__status=Status.FINISHED
    )
    extras = ("comeback", _text("match__played_at")) if in_full else ()
    rows = seats.order_by("match__played_at", "match__created_at", "match", "number").values_list(
        _text("match"), _stored_key(people), *SeatResult._fields[3:-2], *extras, "took_part"
    )
    key_of = cache(read_key)
    for _match_id, group in groupby(rows, itemgetter(0)):
        table = list(group)
        # Every seat has a say in who is who, as it does in the filters.
        keys = people.at_table([key_of(row[1]) for row in table])
        took_part = [row[-1] for row in table]
        if count := sum(took_part):
            seats_in = [SeatResult(count, *row[:-1]) for row in compress(table, took_part)]
            yield MatchResult(list(compress(keys, took_part)), seats_in)


def _text(column: str) -> Cast:
    """Making a UUID or a time for each row would take longer than the query."""
    return Cast(column, TextField())


def _stored_key(people: People) -> Case:
    """The first of `People.keys_of`."""

    def key(kind: str, id: Cast | F) -> Concat:
        return Concat(Value(f"{kind}:"), id, output_field=TextField())

    by_id = (
        When(~Q(**{column: None}), then=key(kind, _text(column)))
        for kind, column in people.columns.items()
    )
    return Case(
        *by_id, When(bot="", then=key("name", F("folded_name"))), default=key("bot", F("bot"))
    )
