"""The list of checks, and the verdict that code alone can give.

A type's own checks are the function `check` of the module `checks` in its folder.
"""

from django.utils.translation import gettext as _

from exams.checks.finding import Finding, to_check
from exams.checks.latex import mangled_latex
from exams.checks.missing_material import missing_figure, missing_passage
from exams.checks.reading_level import reading_level
from exams.question_types import part_of, type_of
from exams.questions import Check, Question


def malformations(question: Question) -> list[str]:
    """Why the question can't be published. Empty if it can."""
    problems = list(type_of(question).problems(question))
    if not question.stem.strip() and not question.images:
        problems.insert(0, _("The question has no text."))
    return problems


def findings(question: Question, grade: int | None = None) -> tuple[Finding, ...]:
    """With no fault, doubt or proof among them, code has no opinion on the key."""
    found = list(map(Finding.fault, malformations(question)))
    for check in (mangled_latex, part_of(question, "checks").check, missing_figure, missing_passage):
        found += check(question)
    if grade is not None:
        found += reading_level(question, grade)
    return tuple(dict.fromkeys(found))


def check_by_code(question: Question, grade: int | None = None) -> Check:
    return to_check(findings(question, grade))
