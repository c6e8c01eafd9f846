"""Storing rows on the busiest paths, where the ORM takes longer to build SQL than to run it."""

from collections.abc import Collection, Sequence

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Column = Field[object, object]


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for a few rows of one model. They are not told their new ids."""
    meta = rows[0]._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
    _execute(f"INSERT INTO {meta.db_table} ({columns}) VALUES {places}", rows, fields)


def update(row: Model, names: Collection[str]) -> None:
    """As `save(update_fields=names)`."""
    meta = row._meta
    fields = [field for field in meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {meta.db_table} SET {changes} WHERE {meta.pk.column} = %s"
    _execute(sql, [row], [*fields, meta.pk])


def _execute(sql: str, rows: Sequence[Model], fields: Sequence[Column]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [
        field.get_db_prep_save(getattr(row, field.attname), connection)
        for row in rows
        for field in fields
    ]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
