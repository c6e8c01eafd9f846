"""Storing several rows in one round trip."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, cast

from django.db import connection, transaction
from django.db.models import Model

from yaniv_api.core.store.statements import Sql, insert, update

if TYPE_CHECKING:
    from yaniv_api.core.postgresql.base import DatabaseWrapper

# PostgreSQL's time to plan a statement grows faster than its parts do.
MOST_IN_ONE_STATEMENT = 40
GUARD_HELD = "EXISTS (SELECT 1 FROM guard)"


class Changes:
    """Rows to insert and update. They are stored as they are then, not as they were when added."""

    def __init__(self) -> None:
        self._inserts: list[Model] = []
        self._updates: dict[Model, Iterable[str]] = {}

    def __bool__(self) -> bool:
        return bool(self._inserts or self._updates)

    def insert(self, *rows: Model) -> None:
        self._inserts += rows

    def update(self, row: Model, names: Iterable[str]) -> None:
        self._updates[row] = names

    def store(self, guard: Sql | None = None, notice: tuple[str, str] | None = None) -> bool:
        """Store everything, or nothing if `guard`, an update, finds no row.

        `notice` is a channel and a payload, which PostgreSQL passes to its listeners on commit.
        """
        statements = [update(*each) for each in self._updates.items()]
        statements += map(insert, self._inserts)
        self._inserts, self._updates = [], {}
        if connection.vendor != "postgresql":
            return _one_by_one(guard, statements)
        if len(statements) <= MOST_IN_ONE_STATEMENT:
            return _run_prepared(_as_one(guard, statements, notice))
        with transaction.atomic():
            return run(_as_one(guard, [], notice)) and _one_by_one(None, statements)


def all_or_nothing() -> AbstractContextManager[object]:
    """Goes round one `Changes.store`. On PostgreSQL that needs no `BEGIN` and `COMMIT` sent."""
    alone = connection.vendor == "postgresql" and not connection.in_atomic_block
    return nullcontext() if alone else transaction.atomic()


def run(statement: Sql) -> bool:
    """Whether it found a row."""
    with connection.cursor() as cursor:
        cursor.execute(statement.text, statement.parameters)
        return bool(cursor.rowcount)


def _run_prepared(statement: Sql) -> bool:
    """Planning a move's statement takes PostgreSQL longer than running it."""
    places = tuple(f"${number + 1}" for number in range(len(statement.parameters)))
    with cast("DatabaseWrapper", connection).prepared_cursor() as cursor:
        cursor.execute(statement.text % places, statement.parameters)
        return bool(cursor.rowcount)


def _one_by_one(guard: Sql | None, statements: list[Sql]) -> bool:
    if guard and not run(guard):
        return False
    for statement in statements:
        run(statement)
    return True


def _as_one(guard: Sql | None, statements: list[Sql], notice: tuple[str, str] | None) -> Sql:
    """Each part reads the guard's result, so the guard runs, and takes its row's lock, first."""
    parts = [f"guard AS ({guard.text} RETURNING 1)" if guard else "guard AS (SELECT 1)"]
    parameters = [*guard.parameters] if guard else []
    for number, statement in enumerate(statements):
        parts.append(f"change{number} AS ({statement.text} AND {GUARD_HELD})")
        parameters += statement.parameters
    result = "pg_notify(%s, %s)" if notice else "1"
    parameters += notice or ()
    return Sql(f"WITH {', '.join(parts)} SELECT {result} FROM guard", tuple(parameters))
