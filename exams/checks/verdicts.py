"""The list of checks, and the verdict that code alone can give.

A type's own checks are the function `check` of the module `checks` in its folder.
"""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from exams.checks.finding import Finding, FindingKind, to_check
from exams.checks.fixed_keys import fixed_key
from exams.checks.latex import mangled_latex
from exams.checks.missing_material import missing_figure, missing_passage
from exams.checks.reading_level import reading_level
from exams.copies import require_drawable, sample_copies
from exams.figures import figure_faults
from exams.question_types import part_of, type_of
from exams.questions import Check, Question
from exams.shown_copies import content_of
from textio.errors import BadInput

COPIES_CHECKED = 8


def malformations(question: Question) -> list[str]:
    """Why the question can't be published. Empty if it can."""
    problems = [] if question.variables else list(type_of(question).problems(question))
    try:
        require_drawable(content_of(question))
    except BadInput as error:
        problems.append(str(error))
    problems += figure_faults(question)
    if not question.stem.strip() and not question.images:
        problems.insert(0, _("The question has no text."))
    return problems


def findings(question: Question, grade: int | None = None) -> tuple[Finding, ...]:
    """With no fault, doubt or proof among them, code has no opinion on the key."""
    found = list(map(Finding.fault, malformations(question)))
    if question.variables:
        return tuple(dict.fromkeys(found or _of_copies(question, grade)))
    for check in (mangled_latex, part_of(question, "checks").check, missing_figure, missing_passage):
        found += check(question)
    if grade is not None:
        found += reading_level(question, grade)
    return tuple(dict.fromkeys(found))


def check_by_code(question: Question, grade: int | None = None) -> Check:
    return to_check(findings(question, grade))


def _of_copies(template: Question, grade: int | None) -> Iterator[Finding]:
    """A fault or doubt in any copy counts, and a proof only if every copy has one."""
    found = {copy: findings(copy, grade) for copy in sample_copies(template, COPIES_CHECKED, "check")}
    by_kind = {
        kind: [(copy, own) for copy, every in found.items() if (own := [f for f in every if f.kind == kind])]
        for kind in FindingKind
    }
    for kind in (FindingKind.FAULT, FindingKind.DOUBT):
        for copy, own in by_kind[kind][:1]:
            wording = Truncator(" ".join(f"{copy.passage} {copy.stem}".split())).chars(300)
            for finding in own:
                text = _("In the copy “{copy}”: {problem}").format(copy=wording, problem=finding.text)
                yield replace(finding, text=text)
    proofs = by_kind[FindingKind.PROOF]
    is_proved = len(proofs) == len(found)
    is_computed = is_proved and proofs[0][1] != [Finding.no_key()]
    if is_computed:
        yield Finding.proof(
            _("Code computed the key of each of {count} drawn copies.").format(count=len(found))
        )
    elif len({(copy.passage, copy.stem, copy.all_images) for copy in found}) > 1:
        yield from fixed_key(template)
    for _copy, own in (proofs[:1] if is_proved else []) + by_kind[FindingKind.ADVICE][:1]:
        yield from own
