"""Suggesting marks for one question's unmarked answers, in the background."""

from collections import defaultdict
from functools import partial
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents.parallel import in_parallel
from agents.providers import model_for
from agents.providers.errors import FatalModelError, ModelError
from agents.suggestions.names import name_filter
from agents.suggestions.proposals import Proposal, Proposer, answers_at_once, asked_text
from exams.assignments.access import locked
from exams.hand_marks.suggestions import (
    answer_digest,
    lines_to_judge,
    question_digest,
    suggestions_for,
    unmarked,
)
from exams.models import Answer, AssignmentItem
from exams.models.suggestion import Suggestion
from exams.variables import Picks
from schools.models import Membership
from telemetry.calls import without_payloads
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.workflows import Outcome, Run, start_workflow
from textio.errors import BadInput

WORKFLOW_NAME = "mark_suggestions"
TASK = "agents.tasks.suggest_marks"


def workflows_of(item: AssignmentItem, teacher: Membership) -> QuerySet[Workflow]:
    return Workflow.objects.filter(name=WORKFLOW_NAME, started_by=teacher, input__question=str(item.pk))


def lacking(item: AssignmentItem, answers: QuerySet[Answer]) -> list[Answer]:
    waiting = list(unmarked(item, answers))
    known = suggestions_for(item, waiting)
    return [answer for answer in waiting if answer.pk not in known]


def start_suggesting(item: AssignmentItem, answers: QuerySet[Answer], *, by: Membership) -> Workflow:
    """A second click, while the first is still being served, gets the same workflow."""
    with locked(item.assignment_id) as assignment:
        if running := workflows_of(item, by).filter(status__in=UNFINISHED).first():
            return running
        if not lines_to_judge(item.keys()[0]):
            raise BadInput(_("Without a model answer or a rubric there is nothing to mark by."))
        if not (wanted := [str(answer.pk) for answer in lacking(item, answers)]):
            raise BadInput(_("Every answer has a mark or a suggestion already."))
        about = {"question": str(item.pk), "answers": wanted, "subject": assignment.exam.subject}
        return start_workflow(assignment.school, WORKFLOW_NAME, TASK, started_by=by, input=about)


def progress(workflow: Workflow) -> tuple[int, int]:
    """How many answers it has dealt with, and how many it was given."""
    outputs = workflow.steps.filter(status=Status.COMPLETED).values_list("output", flat=True)
    return sum(output["answers"] for output in outputs if output), len(workflow.input["answers"])


def run_suggestions(run: Run) -> Outcome | None:
    about = run.workflow.input
    if not (item := AssignmentItem.objects.select_related("version").filter(pk=about["question"]).first()):
        return Outcome(Status.FAILED, _("This assignment has been deleted."))
    model, alike, proposers = model_for("check"), defaultdict(list), dict[Picks, Proposer]()
    for answer in item.answers.filter(pk__in=about["answers"]).order_by("pk"):
        if (picks := answer.variant.picks) not in proposers:
            proposers[picks] = Proposer(item.keys_for(answer.variant)[0], model)
        alike[picks, answer_digest(answer)].append(answer.pk)

    def suggest(proposer: Proposer, ids: list[UUID]) -> None:
        run.step(
            f"answer {ids[0]}", partial(_propose, proposer, item, ids), partial(_store, proposer, item, ids)
        )

    try:
        # The calls are recorded without their texts, so an erased student leaves no word in them.
        with without_payloads():
            jobs = [partial(suggest, proposers[picks], ids) for (picks, _text), ids in alike.items()]
            in_parallel(jobs, answers_at_once(model))
    except ModelError as error:
        return Outcome(Status.PARTIAL if progress(run.workflow)[0] else Status.FAILED, str(error))
    return None


def _propose(proposer: Proposer, item: AssignmentItem, ids: list[UUID]) -> tuple[str, Proposal] | None:
    """Of answers with one text. None if they have all been marked, or given a suggestion, meanwhile."""
    answers = lacking(item, Answer.objects.filter(pk__in=ids).select_related("attempt__student__user"))
    if not answers:
        return None
    filters = [name_filter(answer.attempt.student, asked_text(proposer.question)) for answer in answers]

    def without_names(text: str) -> str:
        for each in filters:
            text = each(text)
        return text

    first = answers[0]
    try:
        proposal = proposer.propose("".join(first.value), without_names, off_screen=first.off_screen)
    except FatalModelError:
        raise
    except ModelError as error:  # a provider's own message may quote the answer
        message = _("The model couldn't be reached ({cause}). Try again later.")
        raise ModelError(message.format(cause=error.cause), cause=error.cause) from None
    return answer_digest(first), proposal


def _store(
    proposer: Proposer, item: AssignmentItem, ids: list[UUID], made: tuple[str, Proposal] | None
) -> dict[str, int]:
    if made:
        digest, proposal = made
        with locked(item.assignment_id):  # as erasing a student does
            for answer in unmarked(item, Answer.objects.filter(pk__in=ids)):
                if answer_digest(answer) != digest:
                    continue
                Suggestion.objects.filter(answer=answer).delete()
                Suggestion.objects.create(
                    answer=answer,
                    lines=proposal.lines,
                    sure=proposal.sure,
                    quotes=proposal.quotes,
                    notes=proposal.notes,
                    model=proposer.model.name,
                    answer_digest=digest,
                    question_digest=question_digest(item.keys()[0]),
                )
    return {"answers": len(ids)}
