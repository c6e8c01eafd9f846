"""Querysets that are turned into SQL once, and then run with different values."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from functools import cached_property
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, Field, Model, QuerySet

M = TypeVar("M", bound=Model)


class NeedsLock(Exception):
    """A query other than a plain `Query` was about to run within `only_reads`."""


class Query(Generic[M]):
    """Wraps a function that filters by its arguments, which it is given as placeholders."""

    def __init__(self, build: Callable[..., QuerySet[M, Any]]) -> None:
        self._build = build

    def __call__(self, *values: object) -> list[M]:
        """The model's instances, with any annotations."""
        model, _sql, _parameters, _convert, names, annotations = self._compiled
        found = []
        for row in self.rows(*values):
            instance = model.from_db(DEFAULT_DB_ALIAS, names, row[: len(names)])
            vars(instance).update(zip(annotations, row[len(names) :], strict=True))
            found.append(instance)
        return found

    def rows(self, *values: object) -> list[Sequence[Any]]:
        compiled, given = self._compiled, list(map(_stored, values))
        parameters: list[Any] = [
            given[each.index] if isinstance(each, _Placeholder) else each
            for each in compiled.parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(compiled.sql, parameters)
            return compiled.convert(cursor.fetchall())

    @cached_property
    def _compiled(self) -> "_Compiled":
        queryset = self._build(*map(_Placeholder, range(len(signature(self._build).parameters))))
        query: Any = queryset.query
        compiler = query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        return _Compiled(
            queryset.model,
            sql if query.select_for_update else _PlainRead(sql),
            parameters,
            lambda rows: list(compiler.apply_converters(rows, converters)),
            [field.attname for field in queryset.model._meta.concrete_fields],
            list(query.annotation_select),
        )


def only_reads() -> AbstractContextManager[None]:
    """Within it, any query but a `Query` that takes no lock raises `NeedsLock` instead."""

    def check(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if not isinstance(sql, _PlainRead):
            raise NeedsLock
        return execute(sql, *arguments)

    return connection.execute_wrapper(check)


class _PlainRead(str):
    pass


class _Compiled(NamedTuple):
    model: Any
    sql: str
    parameters: Sequence[object]
    convert: Callable[[Sequence[Any]], list[Sequence[Any]]]
    names: list[str]
    annotations: list[str]


class _Placeholder(Expression):
    def __init__(self, index: int) -> None:
        super().__init__(output_field=Field())
        self.index = index

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, Any]:
        return "%s", [self]


def _stored(value: object) -> object:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value  # Both databases read hex.
