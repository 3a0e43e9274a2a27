"""Making a library document searchable, a batch at a time. Each batch is a checkpoint."""

from functools import partial

from django.conf import settings
from django.db.models import F
from django.utils.translation import gettext as _

from sources.chunks import Passage, chunk_document
from sources.long_files import finish_reading
from sources.models import Chunk, Source
from sources.search.embeddings import EmbeddingsUnavailable, fetch_encoder
from sources.search.keywords import stored_terms
from sources.storage import load_document
from telemetry.models import Status
from telemetry.workflows import Outcome, Run

# About the 128 tokens that the embedding model was trained on.
PASSAGE_SIZE = 500
KEYWORD_BATCH = 500
EMBEDDING_BATCH = 48


def index_source(run: Run) -> Outcome:
    """Keywords come first, so the document can be found while the slow part is still going."""
    source = Source.objects.filter(workflow=run.workflow).first()
    if source is None:
        return Outcome(Status.FAILED, _("The document was deleted."))
    finish_reading(run, source)
    _index_keywords(run, source)
    if settings.EXAMGEN_EMBEDDING_MODEL:
        try:
            _index_meaning(run, source)
        except EmbeddingsUnavailable as error:
            return Outcome(Status.PARTIAL, str(error))
    return Outcome()


def _index_keywords(run: Run, source: Source) -> None:
    passages = chunk_document(load_document(source), PASSAGE_SIZE)
    for first in range(0, len(passages), KEYWORD_BATCH):
        batch = passages[first : first + KEYWORD_BATCH]
        run.step(f"keywords {first + 1}", partial(_chunks, source, batch), partial(_save_chunks, source))


def _chunks(source: Source, passages: list[Passage]) -> list[Chunk]:
    return [
        Chunk(source=source, page=each.page, start=each.start, text=each.text, terms=stored_terms(each.text))
        for each in passages
    ]


def _save_chunks(source: Source, chunks: list[Chunk]) -> int:
    Chunk.objects.bulk_create(chunks)
    Source.objects.filter(pk=source.pk).update(chunk_count=F("chunk_count") + len(chunks))
    return len(chunks)


def _index_meaning(run: Run, source: Source) -> None:
    model = run.step("load model", fetch_encoder, lambda _encoder: _note_model(source))
    if model != settings.EXAMGEN_EMBEDDING_MODEL:
        raise EmbeddingsUnavailable(_("The search model was changed while this document was being indexed."))
    waiting = source.chunks.filter(embedding=None).order_by("start").only("source", "start", "text")
    while batch := list(waiting[:EMBEDDING_BATCH]):
        run.step(f"embed from {batch[0].start}", partial(_embedded, batch), partial(_save_embeddings, source))


def _note_model(source: Source) -> str:
    Source.objects.filter(pk=source.pk).update(embedding_model=settings.EXAMGEN_EMBEDDING_MODEL)
    return settings.EXAMGEN_EMBEDDING_MODEL


def _embedded(chunks: list[Chunk]) -> list[Chunk]:
    for chunk, vector in zip(chunks, fetch_encoder().encode([chunk.text for chunk in chunks]), strict=True):
        chunk.embedding = vector
    return chunks


def _save_embeddings(source: Source, chunks: list[Chunk]) -> int:
    for chunk in chunks:
        Chunk.objects.filter(pk=chunk.pk).update(embedding=chunk.embedding)
    Source.objects.filter(pk=source.pk).update(embedded_count=F("embedded_count") + len(chunks))
    return len(chunks)
