from celery import shared_task

from telemetry.workflows import run_workflow


@shared_task
def run_suite(workflow_id: str) -> None:
    from evals.runner import play_suite

    run_workflow(workflow_id, play_suite)
