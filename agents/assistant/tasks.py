from celery import shared_task

from telemetry.workflows import run_workflow


@shared_task
def answer_teacher(workflow_id: str) -> None:
    from agents.assistant.agent import take_turn  # loads Strands

    run_workflow(workflow_id, take_turn)
