"""A process's scarce connections: to its database, and from its clients."""

from contextlib import suppress

from django.db import InterfaceError, InternalError, OperationalError, connection

# Nothing is wrong with the work itself. InternalError is how PostgreSQL ends a transaction that stood idle.
DATABASE_AWAY = (OperationalError, InterfaceError, InternalError)


def release_connection() -> None:
    """Before a long wait, give this thread's connection back to the pool. The next query takes another."""
    if getattr(connection, "is_pooled", False) and not connection.in_atomic_block:
        connection.close()


def allow_many_connections() -> None:
    """Each student keeps one open, and a process may usually open only 1,024 files unless it asks."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
