"""Resume workflows whose worker stopped, or whose Celery message was lost."""

import logging
from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from schools.tenancy import every_school
from telemetry.leases import brief_transaction, close_open_work
from telemetry.models import Status, Workflow
from telemetry.queues import queue_of
from telemetry.workflows import send_to_worker, wake_queue

logger = logging.getLogger(__name__)

MAX_TRIES = 5
RESEND_AFTER = timedelta(seconds=30)


@every_school()
def resume_abandoned_workflows() -> None:
    expired = Workflow.objects.filter(status=Status.RUNNING, lease_until__lt=timezone.now())
    for workflow in expired:
        with translation.override(workflow.language), brief_transaction():
            if not expired.filter(pk=workflow.pk, epoch=workflow.epoch).update(**_after_expiry(workflow)):
                continue
            close_open_work(workflow.pk, "abandoned", _("Abandoned: the worker stopped."))
        logger.warning("The lease on workflow %s ran out, on try %d.", workflow.pk, workflow.epoch)
        send_to_worker(workflow)


def _after_expiry(workflow: Workflow) -> dict[str, object]:
    if workflow.epoch < MAX_TRIES:
        return {"status": Status.PENDING, "queued_at": timezone.now()}
    error = _("The worker stopped %(count)d times while running this.") % {"count": workflow.epoch}
    return {"status": Status.FAILED, "error": error, "finished_at": timezone.now()}


@every_school()
def resend_waiting_workflows(waited: timedelta = RESEND_AFTER) -> None:
    """One message for each queue that has a backlog, however long the backlog is."""
    waiting = Workflow.objects.filter(status=Status.PENDING, queued_at__lte=timezone.now() - waited)
    for queue in {queue_of(task) for task in waiting.order_by().values_list("task", flat=True).distinct()}:
        wake_queue(queue)
