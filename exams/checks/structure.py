"""Faults that leave a question impossible to sit or to mark, whoever wrote it."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.questions import Option, Question, QuestionType, count_gaps, letter

# Underscores in code are no blank, unless that leaves the question without enough of them.
_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)


def structure(question: Question) -> Iterator[Finding]:
    return map(Finding.fault, malformations(question))


def malformations(question: Question) -> list[str]:
    """Why the question can't be published. Empty if it can."""
    problems = list(_of_options(question) if question.has_options else _of_blanks(question))
    if not question.stem.strip() and not question.images:
        problems.insert(0, _("The question has no text."))
    return problems


def is_identical(first: Option, second: Option) -> bool:
    return _looks(first) == _looks(second)


def _looks(option: Option) -> tuple[str, tuple[str, ...]]:
    text = unicodedata.normalize("NFC", option.text).strip()
    return text if "```" in text else " ".join(text.split()), tuple(image.digest for image in option.images)


def _of_options(question: Question) -> Iterator[str]:
    if len(question.options) < 2:
        yield _("A choice needs at least two options.")
    if not question.keys:
        yield _("No option is marked as the key.")
    elif question.type == QuestionType.SINGLE and len(question.keys) > 1:
        yield _("A single choice has one key, but {n} options are marked.").format(n=len(question.keys))
    filled = []
    for position, option in enumerate(question.options):
        if option.text.strip() or option.images:
            filled.append(option)
        else:
            yield _("Option {letter} is empty.").format(letter=letter(position))
    for text in dict.fromkeys(a.text.strip() for a, b in combinations(filled, 2) if is_identical(a, b)):
        yield _("The option “{text}” appears twice.").format(text=text)


def _of_blanks(question: Question) -> Iterator[str]:
    blanks = len(question.blanks)
    gaps = count_gaps(question.stem) or count_gaps(question.passage)
    if not blanks:
        yield _("The question has no answer.")
    # One answer and no gap is a short-answer question: its box comes after the stem.
    elif blanks not in (gaps or 1, count_gaps(_CODE.sub("", question.stem))):
        message = _("The blanks don't match their answers. Blanks in the stem: {gaps}. Answers: {n}.")
        yield message.format(gaps=gaps, n=blanks)
    for number, blank in enumerate(question.blanks, 1):
        if not any(answer.strip() for answer in blank.answers):
            yield _("Blank {n} has no answer.").format(n=number)
        if blank.tolerance is not None and blank.tolerance < 0:
            yield _("The tolerance of blank {n} is negative.").format(n=number)
