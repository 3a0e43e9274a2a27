"""What the platforms' readers share: finding an item's type, and its numbers, points and feedback."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.vocabulary import plain_number
from exams.limits import MAX_POINTS
from exams.question_types import parts, type_of
from exams.questions import Question

NUMBER = re.compile(r"[-+]?(?:[0-9]{1,40}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,2})?")
FULL = Decimal(100)
ROUNDING = Decimal("0.95")  # Weights of 33 and 34 are equal.


def read_by_type(read: Callable[[Any], Question | None], kind: str) -> Question:
    """Offers an item to each type's part, the last registered first, as those are the more particular."""
    question = next(filter(None, map(read, reversed(parts("lms")))), None)
    if question is None:
        raise unsupported(kind)
    if cause := " ".join(type_of(question).refusals(question.body)):
        raise CannotCarry(cause)
    return question


def number_in(text: str | None, default: Decimal | None = None) -> Decimal:
    text = (text or "").strip()
    if not text and default is not None:
        return default
    if not NUMBER.fullmatch(text.replace(",", ".")):
        raise CannotCarry(_("“{text}” isn't a number.").format(text=excerpt(text)))
    return Decimal(text.replace(",", "."))


def points_in(text: str, place: str, problems: Problems, usual: Decimal = Decimal(1)) -> Decimal:
    if not text:
        return usual
    if NUMBER.fullmatch(text) and 0 <= Decimal(text) <= MAX_POINTS:
        return Decimal(plain_number(Decimal(text)))
    cause = _("“{text}” isn't a number of points from 0 to {limit}, so it is worth 1.")
    problems.incomplete(place, cause.format(text=excerpt(text), limit=MAX_POINTS))
    return Decimal(1)


def unsupported(kind: str) -> CannotCarry:
    return CannotCarry(_("Questions of the type “{kind}” aren't supported.").format(kind=excerpt(kind)))


def are_uneven(weights: Sequence[Decimal]) -> bool:
    return bool(weights) and min(weights) < max(weights) * ROUNDING


def explanation_from(general: str, feedback: Sequence[str], place: str, problems: Problems) -> str:
    if any(feedback):
        problems.changed(place, _("The feedback on its answers is now part of its explanation."))
    return "\n\n".join(dict.fromkeys(filter(None, [general, *feedback])))


def with_distinct_ids(questions: Sequence[Question]) -> tuple[Question, ...]:
    """A platform's names needn't differ: Canvas calls every question “Question”."""
    last = {question.id: question for question in questions}
    repeated = {question.id for question in questions if last[question.id] is not question}
    return tuple(replace(q, id="") if q.id in repeated else q for q in questions)
