"""Finished matches, as the result of each seat. One query reads them all."""

from collections.abc import Iterator
from functools import cache
from itertools import compress, groupby
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from scoring.history.people import People
from scoring.models import Member, Seat, Status


class SeatResult(NamedTuple):
    player_count: int
    match_id: str
    user_id: str | None
    bot: str
    folded_name: str
    name: str
    place: int
    won: bool
    rounds_played: int
    points: int
    calls: int
    successful_calls: int
    assafs_made: int
    halvings: int


class MatchResult(NamedTuple):
    """Both by seat."""

    people: list[str]
    seats: list[SeatResult]


def read_results(people: People, selected: QuerySet[Member]) -> Iterator[MatchResult]:
    """Oldest first. Matches of one time are in the order in which they were entered."""
    seats = Seat.objects.filter(match__in=selected.values("match"), match__status=Status.FINISHED)
    # As text, since making a UUID for each row would take longer than the query.
    ids = Cast("match", TextField()), Cast("user", TextField())
    rows = seats.order_by("match__played_at", "match__created_at", "match", "number").values_list(
        *ids, *SeatResult._fields[3:], "took_part"
    )
    key_of = cache(_stored_key)
    for _match_id, group in groupby(rows, itemgetter(0)):
        table = list(group)
        # Every seat has a say in who is who, as it does in the filters.
        keys = people.at_table([key_of(*row[1:4]) for row in table])
        took_part = [row[-1] for row in table]
        if count := sum(took_part):
            seats_in = [SeatResult(count, *row[:-1]) for row in compress(table, took_part)]
            yield MatchResult(list(compress(keys, took_part)), seats_in)


def _stored_key(user_id: str | None, bot: str, folded_name: str) -> str:
    user = UUID(user_id) if user_id else None
    return Seat(user_id=user, bot=bot, folded_name=folded_name).player_key
