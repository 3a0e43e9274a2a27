import atexit
from functools import partial
from typing import Any

from django.conf import settings
from django.db.backends.base.base import NO_DB_ALIAS
from django.db.backends.postgresql import base, operations
from django.db.backends.utils import CursorWrapper
from psycopg import IsolationLevel, adapters
from psycopg.pq import Format

from examgen.postgresql.pool import Pool

# A server that vanishes without a goodbye is noticed within a minute, not after TCP's two hours.
NETWORK_DEFAULTS = {
    "connect_timeout": 10,
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}

# psycopg's compiled reader. Django's, in Python, only adds the time zone that the connection has anyway.
_TIMESTAMP = adapters.types["timestamptz"].oid
_LOAD_TIMESTAMP: Any = adapters.get_loader(_TIMESTAMP, Format.TEXT)

_pools: dict[tuple[str, str], Pool] = {}


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: str, params: Any) -> str:
        """For the query log. psycopg keeps no text of a prepared statement."""
        return super().last_executed_query(cursor, sql, params) or sql


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    is_pooled = True
    _lender: Pool | None = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # Django's own cursors never prepare a statement, so this reaches prepared_cursor() alone.
        preparing = {"prepare_threshold": None if settings.EXAMGEN_DATABASE_POOLER else 0}
        connect = partial(super().get_new_connection, NETWORK_DEFAULTS | conn_params | preparing)
        if self.alias == NO_DB_ALIAS:
            return connect()
        self.isolation_level = IsolationLevel.READ_COMMITTED  # set by a real connect only
        key = self.alias, self.settings_dict["NAME"]
        self._lender = _pools.get(key) or _pools.setdefault(key, Pool(settings.EXAMGEN_DATABASE_CONNECTIONS))
        return self._lender.lend(connect)

    def prepared_cursor(self) -> CursorWrapper:
        """For SQL that runs again and again. PostgreSQL takes longer to plan a save than to carry it out."""
        self.ensure_connection()
        with self.wrap_database_errors:
            cursor = base.ServerBindingCursor(self.connection)  # type: ignore[attr-defined]
        cursor.adapters.register_loader(_TIMESTAMP, _LOAD_TIMESTAMP)
        return self._prepare_cursor(cursor)  # type: ignore[attr-defined]

    def _close(self) -> None:
        if self.connection is not None and (self._lender is None or self.in_atomic_block):
            self.connection.close()  # in a transaction Django keeps the object, so nobody else may get it
        if self.connection is not None and self._lender:
            self._lender.take_back(self.connection)

    def close_pool(self) -> None:
        """Django calls this before it drops or copies a test database."""
        _close_idle()


@atexit.register
def _close_idle() -> None:
    for pool in list(_pools.values()):
        pool.close_idle()
