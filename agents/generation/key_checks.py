"""Sending questions that exist already through the checks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from agents.generation.brief import cited, place_name
from agents.parallel import in_parallel
from agents.providers.errors import FatalModelError
from exams.authoring.edits import items_of, make_questions_its_own
from exams.authoring.versions import await_check, record_check
from exams.models import CheckStage, Exam, Origin, QuestionVersion
from exams.questions import Check, Evidence, EvidenceKind, ExamContent, Question
from schools.models import Membership
from sources.documents import Document
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.workflows import Outcome, Run, cancel_workflow, start_workflow
from textio.errors import BadInput

WORKFLOW_NAME = "exam_check"
TASK = "agents.tasks.check_questions"


class Unanswered(Exception):
    """The model couldn't sit the question, so what is known about it stays as it is."""


def check_exam(exam: Exam, *, started_by: Membership | None = None) -> Workflow:
    """A second click, while the first is still being served, gets the same workflow."""
    make_questions_its_own(exam)
    running = Workflow.objects.filter(
        name=WORKFLOW_NAME, status__in=UNFINISHED, input__exam=str(exam.pk), input__whole=True
    )
    return running.first() or check_versions(
        exam, [item.version for item in items_of(exam)], started_by, whole=True
    )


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
    workflow = start_workflow(exam.school, WORKFLOW_NAME, TASK, started_by=started_by, input=about)
    exam.workflows.add(workflow)
    return workflow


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
        jobs = [partial(_check_in_a_step, run, version) for version in versions]
        failures = in_parallel(jobs, questions_at_once())
    except FatalModelError as error:
        return Outcome(Status.FAILED, str(error))
    finally:
        _stop_waiting(run.workflow)
    return _outcome([failure for failure in failures if failure], len(jobs))


def versions_checked(workflow: Workflow) -> set[str]:
    done = workflow.steps.filter(status=Status.COMPLETED)
    return {name.removeprefix("check ") for name in done.values_list("name", flat=True)}


def _check_in_a_step(run: Run, version: QuestionVersion) -> str:
    """Gives the reason if it couldn't be checked."""
    try:
        run.step(f"check {version.pk}", partial(_check, version), partial(_record, version))
    except Unanswered as failure:
        return str(failure)
    return ""


def _outcome(failures: list[str], total: int) -> Outcome | None:
    if not failures:
        return None
    message = _("The model gave no answer on {count} of {total} questions. {error}")
    error = message.format(count=len(failures), total=total, error=failures[-1])
    return Outcome(Status.PARTIAL if len(failures) < total else Status.FAILED, error)


def _stop_waiting(workflow: Workflow) -> None:
    """After a failure or a cancel too, so that no question shows "being checked" for ever."""
    stages = workflow.input["versions"]
    for stage in set(stages.values()):
        versions = [pk for pk, earlier in stages.items() if earlier == stage]
        QuestionVersion.objects.filter(pk__in=versions, check_stage=CheckStage.PENDING).update(
            check_stage=stage
        )


def _check(version: QuestionVersion) -> Check:
    from agents.checking.verdict import examine_question  # loads Strands

    examined = examine_question(
        version.as_question().with_check(None),
        source=version.source_text,
        quote=version.quote,
        grade=version.question.grade,
        language=version.question.language,
        written_by_model=version.origin == Origin.GENERATED,
    )
    if examined.failure:
        raise Unanswered(examined.failure)
    return cited(examined.check, place_name(version.source_name, version.source_page))


def _record(version: QuestionVersion, check: Check) -> dict[str, str]:
    record_check(version, check)
    return {"verdict": check.verdict}


def check_content(
    exam: ExamContent, document: Document | None, use_model: bool, tell: Callable[[str], None]
) -> tuple[Question, ...]:
    """Of an exam that is in a file, not in the database."""
    from agents.checking.verdict import check_question

    def check(number: int, question: Question) -> Question:
        found = check_question(
            question.with_check(None),
            source=document.text if document else "",
            grade=exam.grade,
            language=exam.language,
            use_model=use_model,
        )
        if use_model:
            message = _("Question {number} of {count}: {verdict}")
            tell(message.format(number=number, count=len(exam.questions), verdict=found.verdict.label))
        return question.with_check(
            replace(found, evidence=tuple(_placed(e, document) for e in found.evidence))
        )

    jobs = [partial(check, number, question) for number, question in enumerate(exam.questions, 1)]
    return tuple(in_parallel(jobs, questions_at_once() if use_model else 1))


def _placed(evidence: Evidence, document: Document | None) -> Evidence:
    if not document or evidence.kind != EvidenceKind.QUOTED or (at := document.text.find(evidence.text)) < 0:
        return evidence
    return replace(
        evidence, place=place_name(document.name, document.page_at(at) if document.paged else None)
    )


def questions_at_once() -> int:
    from agents.generation.writers import checking_writers  # loads Strands

    return checking_writers()[0].questions_at_once
