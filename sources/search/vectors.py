"""The chunks nearest to a vector: by pgvector where the database has it, otherwise by numpy."""

import logging
import struct
from heapq import nlargest
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import DatabaseError, connection, connections, transaction
from django.db.models import FloatField, QuerySet
from django.db.models.expressions import RawSQL

from sources.models import Chunk

BATCH = 2_000

logger = logging.getLogger(__name__)


def nearest(chunks: QuerySet[Chunk], vector: bytes, limit: int) -> list[tuple[UUID, float]]:
    """Ids and cosine similarities, best first. Exact, since an index shared by schools would lose hits."""
    return (_by_pgvector if has_pgvector() else _by_numpy)(chunks, vector, limit)


def has_pgvector() -> bool:
    if connection.vendor != "postgresql":
        return False
    with connection.cursor() as cursor:
        cursor.execute("SELECT to_regtype('vector') IS NOT NULL")
        return bool(cursor.fetchone()[0])


def enable_pgvector(using: str, **kwargs: Any) -> None:
    """After migrating. The server may lack the extension, or this role the right to create it."""
    if connections[using].vendor != "postgresql":
        return
    try:
        with transaction.atomic(using), connections[using].cursor() as cursor:
            cursor.execute("CREATE EXTENSION IF NOT EXISTS vector")
    except DatabaseError as error:
        logger.info("Without pgvector, search compares vectors in Python: %s", error)


def _by_pgvector(chunks: QuerySet[Chunk], vector: bytes, limit: int) -> list[tuple[UUID, float]]:
    numbers = list(struct.unpack(f"<{len(vector) // 4}f", vector))
    similarity = RawSQL("1 - (embedding::vector <=> %s::real[]::vector)", [numbers], FloatField())
    ranked = chunks.annotate(similarity=similarity).order_by("-similarity")
    return list(ranked.values_list("pk", "similarity")[:limit])


def _by_numpy(chunks: QuerySet[Chunk], vector: bytes, limit: int) -> list[tuple[UUID, float]]:
    import numpy as np

    query = np.frombuffer(vector, "<f4")
    rows = chunks.values_list("pk", "embedding").iterator(BATCH)
    best: list[tuple[UUID, float]] = []
    while batch := list(islice(rows, BATCH)):
        ids, embeddings = zip(*batch, strict=True)
        similarities = np.frombuffer(b"".join(embeddings), "<f4").reshape(len(ids), -1) @ query
        best = nlargest(limit, [*best, *zip(ids, similarities.tolist(), strict=True)], key=lambda row: row[1])
    return best
