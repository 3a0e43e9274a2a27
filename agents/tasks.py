from celery import shared_task

from agents.generation.auditing import run_checks
from telemetry.workflows import run_workflow


@shared_task
def generate_exam(workflow_id: str) -> None:
    from agents.generation.workflow import run_generation  # loads Strands

    run_workflow(workflow_id, run_generation)


@shared_task
def check_questions(workflow_id: str) -> None:
    run_workflow(workflow_id, run_checks)
