"""`bulk_create` in two steps, so that the slow one can come before the transaction.

Most of its time goes on converting values, and SQLite lets nobody else write meanwhile.
"""

from collections.abc import Iterable
from functools import cache
from itertools import chain
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Row = tuple[Any, ...]
# The most that every SQLite takes. A row at a time would take PostgreSQL twice as long.
VALUES_AT_A_TIME = 999


def to_rows(objects: Iterable[Model]) -> list[Row]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        tuple(f.get_db_prep_save(getattr(each, f.attname), database) for f in _fields(type(each)))
        for each in objects
    ]


def insert(model: type[Model], rows: list[Row]) -> None:
    quote, fields = connection.ops.quote_name, _fields(model)
    columns = ", ".join(quote(str(field.column)) for field in fields)
    start = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES "
    places, size = f"({', '.join(['%s'] * len(fields))})", VALUES_AT_A_TIME // len(fields)
    with connection.cursor() as cursor:
        for first in range(0, len(rows), size):
            batch = rows[first : first + size]
            cursor.execute(start + ", ".join([places] * len(batch)), list(chain(*batch)))


@cache
def _fields(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
