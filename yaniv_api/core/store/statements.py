"""Statements and conditions. A statement about one row ends in a `WHERE` that can be added to."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

Fields = tuple[Field[Any, Any], ...]


class Sql(NamedTuple):
    text: str
    parameters: tuple[Any, ...] = ()

    def only_if(self, *conditions: "Sql") -> "Sql":
        parts = (self, *conditions)
        parameters = tuple(value for part in parts for value in part.parameters)
        return Sql(" AND ".join(part.text for part in parts), parameters)


def insert(row: Model) -> Sql:
    """The row is not told its new id."""
    model = type(row)
    text = f"{_insert_into(model)} SELECT {_places(model)} WHERE true"
    return Sql(text, values_of(row, given_fields(model)))


def insert_many(model: type[Model], rows: Sequence[tuple[object, ...]]) -> Sql:
    """Of rows that `values_of` has prepared."""
    places = ", ".join([f"({_places(model)})"] * len(rows))
    return Sql(f"{_insert_into(model)} VALUES {places}", tuple(chain(*rows)))


def update(row: Model, names: Iterable[str], **only_where: object) -> Sql:
    """As `save(update_fields=names)`, if the stored row has the values in `only_where`."""
    model, names = type(row), tuple(names)
    where = _where(model, {"pk": row.pk} | only_where)
    values = values_of(row, _fields(model, names))
    return Sql(_update_text(model, names) + where.text, values + where.parameters)


def exists(model: type[Model], **values: object) -> Sql:
    where = _where(model, values)
    text = f"EXISTS (SELECT 1 FROM {model._meta.db_table} WHERE {where.text})"
    return Sql(text, where.parameters)


def absent(model: type[Model], **values: object) -> Sql:
    found = exists(model, **values)
    return Sql(f"NOT {found.text}", found.parameters)


def unchanged(row: Model, names: Iterable[str]) -> Sql:
    """That the stored row has the values which this one has now."""
    return exists(type(row), pk=row.pk, **{name: getattr(row, name) for name in names})


def equal(row: Model, names: Iterable[str]) -> Sql:
    """The same, for an update of that very row. It is checked again after a wait for its lock."""
    return _where(type(row), {name: getattr(row, name) for name in names})


def values_of(row: Model, fields: Fields) -> tuple[object, ...]:
    database = connections[DEFAULT_DB_ALIAS]
    return tuple([f.get_db_prep_save(getattr(row, f.attname), database) for f in fields])


@cache
def given_fields(model: type[Model]) -> Fields:
    meta = model._meta
    return tuple(field for field in meta.concrete_fields if field is not meta.auto_field)


def _where(model: type[Model], values: dict[str, object]) -> Sql:
    database = connections[DEFAULT_DB_ALIAS]
    pairs = list(zip(_fields(model, tuple(values)), values.values(), strict=True))
    tests = [f'"{f.column}" {"IS NULL" if value is None else "= %s"}' for f, value in pairs]
    parameters = [f.get_db_prep_save(value, database) for f, value in pairs if value is not None]
    return Sql(" AND ".join(tests), tuple(parameters))


@cache
def _fields(model: type[Model], names: tuple[str, ...]) -> Fields:
    find: Callable[[str], Any] = model._meta.get_field
    return tuple(model._meta.pk if name == "pk" else find(name) for name in names)


@cache
def _insert_into(model: type[Model]) -> str:
    columns = ", ".join(f'"{field.column}"' for field in given_fields(model))
    return f"INSERT INTO {model._meta.db_table} ({columns})"


@cache
def _places(model: type[Model]) -> str:
    return ", ".join(["%s"] * len(given_fields(model)))


@cache
def _update_text(model: type[Model], names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{field.column}" = %s' for field in _fields(model, names))
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE "
