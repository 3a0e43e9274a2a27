"""A process's connections to one database.

psycopg's pool is built for other needs. After a restart of PostgreSQL it sleeps 1, 2, 4... seconds between
its dead connections, and it turns "wrong password" or "refused" into a time-out. This one connects in the
caller's thread, so the true error comes at once, and the first query after a restart works.
"""

import select
import weakref
from collections.abc import Callable

from psycopg import Connection, OperationalError
from psycopg.pq import TransactionStatus

from examgen.fair_semaphore import FairSemaphore

WAIT_SECONDS = 60


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._places = FairSemaphore(size)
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
        free_place = self._lent.pop(connection)
        if not connection.closed and connection.pgconn.transaction_status == TransactionStatus.IDLE:
            self._idle.append(connection)
        else:
            connection.close()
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
