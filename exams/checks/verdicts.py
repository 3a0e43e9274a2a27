"""The list of checks, and the verdict that code alone can give."""

from collections.abc import Callable, Iterator

from exams.checks.computed import computed_key
from exams.checks.cues import absolutes, catch_all_options, long_key, unstressed_negative
from exams.checks.finding import Finding, to_check
from exams.checks.given_away import given_away
from exams.checks.latex import mangled_latex
from exams.checks.missing_material import missing_figure, missing_passage
from exams.checks.open_ended import open_ended_blank
from exams.checks.reading_level import reading_level
from exams.checks.structure import structure
from exams.checks.twins import twin_options
from exams.questions import Check, Question

CHECKS: tuple[Callable[[Question], Iterator[Finding]], ...] = (
    structure,
    mangled_latex,
    twin_options,
    computed_key,
    given_away,
    missing_figure,
    missing_passage,
    open_ended_blank,
    long_key,
    catch_all_options,
    absolutes,
    unstressed_negative,
)


def findings(question: Question, grade: int | None = None) -> tuple[Finding, ...]:
    """With no fault, doubt or proof among them, code has no opinion on the key."""
    found = [finding for check in CHECKS for finding in check(question)]
    if grade is not None:
        found += reading_level(question, grade)
    return tuple(dict.fromkeys(found))


def check_by_code(question: Question, grade: int | None = None) -> Check:
    return to_check(findings(question, grade))
