"""What teachers do with their school's library."""

from typing import Literal

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from schools.models import Membership, School
from sources.extract import extract_document
from sources.models import Source
from sources.storage import digest_of, store_source
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.workflows import cancel_workflow, start_workflow
from textio.errors import BadInput

TASK = "sources.tasks.index"
IndexState = Literal[
    "waiting", "reading_pages", "reading", "loading_model", "embedding", "ready", "keywords_only", "stopped"
]
UNDER_WAY = ("waiting", "reading_pages", "reading", "loading_model", "embedding")


def library_sources() -> QuerySet[Source]:
    return Source.objects.filter(in_library=True).defer("pages").select_related("workflow", "uploaded_by")


def add_to_library(
    school: School, data: bytes, name: str, *, uploaded_by: Membership | None = None, enqueue: bool = True
) -> Source:
    """All but a long PDF or scan is read at once, so a bad file is refused while the teacher is there."""
    document = extract_document(data, name, defer=True)
    try:
        with transaction.atomic():
            source = store_source(school, document, data=data, uploaded_by=uploaded_by, in_library=True)
            _start_indexing(source, uploaded_by, enqueue=enqueue)
    except IntegrityError as error:
        twin = library_sources().filter(digest=digest_of(document, data)).first()
        if twin is None:
            raise
        raise BadInput(
            _("{name} is already in the library, as {twin}.").format(name=document.name, twin=twin.name)
        ) from error
    return source


@transaction.atomic
def index_again(source: Source, started_by: Membership) -> None:
    stop_indexing(source)
    source.chunks.all().delete()
    Source.objects.filter(pk=source.pk).update(chunk_count=0, embedded_count=0, embedding_model="")
    _start_indexing(source, started_by)


def may_delete(membership: Membership, source: Source) -> bool:
    return membership.is_admin or source.uploaded_by_id == membership.pk


@transaction.atomic
def delete_from_library(source: Source) -> None:
    stop_indexing(source)
    source.delete()


def index_state(source: Source) -> IndexState:
    status = source.workflow.status if source.workflow else Status.COMPLETED
    if status == Status.PENDING:
        return "waiting"
    if status == Status.RUNNING and source.pages_read is not None:
        return "reading_pages"
    if status == Status.RUNNING:
        return "embedding" if source.embedding_model else "loading_model" if source.chunk_count else "reading"
    if status in (Status.FAILED, Status.CANCELLED) or not source.chunk_count:
        return "stopped"
    model = settings.EXAMGEN_EMBEDDING_MODEL
    embedded = source.embedding_model == model and source.embedded_count == source.chunk_count
    return "ready" if embedded or not model else "keywords_only"


def _start_indexing(source: Source, started_by: Membership | None, *, enqueue: bool = True) -> None:
    source.workflow = start_workflow(
        source.school,
        "index_source",
        TASK,
        started_by=started_by,
        input={"source": source.pk, "name": source.name},
        enqueue=enqueue,
        uses_model=False,
    )
    source.save(update_fields=["workflow"])


def stop_indexing(source: Source) -> None:
    # Found by their input, since a second click may have started another after `source` was loaded.
    for workflow in Workflow.objects.filter(task=TASK, status__in=UNFINISHED, input__source=str(source.pk)):
        cancel_workflow(workflow)
