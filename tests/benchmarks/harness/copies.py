"""Multiplying a database's matches in SQL, since importing 100,000 would take minutes.

It runs inside Django, on the server's database.
"""

import random
from datetime import timedelta
from itertools import cycle
from uuid import UUID, uuid4

from django.db import connection, transaction
from django.utils import timezone

from scoring.models import Event, Match, Member, Round, Seat

SPAN = timedelta(days=5 * 365)


def copy_matches(counts):
    """Give each user id that many copies. All are shuffled, so nobody's rows lie together."""
    owners = [UUID(user) for user, count in counts.items() for _ in range(count)]
    random.Random(1).shuffle(owners)
    sources, start = cycle(Match.objects.values_list("id", flat=True)), timezone.now() - SPAN
    step, adapt = SPAN / len(owners), connection.ops.adapt_datetimefield_value
    # The codes have letters that real ones lack, so none can be taken.
    rows = [
        (source.hex, uuid4().hex, owner.hex, adapt(start + n * step), f"u{n:07}", f"v{n:07}")
        for n, (owner, source) in enumerate(zip(owners, sources, strict=False))
    ]
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(
            "CREATE TEMPORARY TABLE copies AS SELECT id AS source, id AS copy, id AS owner, "
            "played_at, write_code, read_code FROM scoring_match LIMIT 0"
        )
        cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s, %s, %s)", rows)
        own = {name: f"c.{name}" for name in ("played_at", "write_code", "read_code")}
        cursor.execute(_copy(Match, "id", id="c.copy", origin_id="NULL", group_id="NULL", **own))
        cursor.execute(_copy(Member, user_id="c.owner", played_at="c.played_at"))
        own_seat = "CASE WHEN t.user_id IS NOT NULL THEN c.owner END"
        cursor.execute(_copy(Seat, user_id=own_seat, person_id="NULL"))
        cursor.execute(_copy(Round))
        cursor.execute(_copy(Event))
    if connection.vendor == "postgresql":
        # Autovacuum would have done it, while they were being played.
        connection.cursor().execute("VACUUM ANALYZE")


def _copy(model, link="match_id", **changed):
    table, changed = model._meta.db_table, {link: "c.copy"} | changed
    names = [f.column for f in model._meta.concrete_fields if f is not model._meta.auto_field]
    columns = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changed.get(name, f't."{name}"') for name in names)
    return (
        f"INSERT INTO {table} ({columns}) SELECT {values} "
        f"FROM copies c JOIN {table} t ON t.{link} = c.source ORDER BY c.played_at"
    )
