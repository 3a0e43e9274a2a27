"""SQL that is written once, for the few queries that every start, save or poll makes.

The ORM takes several times longer to build such a query than the database takes to answer it. No scope
applies here, so each query must be tied to one person by its own WHERE.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Model


def quick_cursor() -> CursorWrapper:
    """Where the database can, it plans each statement of this cursor only once for each connection."""
    connection = connections[DEFAULT_DB_ALIAS]
    return getattr(connection, "prepared_cursor", connection.cursor)()


def quick_insert(usual: Model, rows: Sequence[dict[str, Any]]) -> None:
    """Adds copies of an unsaved row. Each of `rows` gives, by field name, what differs in its copy."""
    connection, fields = connections[DEFAULT_DB_ALIAS], {one.name: one for one in usual._meta.concrete_fields}

    def stored(values: dict[str, Any]) -> dict[str, Any]:
        return {name: fields[name].get_db_prep_save(value, connection) for name, value in values.items()}

    shared = stored({name: one.pre_save(usual, add=True) for name, one in fields.items()})
    columns, places = ", ".join(f'"{one.column}"' for one in fields.values()), ", ".join(["%s"] * len(fields))
    with quick_cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {usual._meta.db_table} ({columns}) VALUES ({places})",
            [list((shared | stored(row)).values()) for row in rows],
        )


@dataclass(frozen=True)
class _Table:
    model: type[Model]
    names: list[str]
    columns: slice


@dataclass(frozen=True)
class _Plan:
    sql: str
    tables: list[_Table]
    converters: list[tuple[int, Callable[..., Any], Any]]


class QuickRead:
    """`tables` maps each alias in `rest`, the SQL from FROM on, to its model."""

    def __init__(self, rest: str, **tables: type[Model]) -> None:
        self._rest, self._tables = rest, tables
        self._plans: dict[str, _Plan] = {}

    def __call__(self, *parameters: Any) -> list[tuple[Any, ...]]:
        """For each row, an instance of each model."""
        connection = connections[DEFAULT_DB_ALIAS]
        if (plan := self._plans.get(connection.vendor)) is None:
            plan = self._plans[connection.vendor] = self._plan(connection)
        with quick_cursor() as cursor:
            cursor.execute(plan.sql, [one.hex if isinstance(one, UUID) else one for one in parameters])
            rows = [list(row) for row in cursor.fetchall()]
        for row in rows:
            for at, convert, column in plan.converters:
                row[at] = convert(row[at], column, connection)
        return [
            tuple(one.model.from_db(DEFAULT_DB_ALIAS, one.names, row[one.columns]) for one in plan.tables)
            for row in rows
        ]

    def _plan(self, connection: Any) -> _Plan:
        selected: list[str] = []
        tables, converters = [], []
        for alias, model in self._tables.items():
            fields = model._meta.concrete_fields
            columns = slice(len(selected), len(selected) + len(fields))
            tables.append(_Table(model, [field.attname for field in fields], columns))
            for field in fields:
                column = field.get_col(alias)
                for convert in connection.ops.get_db_converters(column) + column.get_db_converters(
                    connection
                ):
                    converters.append((len(selected), convert, column))
                selected.append(f"{alias}.{connection.ops.quote_name(field.column)}")
        return _Plan(f"SELECT {', '.join(selected)} {self._rest}", tables, converters)
