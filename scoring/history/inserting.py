"""`bulk_create` in two steps, so that the slow one can come before the transaction.

Most of its time goes on converting values, and SQLite lets nobody else write meanwhile.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

Row = tuple[Any, ...]


def to_rows(objects: Iterable[Model]) -> list[Row]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        tuple(f.get_db_prep_save(getattr(each, f.attname), database) for f in _fields(type(each)))
        for each in objects
    ]


def insert(model: type[Model], rows: list[Row]) -> None:
    quote, fields = connection.ops.quote_name, _fields(model)
    columns = ", ".join(quote(str(field.column)) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    with connection.cursor() as cursor:
        table = quote(model._meta.db_table)
        cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({places})", rows)


@cache
def _fields(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
