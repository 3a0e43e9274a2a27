"""SQLite's writers wait by sleeping and trying again, up to 100 ms at a time and in no order, so under load
some time out. A process's writers queue here first, and SQLite has only other processes to wait for."""

import re
import weakref
from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base, features

from examgen.fair_semaphore import FairSemaphore

# A deferred transaction takes no lock until it writes, so a long one that only reads keeps nobody waiting.
_WRITES = re.compile(r"\s*(?:BEGIN(?! DEFERRED)|UPDATE|INSERT|DELETE)\b", re.IGNORECASE)
_writers: dict[str, FairSemaphore] = {}


class DatabaseFeatures(features.DatabaseFeatures):
    # Or Django prefetches a link with one OR for each row, and SQLite refuses a thousand of those.
    supports_tuple_lookups = True


class DatabaseWrapper(base.DatabaseWrapper):
    features_class = DatabaseFeatures
    _end_turn: Callable[[], object] | None = None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(self._in_turn)

    def _in_turn(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        """A transaction's turn begins here too, with its BEGIN."""
        if self._end_turn is None and _WRITES.match(sql):
            name = str(self.settings_dict["NAME"])
            writers = _writers.get(name) or _writers.setdefault(name, FairSemaphore(1))
            if not writers.acquire(self.settings_dict["OPTIONS"].get("timeout", 5)):
                raise OperationalError("database is locked")
            self._end_turn = weakref.finalize(self, writers.release)
        try:
            return execute(sql, *arguments)
        finally:
            self._end_turn_if_idle()

    def _commit(self) -> None:
        try:
            super()._commit()  # type: ignore[misc]
        finally:
            self._end_turn_if_idle()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._end_turn_if_idle()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._give_way()

    def _end_turn_if_idle(self) -> None:
        if self._end_turn and not self.connection.in_transaction:
            self._give_way()

    def _give_way(self) -> None:
        end_turn, self._end_turn = self._end_turn, None
        if end_turn:
            end_turn()
