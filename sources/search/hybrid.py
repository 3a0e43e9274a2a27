"""One ranking from the keyword and the vector search."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.conf import settings

from schools.models import School
from schools.tenancy import school_scope
from sources.documents import UNPRINTABLE
from sources.models import Chunk
from sources.search.embeddings import load_encoder
from sources.search.keywords import keyword_scores
from sources.search.vectors import nearest

MAX_QUERY_CHARACTERS = 1_000
MAX_HITS = 50
CANDIDATES = 100
# Unrelated texts come this close by chance; without a floor, every query would "find" something.
CHANCE_SIMILARITY = 0.25


@dataclass(frozen=True)
class Hit:
    text: str
    document: str
    page: int | None
    """None where the file has no pages of its own."""
    source_id: UUID


def has_knowledge(school: School) -> bool:
    with school_scope(school):
        return Chunk.objects.exists()


def search_knowledge(school: School, query: str, limit: int = 5) -> list[Hit]:
    """The passages of the school's library that best answer the query, best first."""
    query = UNPRINTABLE.sub(" ", query[:MAX_QUERY_CHARACTERS]).strip()
    if not any(map(str.isalnum, query)):
        return []
    with school_scope(school):
        # Both scores run from 0 to 1 on a scale of their own, not relative to the best hit. So a query that
        # shares only a stray word with the library, as one in the other language does, is ranked by meaning.
        scores = Counter(keyword_scores(query, CANDIDATES))
        scores.update(_meaning_scores(query))
        best = [chunk_id for chunk_id, _score in scores.most_common(max(0, min(limit, MAX_HITS)))]
        rows = Chunk.objects.filter(pk__in=best).values_list(
            "pk", "text", "page", "source_id", "source__name", "source__page_count"
        )
        hits = {
            chunk_id: Hit(text, name, page if page_count else None, source_id)
            for chunk_id, text, page, source_id, name, page_count in rows
        }
    return [hits[chunk_id] for chunk_id in best if chunk_id in hits]


def _meaning_scores(query: str) -> dict[UUID, float]:
    # Vectors of different models can't be compared.
    chunks = Chunk.objects.filter(
        source__embedding_model=settings.EXAMGEN_EMBEDDING_MODEL, embedding__isnull=False
    )
    if not chunks.exists() or (encoder := load_encoder()) is None:
        return {}
    return {
        chunk_id: (similarity - CHANCE_SIMILARITY) / (1 - CHANCE_SIMILARITY)
        for chunk_id, similarity in nearest(chunks, encoder.encode([query])[0], CANDIDATES)
        if similarity > CHANCE_SIMILARITY
    }
