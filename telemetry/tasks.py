from celery import shared_task

from telemetry.lanes import open_lane
from telemetry.queues import Queue


@shared_task
def wake(queue: str) -> None:
    open_lane(Queue(queue)).wake()
