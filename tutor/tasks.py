"""Celery looks for an app's tasks here only."""

from celery import shared_task

from telemetry.workflows import run_workflow


@shared_task
def review(workflow_id: str) -> None:
    from tutor.conversation.reviews import review_in_workflow

    run_workflow(workflow_id, review_in_workflow)


@shared_task
def read_again(workflow_id: str) -> None:
    from tutor.safety.second_reading import read_in_workflow

    run_workflow(workflow_id, read_in_workflow)


@shared_task
def write_notes(workflow_id: str) -> None:
    from tutor.conversation.report import write_notes_in_workflow

    run_workflow(workflow_id, write_notes_in_workflow)


@shared_task(name="teaching.draft_scenario")
def draft_scenario(workflow_id: str) -> None:
    from tutor.teaching.drafts import write_draft

    run_workflow(workflow_id, write_draft)
