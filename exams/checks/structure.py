"""Faults that leave a question impossible to sit or to mark, whoever wrote it."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.question_types import type_of
from exams.questions import Question


def structure(question: Question) -> Iterator[Finding]:
    return map(Finding.fault, malformations(question))


def malformations(question: Question) -> list[str]:
    """Why the question can't be published. Empty if it can."""
    problems = list(type_of(question).problems(question))
    if not question.stem.strip() and not question.images:
        problems.insert(0, _("The question has no text."))
    return problems
