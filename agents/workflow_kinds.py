"""The agents' workflows: what they are called, and how each is stopped and tried again."""

from django.utils.translation import gettext_lazy as _

from agents.assistant import conversations
from agents.generation import actions, key_checks
from agents.imports import workflows as imports
from agents.models import Generation, Turn
from agents.suggestions import workflow as suggestions
from exams.models import Exam, QuestionVersion
from exams.sharing.access import may_edit
from exams.subjects import Subject
from telemetry.kinds import WorkflowKind, run_again
from telemetry.models import Workflow
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput


def _cancel_generation(workflow: Workflow) -> None:
    if generation := Generation.objects.filter(workflow=workflow).first():
        actions.cancel_generation(generation)
    else:
        cancel_workflow(workflow)


def _retry_generation(workflow: Workflow) -> Workflow:
    """The questions that were written stay."""
    generation = Generation.objects.filter(pk=workflow.input.get("generation")).first()
    if generation is None:
        raise BadInput(_("This exam has been deleted."))
    if generation.workflow_id != workflow.pk:
        raise BadInput(_("This has been tried again already."))
    _require_editor(workflow, generation.exam)
    return actions.try_the_rest(generation, workflow.started_by).workflow


def _retry_checks(workflow: Workflow) -> Workflow:
    """Of the questions that it didn't reach, or on which the model never answered."""
    if (exam := Exam.objects.filter(pk=workflow.input.get("exam")).first()) is None:
        raise BadInput(_("This exam has been deleted."))
    _require_editor(workflow, exam)
    unchecked = set(workflow.input["versions"]) - key_checks.versions_checked(workflow)
    left = QuestionVersion.objects.filter(pk__in=unchecked)
    return key_checks.check_versions(exam, list(left), workflow.started_by)


def _require_editor(workflow: Workflow, exam: Exam) -> None:
    """The retry runs in the name of whoever started it."""
    if workflow.started_by and not may_edit(workflow.started_by, exam):
        raise BadInput(_("Whoever started this can no longer edit the exam. Try again from the exam's page."))


def _retry_reply(workflow: Workflow) -> Workflow:
    turn = Turn.objects.filter(workflow=workflow).first()
    if turn is None or turn.conversation.turns.filter(created_at__gt=turn.created_at).exists():
        raise BadInput(_("The conversation has moved on, or has been deleted."))
    if turn.changes.exists():
        raise BadInput(_("The assistant had already changed an exam. Asked again, it would do so twice."))
    turn.workflow = run_again(workflow)
    turn.save(update_fields=["workflow"])
    return turn.workflow


KINDS = {
    actions.WORKFLOW_NAME: WorkflowKind(_("Writing an exam"), _retry_generation, _cancel_generation),
    key_checks.WORKFLOW_NAME: WorkflowKind(_("Checking keys"), _retry_checks, key_checks.cancel_checks),
    conversations.WORKFLOW_NAME: WorkflowKind(_("Assistant"), _retry_reply),
    suggestions.WORKFLOW_NAME: WorkflowKind(_("Suggesting marks"), run_again),
    imports.LABEL: WorkflowKind(_("Import: labelling lines")),
    imports.PROPOSE: WorkflowKind(_("Import: proposing keys")),
}
SUBJECTS = dict(Subject.choices)
