"""Storing many rows, where Django's bulk methods take longer to build their SQL than to run it."""

from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import connection
from django.db.models import Model

from yaniv_api.core.store import run, statements
from yaniv_api.core.store.statements import given_fields, insert_many, values_of

Values = tuple[object, ...]
# The most that every SQLite takes. A row at a time would take PostgreSQL twice as long.
VALUES_AT_A_TIME = 999


def insert(rows: Sequence[Model]) -> None:
    """As `bulk_create`, for rows of one model. They are not told their new ids."""
    insert_values(type(rows[0]), to_values(rows))


def to_values(rows: Iterable[Model]) -> list[Values]:
    """The slow half of an insert, which a large one does before its transaction opens."""
    return [values_of(row, given_fields(type(row))) for row in rows]


def insert_values(model: type[Model], rows: Sequence[Values]) -> None:
    size = VALUES_AT_A_TIME // len(given_fields(model))
    for first in range(0, len(rows), size):
        run(insert_many(model, rows[first : first + size]))


def update(rows: Iterable[Model], names: Sequence[str]) -> None:
    """As `bulk_update`, for rows of one model."""
    updates = (statements.update(row, names) for row in rows)
    while batch := list(islice(updates, VALUES_AT_A_TIME)):
        with connection.cursor() as cursor:
            cursor.executemany(batch[0].text, [each.parameters for each in batch])
