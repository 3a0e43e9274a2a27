from celery import shared_task

from sources.indexer import index_source
from telemetry.workflows import run_workflow


@shared_task
def index(workflow_id: str) -> None:
    run_workflow(workflow_id, index_source)
