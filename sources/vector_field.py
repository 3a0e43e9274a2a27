"""A column of embeddings that needs no database extension."""

import struct
from typing import Any

from django.db import models


class VectorField(models.BinaryField):
    """Little-endian float32 bytes in Python and SQLite.

    PostgreSQL holds them as `real[]`, which pgvector can search by a cast. So one schema serves a server with
    the extension and one without, and an export from either database restores on the other.
    """

    def db_type(self, connection: Any) -> str | None:
        return "real[]" if connection.vendor == "postgresql" else super().db_type(connection)

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> Any:
        if connection.vendor == "postgresql" and isinstance(value, bytes | memoryview):
            return list(struct.unpack(f"<{len(value) // 4}f", value))
        return super().get_db_prep_value(value, connection, prepared)

    def from_db_value(self, value: Any, expression: Any, connection: Any) -> bytes | None:
        return struct.pack(f"<{len(value)}f", *value) if isinstance(value, list) else value
