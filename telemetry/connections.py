from django.db import connection


def release_connection() -> None:
    """Before a long wait, give this thread's connection back to the pool. The next query takes another."""
    if getattr(connection, "is_pooled", False) and not connection.in_atomic_block:
        connection.close()
