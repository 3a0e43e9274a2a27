"""A large file is read by one workflow and, once its preview is agreed to, stored by another."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from exams.exchange.batches import discard_unfinished, store_in_batches
from exams.exchange.pending import forget_upload, held_upload, hold_upload
from exams.exchange.previews import Preview
from exams.exchange.transfer import titled
from exams.formats import read_exam
from exams.formats.shape import ExamFile
from exams.models import Exam
from schools.models import Membership, School
from telemetry.leases import Stopped
from telemetry.models import Status, Workflow
from telemetry.workflows import Run, start_workflow
from textio.limits import MEGABYTE

READ, STORE = "import_preview", "import_questions"
SMALL_FILE, SMALL_UNPACKED = 200 * 1024, 2 * MEGABYTE


def is_small(data: bytes, name: str) -> bool:
    """Small enough to read while the page waits."""
    if len(data) > SMALL_FILE:
        return False
    archive = ExamFile(data, name).archive
    return archive is None or archive.unpacked_size <= SMALL_UNPACKED


def imports_of(person: Membership) -> QuerySet[Workflow]:
    return Workflow.objects.filter(name__in=(READ, STORE), started_by=person, payloads_expired=False)


def start_reading(token: UUID, name: str, by: Membership, *, pasted: bool) -> Workflow:
    given = {"token": str(token), "name": name, "pasted": pasted}
    return start_workflow(
        by.school, READ, "exams.tasks.read_import", started_by=by, input=given, uses_model=False
    )


@transaction.atomic
def start_storing(token: UUID, name: str, count: int, by: Membership) -> Workflow:
    """A preview that is agreed to in two tabs is imported once."""
    School.objects.select_for_update(no_key=True).get(pk=by.school_id)
    earlier = imports_of(by).filter(name=STORE, input__token=str(token))
    given = {"token": str(token), "name": name, "count": count}
    return earlier.exclude(status__in=(Status.FAILED, Status.CANCELLED)).first() or start_workflow(
        by.school, STORE, "exams.tasks.store_import", started_by=by, input=given, uses_model=False
    )


def read_upload(run: Run) -> None:
    """The preview may hold many pictures, so it is kept as a file."""
    school, given = run.workflow.school, run.workflow.input

    def read() -> str:
        reading = read_exam(held_upload(school, given["token"]), given["name"])
        return str(hold_upload(school, Preview.of(reading).to_bytes()))

    run.step("read", read)


def preview_from(workflow: Workflow) -> Preview:
    token = workflow.steps.get(status=Status.COMPLETED).output
    return Preview.from_bytes(held_upload(workflow.school, token))


def store_upload(run: Run) -> None:
    """The exam takes the workflow's id, by which a worker that takes over finds it."""
    workflow, given = run.workflow, run.workflow.input

    def store() -> None:
        if exam_from(workflow) is None:
            reading = read_exam(held_upload(workflow.school, given["token"]), given["name"])
            store_in_batches(titled(reading, given["name"]), workflow.pk, workflow.started_by, run.held)

    try:
        run.step("store", store)
    except Stopped:
        if Workflow.objects.filter(pk=workflow.pk, status=Status.CANCELLED).exists():
            discard_unfinished(workflow.pk)
        raise
    forget_upload(workflow.school, given["token"])


def exam_from(workflow: Workflow) -> Exam | None:
    return Exam.objects.filter(pk=workflow.pk, is_practice=False).first()
