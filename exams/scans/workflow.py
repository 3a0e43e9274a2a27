"""Reading an upload in the background. Each page is a step, so cancelling keeps those that were read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.models import Assignment
from exams.scans.decisions import join_spare_pages
from exams.scans.uploads import MAX_FILES, Upload, forget_list, held_list, hold_list
from schools.models import Membership
from telemetry.connections import DATABASE_AWAY
from telemetry.leases import Stopped
from telemetry.limits import why_waiting
from telemetry.models import Status, Workflow
from telemetry.workflows import Run, cancel_workflow, start_workflow
from textio.errors import BadInput

READ_SHEETS = "read_answer_sheets"


@dataclass(frozen=True)
class Reading:
    workflow: Workflow
    file: int  # from 1
    page: int
    pages: int  # of that file
    waiting: str

    @property
    def percent(self) -> int:
        return int(100 * (self.file - 1 + self.page / self.pages) / self.workflow.input["files"])


def start_reading(assignment: Assignment, uploads: Sequence[Upload], by: Membership) -> Workflow:
    if not 1 <= len(uploads) <= MAX_FILES:
        raise BadInput(_("Choose from 1 to {limit} files.").format(limit=f"{MAX_FILES:,}"))
    given = {"assignment": str(assignment.pk), "list": hold_list(by.school, uploads), "files": len(uploads)}
    task = "exams.tasks.read_answer_sheets"
    return start_workflow(by.school, READ_SHEETS, task, started_by=by, input=given, uses_model=False)


def readings_of(assignment: Assignment, teacher: Membership) -> QuerySet[Workflow]:
    return Workflow.objects.filter(name=READ_SHEETS, started_by=teacher, input__assignment=str(assignment.pk))


def progress_of(workflow: Workflow) -> Reading:
    last = workflow.steps.filter(output__has_key="pages").order_by("started_at").last()
    reached = last.output if last else {"file": 1, "page": 0, "pages": 1}
    return Reading(workflow, **reached, waiting=why_waiting(workflow) or "")


def cancel_reading(workflow: Workflow) -> None:
    cancel_workflow(workflow)
    if Workflow.objects.filter(pk=workflow.pk, status=Status.CANCELLED).exists():
        forget_list(workflow.school, workflow.input["list"])


def read_pile(run: Run) -> None:
    """The files are deleted unless another worker is to go on with them."""
    forget = partial(forget_list, run.workflow.school, run.workflow.input["list"])
    try:
        _read_files(run)
    except (Stopped, *DATABASE_AWAY):
        raise
    except Exception as error:
        forget()
        if isinstance(error, Http404):
            raise BadInput(_("This assignment has been deleted.")) from None
        raise
    forget()


def _read_files(run: Run) -> None:
    from exams.scans.reading import PileReader

    given, teacher = run.workflow.input, run.workflow.started_by
    assignment = Assignment.objects.filter(pk=given["assignment"]).first()
    if assignment is None or teacher is None:
        raise Http404
    reader, uploads = PileReader(run, assignment, teacher), held_list(teacher.school, given["list"])

    def listed() -> None:
        if not uploads:
            raise BadInput(_("The files waited too long, and were deleted. Upload them again."))

    def join(_nothing: None) -> None:
        with locked(assignment.pk) as current:
            join_spare_pages(current)

    for number, upload in enumerate(uploads, 1):
        reader.read(number, upload)
    run.step("join spare pages", listed, join)
