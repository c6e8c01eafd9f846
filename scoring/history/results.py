"""Finished matches, as the result of each seat. One query reads them all."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from itertools import compress, groupby, starmap
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Case, F, TextField, Value, When
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, Concat
from django.db.models.lookups import Exact, IsNull

from scoring.history.filters import Entries, match_prefix
from scoring.models import Status
from scoring.people.finding import read_key
from scoring.people.in_history import People


class SeatResult(NamedTuple):
    match_id: str
    stored_key: str
    place: int
    won: bool
    took_part: bool
    rounds_played: int
    points: int
    calls: int
    successful_calls: int
    assafs_made: int
    halvings: int
    comeback: int
    stored_time: str

    @property
    def played_at(self) -> datetime:
        moment = datetime.fromisoformat(self.stored_time)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


class MatchResult(NamedTuple):
    """Both by seat."""

    people: list[str]
    seats: list[SeatResult]


def read_results(people: People, selected: Entries) -> Iterator[MatchResult]:
    """Oldest first. Matches of one time are in the order in which they were entered."""
    key_of = cache(read_key)
    rows = starmap(SeatResult, _rows(people, selected))
    for _match_id, group in groupby(rows, attrgetter("match_id")):
        seats = list(group)
        # Every seat has a say in who is who, as it does in the filters.
        keys = people.at_table([key_of(seat.stored_key) for seat in seats])
        took_part = [seat.took_part for seat in seats]
        if all(took_part):
            yield MatchResult(keys, seats)
        elif any(took_part):
            yield MatchResult(list(compress(keys, took_part)), list(compress(seats, took_part)))


def _rows(people: People, selected: Entries) -> Iterable[tuple[Any, ...]]:
    """Straight from the cursor, with ids as text: converting them would outlast the query."""
    match = match_prefix(selected)
    seat = f"{match}seats__"
    columns: list[str | Combinable] = [
        _text(f"{match}id"),
        _stored_key(people, seat),
        *(seat + name for name in SeatResult._fields[2:-1]),
        _text("played_at"),
    ]
    # The second makes it an inner join, whose rows SQLite reads in order with no sort.
    finished = selected.filter(**{f"{match}status": Status.FINISHED, f"{seat}isnull": False})
    order = "played_at", f"{match}created_at", f"{match}id", f"{seat}number"
    with connection.cursor() as cursor:
        cursor.execute(*finished.order_by(*order).values_list(*columns).query.sql_with_params())
        return list(cursor.fetchall())


def _text(column: str) -> Cast:
    return Cast(column, TextField())


def _stored_key(people: People, seat: str) -> Case:
    """The first of `People.keys_of`."""

    def key(kind: str, column: str) -> Concat:
        return Concat(Value(f"{kind}:"), _text(seat + column), output_field=TextField())

    cases = [
        When(IsNull(F(seat + column), False), then=key(kind, column))
        for column, kind in people.columns.items()
    ]
    cases.append(When(Exact(F(f"{seat}bot"), ""), then=key("name", "folded_name")))
    return Case(*cases, default=key("bot", "bot"))
