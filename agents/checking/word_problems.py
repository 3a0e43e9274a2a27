"""A story with numbers is worked out afresh, with neither the options nor the writer's working in sight."""

import re
from functools import cache, partial
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, create_model

from agents.checking.premises import comparison_in, contradicts
from agents.checking.trial import Opinion, Probe, Trial
from agents.checking.worked_answers import asking_part, is_the_key, other_values
from agents.checking.working import NUMBER, drops_a_sign, redo_working
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy
from exams.questions import GAP_PATTERN, Question, QuestionType

HOSTED_SAMPLES = 2
MAX_WORKING_SHOWN = 1500
_HAS_A_NUMBER = re.compile(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|hundred|thousand|dozen|half|twice|double|triple|quarter)\b|[两二三四五六七八九十百半倍]",
    re.IGNORECASE,
)
# "Which of these is a factor of 12?" has no answer until the options are seen.
_NEEDS_ITS_OPTIONS = re.compile(
    r"\b(?:which|following|could|possible|closest|nearest to|except|not a|estimate)\b"
    r"|下列|下面|以下|哪|可能|接近",
    re.IGNORECASE,
)
_GAP_AFTER_THE_QUESTION = re.compile(rf"(?<=[?？.。])\s*{GAP_PATTERN.pattern}\s*$")


class Amount(BaseModel):
    name: Annotated[str, Field(max_length=40)]
    value: Annotated[str, Field(max_length=40)]


class WorkedAnswer(BaseModel):
    value: Annotated[str, Field(max_length=40)]
    unit: Annotated[str, Field(max_length=30)]


def is_word_problem(question: Question, source: str) -> bool:
    if question.type == QuestionType.MULTIPLE or not _HAS_A_NUMBER.search(question.stem):
        return False
    if question.has_options and _NEEDS_ITS_OPTIONS.search(question.stem):
        return False
    answers = [option.text for option in question.options] or [blank.answers[0] for blank in question.blanks]
    if not all(_is_numeric(answer) for answer in answers):
        return False
    # A date or a figure that the source states is read, not worked out.
    keys = [key.text for key in question.keys] or answers
    return not all(_numbers(key) and _numbers(key) <= _numbers(source) for key in keys)


def work_out(trial: Trial) -> list[Probe]:
    """The embedded model takes 20 seconds over one working, so it gets one."""
    return [partial(_work_out, trial, sample) for sample in range(1 if trial.embedded else HOSTED_SAMPLES)]


def _work_out(trial: Trial, sample: int) -> Opinion:
    question = trial.question
    count = len(question.blanks) or 1
    stem = _GAP_AFTER_THE_QUESTION.sub("", question.stem).strip() if count == 1 else question.stem
    unit = question.blanks[0].unit if len(question.blanks) == 1 else ""
    asked = asking_part(stem)
    comparison = comparison_in(asked)
    prompt = trial.prompt(
        "work_out", stem=stem, count=count, unit="" if unit in stem else unit, compares=bool(comparison)
    )
    reply = trial.solver.fill(prompt, _working_shape(count, compares=bool(comparison)), sample)
    working = redo_working(reply.steps, [answer.value for answer in reply.answers], f"{trial.source} {stem}")
    shown = working.text[-MAX_WORKING_SHOWN:]
    reasoning = shown and _("Its working: {working}").format(working=shown)
    is_reversed = comparison and comparison.is_false([(each.name, each.value) for each in reply.compared])
    if reply.false_premise or is_reversed or contradicts(working, asked):
        return Opinion.false_premise(reasoning)
    if not working.values or drops_a_sign(working) or not all(map(_is_numeric, working.values)):
        return Opinion.doubt(_("The solver reached no clear answer."), reasoning)
    answers = [
        _with_unit(value, each.unit, stem) for value, each in zip(working.values, reply.answers, strict=True)
    ]
    if not is_the_key(question, answers):
        message = _("The solver answered “{answer}”, which the key doesn't accept.")
        return Opinion.doubt(message.format(answer=" | ".join(answers)), reasoning)
    for blank, answer in zip(question.blanks, answers, strict=False):
        if others := other_values(blank, answer, question.stem):
            message = _("The solver answered “{answer}”, but the key also accepts “{other}”.")
            return Opinion.doubt(message.format(answer=answer, other=others[0]), reasoning)
    # One working is evidence enough to show.
    evidence = _("Worked out without seeing the key: {working}").format(working=shown)
    return Opinion(True, "" if sample else evidence)


@cache
def _working_shape(count: int, *, compares: bool) -> Any:
    compared: dict[str, Any] = {"compared": (list[Amount], Field(min_length=2, max_length=2))}
    return create_model(
        "WorkedProblem",
        steps=(list[str], Field(min_length=1)),
        **(compared if compares else {}),
        answers=(list[WorkedAnswer], Field(min_length=count, max_length=count)),
        false_premise=(bool, ...),
    )


def _with_unit(value: str, unit: str, stem: str) -> str:
    unit = tidy(unit)
    if unit.startswith(("万", "亿")) and f"多少{unit}" in stem:  # the question counts in ten thousands too
        return value
    if unit.casefold() in ("%", "percent"):
        return value.removesuffix("%") + "%"
    quantity = read_quantity(tidy(value))
    return value if not unit or value.endswith("%") or (quantity and quantity.label) else f"{value} {unit}"


def _is_numeric(text: str) -> bool:
    return bool(re.search(r"\d", text)) and read_quantity(tidy(text)) is not None


def _numbers(text: str) -> set[str]:
    return set(re.findall(NUMBER, text))
