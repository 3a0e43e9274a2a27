from celery import shared_task

from exams.exchange.background import read_upload, store_upload
from exams.scans.workflow import read_pile
from telemetry.workflows import run_workflow


@shared_task
def read_import(workflow_id: str) -> None:
    run_workflow(workflow_id, read_upload)


@shared_task
def store_import(workflow_id: str) -> None:
    run_workflow(workflow_id, store_upload)


@shared_task
def read_answer_sheets(workflow_id: str) -> None:
    run_workflow(workflow_id, read_pile)
