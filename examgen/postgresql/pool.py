"""A process's connections to one database.

psycopg's pool is built for other needs. After a restart of PostgreSQL it sleeps 1, 2, 4... seconds between
its dead connections, and it turns "wrong password" or "refused" into a time-out. This one connects in the
caller's thread, so the true error comes at once, and the first query after a restart works.
"""

import select
import threading
import weakref
from collections import deque
from collections.abc import Callable

from psycopg import Connection, OperationalError
from psycopg.pq import TransactionStatus

WAIT_SECONDS = 30


class _Places:
    """A semaphore that keeps its order. Python's lets newcomers in first, and starves some in a crowd."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.RLock()  # the garbage collector may release a place at any moment

    def acquire(self, timeout: float) -> bool:
        turn = threading.Event()
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            self._waiting.append(turn)
        try:
            turn.wait(timeout)
        finally:
            with self._lock:
                if not turn.is_set():
                    self._waiting.remove(turn)
        return turn.is_set()

    def release(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._places = _Places(size)
        self._idle: list[Connection] = []
        self._lent: weakref.WeakKeyDictionary[Connection, weakref.finalize] = weakref.WeakKeyDictionary()

    def lend(self, connect: Callable[[], Connection]) -> Connection:
        if not self._places.acquire(timeout=WAIT_SECONDS):
            raise OperationalError(
                f"All {self._size} connections of this process stayed busy for {WAIT_SECONDS} seconds "
                "(EXAMGEN_DATABASE_CONNECTIONS)."
            )
        try:
            connection = self._live_one() or connect()
        except BaseException:
            self._places.release()
            raise
        # A thread that ends without closing its connection must not keep the place.
        self._lent[connection] = weakref.finalize(connection, self._places.release)
        return connection

    def take_back(self, connection: Connection) -> None:
        if not connection.closed and connection.pgconn.transaction_status == TransactionStatus.IDLE:
            free_place = self._lent.pop(connection)
            self._idle.append(connection)
        else:
            free_place = self._lent.pop(connection, None)
            connection.close()
        if free_place:
            free_place()

    def close_idle(self) -> None:
        while connection := self._live_one():
            connection.close()

    def _live_one(self) -> Connection | None:
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return None
            if not _has_hung_up(connection):
                return connection
            connection.close()


def _has_hung_up(connection: Connection) -> bool:
    """A server has nothing to say on an idle connection but goodbye, so no query is needed to tell."""
    if not hasattr(select, "poll"):  # Windows, where select() takes any descriptor
        return bool(select.select([connection], [], [], 0)[0])
    poller = select.poll()
    poller.register(connection, select.POLLIN)
    return bool(poller.poll(0))
