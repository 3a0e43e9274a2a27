from celery import shared_task

from agents.assistant.tasks import answer_teacher
from agents.generation.key_checks import run_checks
from agents.imports.workflows import run_labelling, run_proposing
from agents.suggestions.workflow import run_suggestions
from telemetry.workflows import run_workflow

# Celery looks for an app's tasks here only.
__all__ = [
    "answer_teacher",
    "check_questions",
    "generate_exam",
    "label_import",
    "propose_import_keys",
    "suggest_marks",
]


@shared_task
def generate_exam(workflow_id: str) -> None:
    from agents.generation.workflow import run_generation  # loads Strands

    run_workflow(workflow_id, run_generation)


@shared_task
def check_questions(workflow_id: str) -> None:
    run_workflow(workflow_id, run_checks)


@shared_task
def suggest_marks(workflow_id: str) -> None:
    run_workflow(workflow_id, run_suggestions)


@shared_task
def label_import(workflow_id: str) -> None:
    run_workflow(workflow_id, run_labelling)


@shared_task
def propose_import_keys(workflow_id: str) -> None:
    run_workflow(workflow_id, run_proposing)
