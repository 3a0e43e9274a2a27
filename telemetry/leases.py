"""Who is running a workflow. The database decides, so a lost or doubled message does no harm."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from threading import RLock
from uuid import UUID

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F, QuerySet, Value
from django.db.models.functions import Coalesce
from django.utils import timezone

from telemetry.connections import release_connection
from telemetry.limits import has_room_for, no_room_message
from telemetry.models import ModelCall, Status, Step, ToolCall, Workflow


class Stopped(BaseException):
    """The workflow was cancelled, or another worker took it over.

    Not an Exception, so that code which survives a failed call doesn't swallow it and carry on.
    """


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.EXAMGEN_LEASE_SECONDS)


@contextmanager
def brief_transaction() -> Iterator[None]:
    """PostgreSQL ends it after a lease's length of silence, or a frozen worker would keep its locks."""
    is_bounded = connection.vendor == "postgresql" and not connection.in_atomic_block
    with transaction.atomic():
        if is_bounded:
            milliseconds = int(max(1, settings.EXAMGEN_LEASE_SECONDS) * 1000)
            with connection.cursor() as cursor:
                cursor.execute(f"SET LOCAL idle_in_transaction_session_timeout = {milliseconds}")
        yield


@dataclass(frozen=True)
class Lease:
    workflow_id: UUID
    epoch: int
    # A workflow's threads all want one row. They queue here, which is fair; SQLite's own waiting isn't.
    _turn: AbstractContextManager[bool] = field(default_factory=RLock, compare=False)

    @property
    def row(self) -> QuerySet[Workflow]:
        """The workflow, for as long as this lease holds it."""
        return Workflow.objects.filter(pk=self.workflow_id, epoch=self.epoch, status=Status.RUNNING)

    def renew(self) -> bool:
        return bool(self.row.update(lease_until=_lease_end()))

    @contextmanager
    def held(self) -> Iterator[None]:
        """A transaction that only the holder enters. It locks the row, so a takeover waits for its end."""
        release_connection()  # or threads in the queue could hold every connection that the first needs
        try:
            with self._turn, brief_transaction():
                if not self.renew():
                    raise Stopped
                yield
        finally:
            release_connection()


@brief_transaction()
def claim(workflow: Workflow) -> Lease | None:
    unclaimed = Workflow.objects.filter(pk=workflow.pk, epoch=workflow.epoch, status=Status.PENDING)
    if not has_room_for(workflow):
        # A queued one waits. Nobody would come back for one that a command or a request runs itself.
        unclaimed.filter(queued_at=None).update(
            status=Status.FAILED, error=no_room_message(workflow.school), finished_at=timezone.now()
        )
        return None
    claimed = unclaimed.update(
        status=Status.RUNNING,
        epoch=F("epoch") + 1,
        lease_until=_lease_end(),
        started_at=Coalesce("started_at", Value(timezone.now())),
    )
    return Lease(workflow.pk, workflow.epoch + 1) if claimed else None


def close_open_work(workflow_id: UUID, cause: str, error: str) -> None:
    """What a worker left open ends as failed, never as a success."""
    left_open = {"workflow": workflow_id, "status": Status.RUNNING}
    Step.objects.filter(**left_open).update(status=Status.FAILED, error=error)
    ToolCall.objects.filter(**left_open).update(status=Status.FAILED, error=error, cause=cause)
    ModelCall.objects.filter(**left_open).update(status=Status.FAILED, error=error, cause=cause)
