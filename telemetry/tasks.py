from celery import shared_task

from telemetry.archives.workflow import write_archive
from telemetry.lanes import open_lane
from telemetry.queues import Queue
from telemetry.workflows import run_workflow


@shared_task
def wake(queue: str) -> None:
    open_lane(Queue(queue)).wake()


@shared_task
def export_school(workflow_id: str) -> None:
    run_workflow(workflow_id, write_archive)
