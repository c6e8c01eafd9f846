"""Reading any number of whole matches in a fixed amount of memory."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from django.db.models import F, Q, QuerySet

from scoring import records
from scoring.models import Member, Round, Seat, Status
from scoring.reading import read_sheet
from scoring.table import Table
from yaniv_api.core.problems import Problem

BATCH_SIZE = 100


def read_in_batches(selected: QuerySet[Member]) -> Iterator[list[Table]]:
    """Oldest first. No cursor stays open, since each batch may be read on another thread."""
    # A lobby has no record yet.
    rows = selected.exclude(match__status=Status.WAITING).select_related("match")
    remaining = rows = rows.order_by("played_at", "match")
    while members := list(remaining[:BATCH_SIZE]):
        yield list(_tables(members))
        when, match_id = members[-1].played_at, members[-1].match_id
        remaining = rows.filter(Q(played_at__gt=when) | Q(match__gt=match_id), played_at__gte=when)


def _tables(members: list[Member]) -> Iterator[Table]:
    ids = [member.match_id for member in members]
    rounds, seats = defaultdict(list), defaultdict(list)
    for match_id, *played in Round.objects.filter(match__in=ids).values_list(
        "match", *records.ROUND_COLUMNS
    ):
        rounds[match_id].append(records.read_round(*played))
    # Last, and with the version, which shows whether a write came between the three queries.
    for seat in Seat.objects.filter(match__in=ids).annotate(version=F("match__version")):
        seats[seat.match_id].append(seat)

    for member in members:
        table, own_seats = Table(member.match), seats[member.match_id]
        if own_seats and own_seats[0].version == member.match.version:
            table.seats, table.rounds = list(own_seats), tuple(rounds[table.id])
            yield table
        else:
            with suppress(Problem):  # It was deleted meanwhile.
                yield read_sheet(member.user_id, table.id)
