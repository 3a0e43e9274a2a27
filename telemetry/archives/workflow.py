"""Write a school's archive in the background, and delete it when it is no longer wanted."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any
from uuid import uuid4

from django.conf import settings
from django.core.cache import cache
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q, QuerySet
from django.dispatch import receiver
from django.utils import timezone

from schools.archive.writer import export_school
from schools.models import Membership
from schools.people import lock_school
from schools.personal_data import before_erasure
from schools.tenancy import every_school
from telemetry.calls import stop_if_cancelled
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.workflows import Run, cancel_workflow, start_workflow
from textio.uploads import discard_upload

WORKFLOW, TASK = "export_school", "telemetry.tasks.export_school"
KEPT_FOR = timedelta(days=1)
FOLDER = ".archives"  # backups leave out names that start with a dot


def exports() -> QuerySet[Workflow]:
    return Workflow.objects.filter(name=WORKFLOW)


def _wanted() -> QuerySet[Workflow]:
    is_recent = Q(status=Status.COMPLETED, finished_at__gt=timezone.now() - KEPT_FOR)
    return exports().filter(is_recent | Q(status__in=UNFINISHED), payloads_expired=False)


@transaction.atomic
def start_export(admin: Membership) -> Workflow:
    """A school has one archive at most: this is the export under way, or one that replaces the last."""
    lock_school(admin.school)
    if under_way := exports().filter(status__in=UNFINISHED).first():
        return under_way
    _withdraw_archives()
    return start_workflow(admin.school, WORKFLOW, TASK, started_by=admin, uses_model=False)


def write_archive(run: Run) -> None:
    # Each turn has a name of its own, so that a worker that lost its lease can't delete the next one's file.
    name = f"{FOLDER}/{run.workflow.pk}.{uuid4().hex[:8]}.zip"
    try:
        run.step("archive", partial(_write, run.workflow, name))
    except BaseException:
        discard_upload(name)
        raise


def _write(workflow: Workflow, name: str) -> str:
    def note(percent: int) -> None:
        stop_if_cancelled()
        cache.set(_progress_key(workflow), percent)  # the export's own transaction only reads

    itself = [workflow.pk, *workflow.steps.values_list("pk", flat=True)]
    with TemporaryFile(dir=settings.EXAMGEN_DATA_DIR) as file:
        export_school(workflow.school, file, without=itself, on_progress=note)
        file.seek(0)
        return default_storage.save(name, File(file))


def _progress_key(workflow: Workflow) -> str:
    return f"school-export:{workflow.pk}"


def percent_done(workflow: Workflow) -> int | None:
    return cache.get(_progress_key(workflow))


def archive_name(workflow: Workflow) -> str | None:
    """None unless it is ready, and still kept."""
    if not _wanted().filter(pk=workflow.pk, status=Status.COMPLETED).exists():
        return None
    name = workflow.steps.filter(status=Status.COMPLETED).values_list("output", flat=True).first()
    # The name may have come with a restored archive, which isn't trusted.
    is_its_own = (
        isinstance(name, str) and name.startswith(f"{FOLDER}/{workflow.pk}.") and name.count("/") == 1
    )
    return name if is_its_own and default_storage.exists(str(name)) else None


def open_archive(workflow: Workflow) -> IO[bytes] | None:
    with suppress(FileNotFoundError):
        if name := archive_name(workflow):
            return default_storage.open(name)
    return None


@receiver(before_erasure)
def _withdraw_on_erasure(student: Membership, **signal: Any) -> None:
    lock_school(student.school)  # an export that is asked for now starts after the erasure
    _withdraw_archives()


def _withdraw_archives() -> None:
    for workflow in _wanted().filter(status__in=UNFINISHED):
        cancel_workflow(workflow)
    if exports().filter(payloads_expired=False).update(payloads_expired=True):
        transaction.on_commit(delete_old_archives, robust=True)


@every_school()
def delete_old_archives() -> None:
    """A sweep, which also finds the file of a worker that was killed."""
    try:
        files = default_storage.listdir(FOLDER)[1]
    except FileNotFoundError:
        return
    wanted = {str(pk) for pk in _wanted().values_list("pk", flat=True)}
    for file in files:
        if file.partition(".")[0] not in wanted:
            discard_upload(f"{FOLDER}/{file}")
