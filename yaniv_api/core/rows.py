"""Storing rows on the busiest paths, where the ORM takes longer to build SQL than to run it."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Values = tuple[Any, ...]
# The most that every SQLite takes. A row at a time would take PostgreSQL twice as long.
VALUES_AT_A_TIME = 999


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for rows of one model. They are not told their new ids."""
    insert_values(type(rows[0]), to_values(rows))


def to_values(rows: Iterable[Model]) -> list[Values]:
    """The slow half of an insert, which a large one does before its transaction opens."""
    return [_values(row, _given_fields(type(row))) for row in rows]


def insert_values(model: type[Model], rows: Sequence[Values]) -> None:
    fields = _given_fields(model)
    columns = ", ".join(f'"{field.column}"' for field in fields)
    start = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES "
    places, size = f"({', '.join(['%s'] * len(fields))})", VALUES_AT_A_TIME // len(fields)
    with connection.cursor() as cursor:
        for first in range(0, len(rows), size):
            batch = rows[first : first + size]
            cursor.execute(start + ", ".join([places] * len(batch)), list(chain(*batch)))


def update(row: Model, names: Collection[str]) -> None:
    """As `save(update_fields=names)`."""
    meta = row._meta
    fields = [field for field in meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {meta.db_table} SET {changes} WHERE {meta.pk.column} = %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, [*fields, meta.pk]))


def _values(row: Model, fields: Iterable[Field[Any, Any]]) -> Values:
    database = connections[DEFAULT_DB_ALIAS]
    return tuple(field.get_db_prep_save(getattr(row, field.attname), database) for field in fields)


@cache
def _given_fields(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
