"""Checking an exam that is in a file, not in the database."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from agents.checking import check_question
from agents.generation.citations import place_name
from agents.generation.limits import questions_at_once
from agents.parallel import in_parallel
from exams.questions import Evidence, EvidenceKind, ExamContent, Question
from sources.documents import Document


def check_content(
    exam: ExamContent, document: Document | None, use_model: bool, tell: Callable[[str], None]
) -> tuple[Question, ...]:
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
    return tuple(in_parallel(jobs, questions_at_once("check") if use_model else 1))


def _placed(evidence: Evidence, document: Document | None) -> Evidence:
    if not document or evidence.kind != EvidenceKind.QUOTED or (at := document.text.find(evidence.text)) < 0:
        return evidence
    return replace(
        evidence, place=place_name(document.name, document.page_at(at) if document.paged else None)
    )
