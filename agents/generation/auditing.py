"""Sending questions that exist already through the checks."""

from collections.abc import Iterable, Sequence
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from agents.generation.citations import cited, place_name
from agents.generation.limits import questions_at_once
from agents.parallel import in_parallel
from agents.providers.errors import FatalModelError
from exams.authoring.editing import items_of
from exams.authoring.versions import await_check, record_check
from exams.models import CheckStage, Exam, ExamItem, Origin, QuestionVersion
from exams.questions import Check
from schools.models import Membership
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.unanswered import unanswered_calls
from telemetry.workflows import Outcome, Run, cancel_workflow, start_workflow
from textio.errors import BadInput

WORKFLOW_NAME = "exam_check"
TASK = "agents.tasks.check_questions"


def check_exam(exam: Exam, *, started_by: Membership | None = None) -> Workflow:
    """A second click, while the first is still being served, gets the same workflow."""
    running = Workflow.objects.filter(
        name=WORKFLOW_NAME, status__in=UNFINISHED, input__exam=str(exam.pk), input__whole=True
    )
    return running.first() or check_versions(
        exam, [item.version for item in items_of(exam)], started_by, whole=True
    )


def check_again(items: Iterable[ExamItem], *, started_by: Membership | None = None) -> Workflow:
    """For items of one exam."""
    listed = list(items)
    if not listed:
        raise BadInput(_("There are no questions to check."))
    return check_versions(listed[0].exam, [item.version for item in listed], started_by)


@transaction.atomic
def check_versions(
    exam: Exam, versions: Sequence[QuestionVersion], started_by: Membership | None, whole: bool = False
) -> Workflow:
    if not versions:
        raise BadInput(_("There are no questions to check."))
    # The stage that each goes back to, if no model can be reached.
    stages = {
        str(version.pk): CheckStage.CODE if version.check_stage == CheckStage.PENDING else version.check_stage
        for version in versions
    }
    await_check(versions)
    about = {"exam": str(exam.pk), "versions": stages, "whole": whole, "subject": exam.subject}
    return start_workflow(exam.school, WORKFLOW_NAME, TASK, started_by=started_by, input=about)


@transaction.atomic
def cancel_checks(workflow: Workflow) -> None:
    """Its worker may never have started, and so can't be left to end the wait."""
    cancel_workflow(workflow)
    if workflow.name == WORKFLOW_NAME:
        _stop_waiting(workflow)


def run_checks(run: Run) -> Outcome | None:
    stages = run.workflow.input["versions"]
    versions = QuestionVersion.objects.select_related("question").filter(pk__in=stages).order_by("created_at")
    try:
        steps = [
            partial(run.step, f"check {version.pk}", partial(_check, version), partial(_record, version))
            for version in versions
        ]
        in_parallel(steps, questions_at_once("check"))
    except FatalModelError as error:
        return Outcome(Status.FAILED, str(error))
    finally:
        _stop_waiting(run.workflow)
    return _outcome(run.workflow, len(steps))


def versions_checked(workflow: Workflow) -> set[str]:
    """Without those on which the model never answered, which were only sent for review."""
    unanswered = unanswered_calls(workflow.pk).values("step")
    done = workflow.steps.filter(status=Status.COMPLETED).exclude(pk__in=unanswered)
    return {name.removeprefix("check ") for name in done.values_list("name", flat=True)}


def _outcome(workflow: Workflow, total: int) -> Outcome | None:
    done = len(versions_checked(workflow))
    if done >= total or not (last := unanswered_calls(workflow.pk).last()):
        return None
    message = _("The model gave no answer on {count} of {total} questions. {error}")
    error = message.format(count=total - done, total=total, error=last.error)
    return Outcome(Status.PARTIAL if done else Status.FAILED, error)


def _stop_waiting(workflow: Workflow) -> None:
    """After a failure or a cancel too, so that no question shows "being checked" for ever."""
    stages = workflow.input["versions"]
    for stage in set(stages.values()):
        versions = [pk for pk, earlier in stages.items() if earlier == stage]
        QuestionVersion.objects.filter(pk__in=versions, check_stage=CheckStage.PENDING).update(
            check_stage=stage
        )


def _check(version: QuestionVersion) -> Check:
    from agents.checking import check_question  # loads Strands

    check = check_question(
        version.as_question().with_check(None),
        source=version.source_text,
        quote=version.quote,
        grade=version.question.grade,
        language=version.question.language,
        written_by_model=version.origin == Origin.GENERATED,
    )
    return cited(check, place_name(version.source_name, version.source_page))


def _record(version: QuestionVersion, check: Check) -> dict[str, str]:
    record_check(version, check)
    return {"verdict": check.verdict}
