"""Reading any number of whole matches in a fixed amount of memory."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from django.db.models import F, Q

from scoring.history.filters import Entries, Entry, match_of, with_matches
from scoring.matches.loaded import LoadedMatch, rounds_of
from scoring.matches.reading import read_record
from scoring.models import Match, Seat, Status

BATCH_SIZE = 100


def read_in_batches(selected: Entries) -> Iterator[list[LoadedMatch]]:
    """Oldest first. No cursor stays open, since each batch may be read on another thread."""
    remaining = rows = with_matches(selected).order_by("played_at", "match_id")
    while entries := list(remaining[:BATCH_SIZE]):
        yield list(_load(entries))
        when, last = entries[-1].played_at, entries[-1].match_id
        remaining = rows.filter(Q(played_at__gt=when) | Q(match_id__gt=last), played_at__gte=when)


def _load(entries: list[Entry]) -> Iterator[LoadedMatch]:
    # A lobby has no record yet.
    matches = [match for match in map(match_of, entries) if match.status != Status.WAITING]
    ids = [match.id for match in matches]
    rounds, seats = rounds_of(ids), defaultdict(list)
    # Last, and with the version, which shows whether a write came between the three queries.
    for seat in Seat.objects.filter(match__in=ids).annotate(version=F("match__version")):
        seats[seat.match_id].append(seat)

    for match in matches:
        loaded, own_seats = LoadedMatch(match), seats[match.id]
        if own_seats and own_seats[0].version == match.version:
            loaded.seats, loaded.rounds = list(own_seats), rounds[match.id]
            yield loaded
        else:
            with suppress(Match.DoesNotExist):  # It was deleted meanwhile.
                yield read_record(match)
