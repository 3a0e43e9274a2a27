import pytest
from django.core import serializers

from schools.tenancy import school_scope
from sources import indexer
from sources.extract import extract_document
from sources.library import add_to_library, index_state
from sources.models import Chunk, Source
from sources.search import has_knowledge, search_knowledge, vectors
from sources.search.embeddings import DEFAULT_MODEL
from sources.storage import load_document, store_source
from sources.tasks import index
from telemetry.leases import Stopped
from telemetry.models import Workflow
from tests.sources.files import PICTURE, pdf_of

BOOK = pdf_of(
    "A volcano erupts.", "Buoyancy lifts ships.", "铁在潮湿的空气中容易生锈。", "A bee visits flowers."
)


def pages_found(school, query):
    return [hit.page for hit in search_knowledge(school, query)]


def test_a_stored_reference_comes_back_the_same_and_is_not_searched(school):
    data = pdf_of("A volcano erupts.", PICTURE)
    document = extract_document(data, "../../hand out.pdf")
    source = store_source(school, document, data=data)
    source.refresh_from_db()
    assert load_document(source) == document
    assert source.file.name == f"{school.pk}/sources/{source.pk}.pdf"
    assert not has_knowledge(school)


@pytest.mark.parametrize(
    ("query", "pages"),
    [
        ("What does the book say about BUOYANCY?", [2]),
        ("erupting volcanoes", [1]),
        ("生锈", [3]),
        ("铁", [3]),
        ("ｂｅｅ", [4]),
        ("algebra", []),
        ("the", []),
        ("%_' OR 1=1 --\x00", []),
        ("", []),
    ],
)
def test_keywords_find_the_page_without_a_model(school, teacher, add_document, query, pages):
    add_document(teacher, "book.pdf", BOOK)
    assert pages_found(school, query) == pages


def test_a_hit_cites_its_document_and_only_a_real_page(school, teacher, add_document):
    source = add_document(teacher, "notes.txt", "Iron rusts in damp air.")
    [hit] = search_knowledge(school, "rust")
    assert (hit.text, hit.document, hit.page, hit.source_id) == (
        "Iron rusts in damp air.",
        "notes.txt",
        None,
        source.pk,
    )


@pytest.mark.parametrize("without_pgvector", [False, True])
def test_meaning_and_keywords_both_count(
    school, teacher, add_document, tiny_model, monkeypatch, without_pgvector
):
    if without_pgvector:
        monkeypatch.setattr(vectors, "has_pgvector", lambda: False)
        monkeypatch.setattr(vectors, "BATCH", 3)
    assert index_state(add_document(teacher, "book.pdf", BOOK)) == "ready"
    assert pages_found(school, "float") == pages_found(school, "浮力") == [2]
    assert pages_found(school, "pollen") == [4]
    assert pages_found(school, "lava ships") == [1, 2]


def test_another_schools_library_is_never_searched(school, teacher, outsider, add_document, tiny_model):
    add_document(outsider, "theirs.pdf", BOOK)
    assert not has_knowledge(school)
    add_document(teacher, "ours.txt", "A bee hums.")
    assert search_knowledge(school, "buoyancy float") == []


def test_keywords_still_work_when_the_model_is_broken(school, teacher, add_document, tiny_model):
    (tiny_model / "model.safetensors").write_bytes(b"cut off")
    source = add_document(teacher, "book.pdf", BOOK)
    assert (source.workflow.status, index_state(source)) == ("partial", "keywords_only")
    assert "couldn't be fetched or loaded" in source.workflow.error
    assert pages_found(school, "ships") == [2]


def test_vectors_of_another_model_are_not_compared(school, teacher, add_document, tiny_model, settings):
    source = add_document(teacher, "book.pdf", BOOK)
    settings.EXAMGEN_EMBEDDING_MODEL += "/."
    assert index_state(source) == "keywords_only"
    assert pages_found(school, "float") == []


def test_indexing_resumes_without_repeating_a_batch(transactional_db, in_school, tiny_model, monkeypatch):
    embedded, embed = [], indexer._embedded

    def embed_then_die(chunks):
        embedded.append([chunk.page for chunk in chunks])
        if len(embedded) == 2:
            raise Stopped
        return embed(chunks)

    monkeypatch.setattr(indexer, "EMBEDDING_BATCH", 2)
    monkeypatch.setattr(indexer, "_embedded", embed_then_die)
    source = add_to_library(in_school, BOOK, "book.pdf", enqueue=False)
    index(str(source.workflow_id))
    source = Source.objects.get()
    assert (index_state(source), source.embedded_count, source.chunk_count) == ("embedding", 2, 4)
    Workflow.objects.update(status="pending")  # As the sweep does when the lease runs out.
    index(str(source.workflow_id))
    assert embedded == [[1, 2], [3, 4], [3, 4]]
    assert (index_state(Source.objects.get()), Chunk.objects.count()) == ("ready", 4)


def test_vectors_survive_an_export(school, teacher, add_document, tiny_model):
    add_document(teacher, "book.pdf", BOOK)
    with school_scope(school):
        exported = serializers.serialize("json", Chunk.objects.all())
        Chunk.objects.all().delete()
        Chunk.objects.bulk_create(row.object for row in serializers.deserialize("json", exported))
    assert pages_found(school, "float") == [2]


@pytest.mark.real_model
def test_the_real_model_finds_a_paraphrase_across_languages(school, teacher, add_document, settings):
    settings.EXAMGEN_EMBEDDING_MODEL = DEFAULT_MODEL
    assert index_state(add_document(teacher, "book.pdf", BOOK)) == "ready"
    queries = ["火山喷发", "why boats stay afloat", "metal corrodes when wet", "昆虫采蜜"]
    assert [pages_found(school, query)[0] for query in queries] == [1, 2, 3, 4]
