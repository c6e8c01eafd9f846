"""Changing thousands of locked matches in a few statements, so that no lock is held for long."""

from collections.abc import Sequence

from django.db import connection
from django.db.models import F, Model, QuerySet, Value
from django.db.models.expressions import Combinable
from django.utils import timezone

from scoring.models import Event, Match, Status
from yaniv_api.core.codes import new_code
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.types import Json

ROWS_IN_A_STATEMENT = 1000


def insert_for_each(matches: QuerySet[Match], like: Model, **from_match: Combinable) -> None:
    """A row of each match, with the values of `like`. The ORM has no `INSERT ... SELECT`."""
    fields = (field for field in like._meta.concrete_fields if not field.primary_key)
    columns: dict[str, Combinable] = {f.attname: Value(getattr(like, f.attname), f) for f in fields}
    columns |= {"match_id": F("pk"), **from_match}
    query = matches.values_list(*columns.values()).query
    select, values = query.get_compiler(connection=connection, elide_empty=False).as_sql()
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {like._meta.db_table} ({', '.join(columns)}) {select}", values)


def emit(matches: QuerySet[Match], type: str, data: Json, **changes: object) -> None:
    now = timezone.now()
    insert_for_each(matches, Event(type=type, at=now, public=data), seq=F("version") + 1)
    if matches.update(version=F("version") + 1, updated_at=now, **changes):
        announce_sweep()


def replace_codes(matches: QuerySet[Match], names: Sequence[str]) -> None:
    """A finished match gets no event, or a group's history would grow with each removal."""
    ids = [
        Match._meta.pk.get_db_prep_value(id, connection)
        for id in matches.values_list("pk", flat=True)
    ]
    row = f"(%s{', %s' * len(names)})"
    changes = ", ".join(f"{name} = fresh.column{place}" for place, name in enumerate(names, 2))
    with connection.cursor() as cursor:  # `bulk_update` takes twenty times as long.
        for start in range(0, len(ids), ROWS_IN_A_STATEMENT):
            some = ids[start : start + ROWS_IN_A_STATEMENT]
            cursor.execute(
                f"UPDATE scoring_match SET {changes} FROM (VALUES {', '.join([row] * len(some))})"
                " AS fresh WHERE id = fresh.column1",
                [value for id in some for value in (id, *(new_code() for _ in names))],
            )
    emit(matches.exclude(status=Status.FINISHED), "codes_changed", {})
