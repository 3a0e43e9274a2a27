"""SQL that is written once, for the few queries that every start, save, poll or hand-in makes.

The ORM takes several times longer to build such a query than the database takes to answer it. No scope
applies here, so each query must be tied to one person by its own WHERE.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import JSONField, Model
from django.db.models.base import ModelState
from django_scopes import get_scope

MAX_SHARED = 4096  # rows, for each query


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


def quick_update(model: type[Model], rows: Mapping[Any, dict[str, Any]]) -> None:
    """Gives each row, by its UUID, values of its own for the same fields, in one statement."""
    if not rows:
        return
    connection, table = connections[DEFAULT_DB_ALIAS], model._meta.db_table
    fields: list[Any] = [model._meta.get_field(name) for name in next(iter(rows.values()))]
    columns = ", ".join(f'"{one.column}"' for one in fields)
    with quick_cursor() as cursor:
        if connection.vendor == "postgresql":
            values = {
                str(pk): {one.column: one.get_prep_value(row[one.name]) for one in fields}
                for pk, row in rows.items()
            }
            own = f"SELECT {columns} FROM jsonb_populate_record(NULL::{table}, %s::jsonb -> stored.id::text)"
            cursor.execute(
                f"UPDATE {table} stored SET ({columns}) = ({own}) WHERE id = ANY(%s::uuid[])",
                [json.dumps(values, default=str), f"{{{','.join(values)}}}"],
            )
        else:
            cursor.executemany(
                f"UPDATE {table} SET ({columns}) = ({', '.join(['%s'] * len(fields))}) WHERE id = %s",
                [
                    [*(one.get_db_prep_save(row[one.name], connection) for one in fields), pk.hex]
                    for pk, row in rows.items()
                ],
            )


def is_in_scope(row: Any) -> bool:
    """Whether the ORM would have found this school's row here."""
    state = get_scope()
    return not state.get("_enabled", True) or row.school_id == state["school"].pk


def row_lock() -> str:
    """Ends a SELECT that holds its rows. On SQLite the transaction itself is the lock."""
    return " FOR NO KEY UPDATE" if connections[DEFAULT_DB_ALIAS].features.has_select_for_update else ""


class _Table:
    """Turns one model's columns into an instance, at a fraction of the cost of its constructor."""

    def __init__(self, alias: str, model: type[Model], connection: Any) -> None:
        fields = model._meta.concrete_fields
        self.model, self.names = model, [field.attname for field in fields]
        self.selected = [f"{alias}.{connection.ops.quote_name(field.column)}" for field in fields]
        self.converters = [
            (field.attname, convert, column)
            for field, column in ((field, field.get_col(alias)) for field in fields)
            for convert in (
                [_from_json]
                if type(field) is JSONField
                else connection.ops.get_db_converters(column) + column.get_db_converters(connection)
            )
        ]
        self.connection = connection

    def instance(self, stored: tuple[Any, ...]) -> Model:
        row = object.__new__(self.model)
        values = vars(row)
        values.update(zip(self.names, stored, strict=True))
        for name, convert, column in self.converters:
            values[name] = convert(values[name], column, self.connection)
        row._state = state = ModelState()
        state.adding, state.db, state.fields_cache = False, DEFAULT_DB_ALIAS, {}
        return row


def _from_json(stored: str | None, *_column: Any) -> Any:
    return [] if stored == "[]" else None if stored is None else json.loads(stored)


class _Plan(NamedTuple):
    sql: str
    tables: list[tuple[Callable[[tuple[Any, ...]], Model], slice]]


class QuickRead:
    """`tables` maps each alias in `rest`, the SQL from FROM on, to its model.

    With `lock`, its rows are held until the transaction ends. The alias that is `shared` gives every request
    the same instance for as long as no column differs, so only read those.
    """

    def __init__(self, rest: str, *, lock: bool = False, shared: str = "", **tables: type[Model]) -> None:
        self._rest, self._lock, self._shared, self._tables = rest, lock, shared, tables
        self._plans: dict[str, _Plan] = {}

    def __call__(self, *parameters: Any) -> list[tuple[Any, ...]]:
        """For each row, an instance of each model."""
        connection = connections[DEFAULT_DB_ALIAS]
        if (plan := self._plans.get(connection.vendor)) is None:
            plan = self._plans[connection.vendor] = self._plan(connection)
        with quick_cursor() as cursor:
            cursor.execute(plan.sql, [one.hex if isinstance(one, UUID) else one for one in parameters])
            rows = cursor.fetchall()
        return [tuple([instance(row[columns]) for instance, columns in plan.tables]) for row in rows]

    def _plan(self, connection: Any) -> _Plan:
        selected: list[str] = []
        tables: list[Any] = []
        for alias, model in self._tables.items():
            table = _Table(alias, model, connection)
            instance = lru_cache(MAX_SHARED)(table.instance) if alias == self._shared else table.instance
            tables.append((instance, slice(len(selected), len(selected) + len(table.selected))))
            selected += table.selected
        return _Plan(f"SELECT {', '.join(selected)} {self._rest}{row_lock() * self._lock}", tables)
