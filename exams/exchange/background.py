"""Reading a file into a draft, and storing the draft as an exam. Each is a workflow if it may take long."""

from dataclasses import replace
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.exchange import drafts
from exams.exchange.batches import BATCH, Transaction, discard_unfinished, store_in_batches
from exams.exchange.entries import Entry
from exams.exchange.files import Upload
from exams.exchange.pending import held_upload, too_old
from exams.exchange.transfer import titled
from exams.formats.admission import admit
from exams.formats.problems import Problems
from exams.formats.shape import Progress
from exams.limits import MAX_QUESTIONS
from exams.models import Exam, ImportDraft
from exams.questions import ExamContent
from schools.models import Membership
from telemetry.leases import Stopped
from telemetry.models import Status, Workflow
from telemetry.workflows import Run, cancel_workflow, start_workflow
from textio.errors import BadInput

READ, STORE = "import_preview", "import_questions"


def running(draft: ImportDraft) -> Workflow | None:
    return draft.workflow if draft.workflow and not draft.workflow.is_finished else None


def start_work(
    draft: ImportDraft, name: str, task: str, *, total: int = 0, uses_model: bool = False
) -> Workflow:
    """Call it in the transaction that holds the draft."""
    given = {"draft": str(draft.pk)}
    workflow = start_workflow(
        draft.school, name, task, started_by=draft.owner, input=given, uses_model=uses_model
    )
    draft.workflow, draft.done, draft.total, draft.updated_at = workflow, 0, total, timezone.now()
    draft.save(update_fields=["workflow", "done", "total", "updated_at"])
    return workflow


def draft_for(run: Run) -> ImportDraft:
    if not (draft := ImportDraft.objects.filter(workflow=run.workflow).first()):
        raise too_old()
    return draft


def progress_of(run: Run) -> Progress:
    """It raises once the workflow has been cancelled."""

    def note(done: int, total: int) -> None:
        with run.held():
            ImportDraft.objects.filter(workflow=run.workflow).update(done=done, total=total)

    return note


def start_reading(upload: Upload, by: Membership, *, pasted: bool = False) -> ImportDraft:
    reading = upload.read() if upload.is_quick else None
    draft = drafts.new_draft(upload, by, pasted=pasted)
    if reading is None:
        with transaction.atomic():
            start_work(draft, READ, "exams.tasks.read_import")
        return draft
    try:
        drafts.fill(draft, reading)
    except BadInput:
        drafts.discard(draft)
        raise
    return draft


def read_upload(run: Run) -> None:
    draft = draft_for(run)
    run.step("read", lambda: drafts.fill(draft, held_upload(draft).read(progress_of(run)), run.held))


def import_draft(draft: ImportDraft, revision: int) -> Exam | None:
    """Imports the revision that the teacher saw, once. None while that is still being done."""
    with transaction.atomic():
        draft = ImportDraft.objects.select_for_update().filter(pk=draft.pk).first() or draft
        if (exam := exam_from(draft)) or drafts.is_storing(draft):
            return exam
        with drafts.locked(draft):
            count = drafts.live(draft).filter(is_left_out=False).count()
            if draft.revision != revision or not draft.format:
                raise drafts.Stale
            if not 0 < count <= MAX_QUESTIONS:
                raise BadInput(_("An import needs from 1 to {limit} questions.").format(limit=MAX_QUESTIONS))
            if workflow := running(draft):  # a model's, whose results nobody would see
                cancel_workflow(workflow)
            is_long = count > BATCH
            exam_id = (
                start_work(draft, STORE, "exams.tasks.store_import", total=count).pk if is_long else uuid4()
            )
            draft.imported_as, draft.updated_at = exam_id, timezone.now()
            draft.save(update_fields=["imported_as", "updated_at"])
    if is_long:
        return None
    try:
        exam = _store(draft, exam_id, transaction.atomic)
    except Exception:
        ImportDraft.objects.filter(pk=draft.pk).update(imported_as=None)
        raise
    drafts.close(draft)
    return exam


def store_upload(run: Run) -> None:
    """The exam takes the workflow's id, by which a worker that takes over finds it."""
    workflow, draft = run.workflow, draft_for(run)

    def store() -> None:
        if exam_from(draft) is None:
            _store(draft, workflow.pk, run.held)

    try:
        run.step("store", store)
    except Stopped:
        if Workflow.objects.filter(pk=workflow.pk, status=Status.CANCELLED).exists():
            discard_unfinished(workflow.pk)
        raise
    drafts.close(draft)


def exam_from(draft: ImportDraft) -> Exam | None:
    return Exam.objects.filter(pk=draft.imported_as, is_practice=False).first() if draft.imported_as else None


def _store(draft: ImportDraft, exam_id: UUID, held: Transaction) -> Exam:
    """A proposed key that nobody approved stays behind."""
    entries = [Entry.of(row) for row in drafts.live(draft).filter(is_left_out=False)]
    content = titled(_content(draft, entries), draft.name)
    return store_in_batches(content, [entry.doubts for entry in entries], exam_id, draft.owner, held)


def _content(draft: ImportDraft, entries: list[Entry]) -> ExamContent:
    questions = drafts.with_picture_data(draft, [one.question for one in entries if one.question])
    exam = replace(drafts.heading_of(draft), questions=tuple(questions))
    return admit(exam, Problems()) if draft.revision else exam  # changes may have parted or emptied a section
