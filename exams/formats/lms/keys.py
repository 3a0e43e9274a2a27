"""Keys between the platforms' weighted answers and our right or wrong ones."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.lms.html_in import Content
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.text_keys import needs_exact
from exams.formats.vocabulary import plain_number
from exams.limits import MAX_POINTS
from exams.questions import Blank, Option, Question, QuestionType

NUMBER = re.compile(r"[-+]?(?:[0-9]{1,40}(?:\.[0-9]{0,40})?|\.[0-9]{1,40})(?:[eE][-+]?[0-9]{1,2})?")
FULL = Decimal(100)
ROUNDING = Decimal("0.95")  # Weights of 33 and 34 are equal.


@dataclass(frozen=True)
class Accepted:
    """Something that a student may type, and its weight."""

    text: str
    weight: Decimal = FULL
    tolerance: Decimal = Decimal(0)


def number_in(text: str | None, default: Decimal | None = None) -> Decimal:
    text = (text or "").strip()
    if not text and default is not None:
        return default
    if not NUMBER.fullmatch(text.replace(",", ".")):
        raise CannotCarry(_("“{text}” isn't a number.").format(text=excerpt(text)))
    return Decimal(text.replace(",", "."))


def between(low: Decimal, high: Decimal, weight: Decimal) -> Accepted:
    return Accepted(plain_number((low + high) / 2), weight, abs(high - low) / 2)


def points_in(text: str, place: str, problems: Problems) -> Decimal:
    if not text:
        return Decimal(1)
    if NUMBER.fullmatch(text) and 0 <= Decimal(text) <= MAX_POINTS:
        return Decimal(plain_number(Decimal(text)))
    cause = _("“{text}” isn't a number of points from 0 to {limit}, so it is worth 1.")
    problems.incomplete(place, cause.format(text=excerpt(text), limit=MAX_POINTS))
    return Decimal(1)


def unsupported(kind: str) -> CannotCarry:
    return CannotCarry(_("Questions of the type “{kind}” aren't supported.").format(kind=excerpt(kind)))


def choice_question(
    stem: Content,
    options: Sequence[Option],
    weights: Sequence[Decimal],
    single: bool,
    place: str,
    problems: Problems,
) -> Question:
    if len(options) < 2:
        raise CannotCarry(_("It has fewer than two options."))
    best = max(weights)
    right = [weight > 0 and (weight == best or not single) for weight in weights]
    if not any(right):
        problems.incomplete(place, _("It has no key."))
    elif any(0 < weight < (best if single else best * ROUNDING) for weight in weights):
        name_lost_weights(place, problems)
    if single and min(weights) < 0:
        problems.changed(place, _("A wrong answer no longer takes points away."))
    if single and sum(right) > 1:
        problems.changed(place, _("It has several keys, so it is now a multiple choice."))
    return Question(
        QuestionType.SINGLE if single and sum(right) < 2 else QuestionType.MULTIPLE,
        stem.text,
        tuple(replace(option, correct=correct) for option, correct in zip(options, right, strict=True)),
        passage=stem.passage,
        images=stem.images,
    )


def name_lost_weights(place: str, problems: Problems) -> None:
    problems.incomplete(place, _("Its partial weights are lost: each option is now simply right or wrong."))


def name_lost_lists(place: str, problems: Problems) -> None:
    problems.incomplete(
        place, _("Its drop-down lists are now blanks to type in, without their wrong options.")
    )


def name_uneven_blanks(weights: Sequence[Decimal], place: str, problems: Problems) -> None:
    if weights and min(weights) < max(weights) * ROUNDING:
        problems.incomplete(place, _("Its blanks had different weights; now they count equally."))


def blank_question(stem: Content, blanks: Sequence[Blank]) -> Question:
    completed = (
        replace(blank, unit=blank.unit or stem.units.get(at, ""), exact=stem.exact.get(at, blank.exact))
        for at, blank in enumerate(blanks)
    )
    return Question(
        QuestionType.BLANK, stem.text, blanks=tuple(completed), passage=stem.passage, images=stem.images
    )


def blank_from(accepted: Sequence[Accepted], place: str, problems: Problems) -> Blank:
    """Only the answers with the best weight are keys."""
    earning = [answer for answer in accepted if answer.weight > 0 and answer.text]
    if not earning:
        raise CannotCarry(_("It has no key."))
    best = max(answer.weight for answer in earning)
    right = [answer for answer in earning if answer.weight == best]
    if partly := [a.text + f" ± {a.tolerance}" * bool(a.tolerance) for a in earning if a.weight < best]:
        cause = _("Answers with a partial weight now count as wrong: {answers}.")
        problems.incomplete(place, cause.format(answers=", ".join(partly)))
    widest: dict[str, Decimal] = {}
    for answer in right:
        widest[answer.text] = max(abs(answer.tolerance), widest.get(answer.text, Decimal(0)))
    if len(set(widest.values())) > 1:
        problems.incomplete(place, _("Its answers had different tolerances; all now have the smallest."))
    return Blank(tuple(widest), tolerance=Decimal(plain_number(min(widest.values()))) or None)


def as_text_blank(blank: Blank, case_sensitive: bool) -> Blank:
    return replace(blank, case_sensitive=case_sensitive, exact=needs_exact(blank))


def explanation_from(general: str, feedback: Sequence[str], place: str, problems: Problems) -> str:
    if any(feedback):
        problems.changed(place, _("The feedback on its answers is now part of its explanation."))
    return "\n\n".join(dict.fromkeys(filter(None, [general, *feedback])))


def with_distinct_ids(questions: Sequence[Question]) -> tuple[Question, ...]:
    """A platform's names needn't differ: Canvas calls every question “Question”."""
    last = {question.id: question for question in questions}
    repeated = {question.id for question in questions if last[question.id] is not question}
    return tuple(replace(q, id="") if q.id in repeated else q for q in questions)
