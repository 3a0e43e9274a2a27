"""A story with numbers is worked out afresh, without showing the options or the writer's working."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, create_model

from agents.checking.premises import comparison_in, contradicts
from agents.checking.steps import Steps, has_notation, judged, work_in_steps
from agents.checking.trial import Opinion, Probe, Trial
from agents.checking.worked_answers import asking_part
from agents.checking.working import NUMBER, drops_a_sign, redo_working
from agents.providers.errors import BadReply
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy
from exams.questions import GAP_PATTERN

MAX_WORKING_SHOWN = 1500
_HAS_A_NUMBER = re.compile(
    r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven"
    r"|eigh|nine)ty|hundred|thousand|dozen|half|twice|double|triple|quarter)\b|[两二三四五六七八九十百半倍]",
    re.IGNORECASE,
)
_GAP_AFTER_THE_QUESTION = re.compile(rf"(?<=[?？.。])\s*{GAP_PATTERN.pattern}\s*$")


class Amount(BaseModel):
    name: Annotated[str, Field(max_length=40)]
    value: Annotated[str, Field(max_length=40)]


class WorkedAnswer(BaseModel):
    value: Annotated[str, Field(max_length=40)]
    unit: Annotated[str, Field(max_length=30)]


# Why the solver's answers aren't the key, or "" if they are.
Objection = Callable[[list[str]], str]


def is_word_problem(trial: Trial, answers: Sequence[str], keys: Sequence[str]) -> bool:
    """`answers` are all that the question offers or accepts."""
    if has_notation(trial.question.stem) or trial.question.part:
        return False
    if not _HAS_A_NUMBER.search(trial.question.stem) or not all(map(_is_numeric, answers)):
        return False
    # A date or a figure that the source states is read, not worked out.
    return not all(_numbers(key) and _numbers(key) <= _numbers(trial.source) for key in keys)


def work_out(trial: Trial, objection: Objection, count: int = 1, unit: str = "") -> list[Probe]:
    samples = range(trial.method.workings)
    return [partial(_work_out, trial, objection, count, unit, sample) for sample in samples]


def work_for_values(trial: Trial, objection: Objection, count: int, unit: str, sample: int) -> Opinion:
    """For any problem with `count` results, story or not."""

    def objection_to_all(answer: str) -> str:
        answers = values_in(answer, count)
        return objection(answers) if answers else not_accepted([answer])

    return judged(steps_for_values(trial, count, unit, sample), objection_to_all, sample)


def steps_for_values(trial: Trial, count: int, unit: str, sample: int) -> Steps:
    stem = trial.question.stem
    stem = _GAP_AFTER_THE_QUESTION.sub("", stem).strip() if count == 1 else stem
    return work_in_steps(trial, sample, stem=stem, count=count, unit="" if unit in stem else unit)


def values_in(answer: str, count: int) -> list[str]:
    """Empty unless it holds that many."""
    splits = (re.split(between, answer) for between in (r" \| ", r"[|;；]", r"[,，]| and |和"))
    return [part.strip() for part in next((each for each in ([answer], *splits) if len(each) == count), [])]


def not_accepted(answers: Sequence[str]) -> str:
    message = _("The solver answered “{answer}”, which the key doesn't accept.")
    return message.format(answer=" | ".join(answers))


def _work_out(trial: Trial, objection: Objection, count: int, unit: str, sample: int) -> Opinion:
    question = trial.question
    stem = _GAP_AFTER_THE_QUESTION.sub("", question.stem).strip() if count == 1 else question.stem
    asked = asking_part(stem)
    comparison = comparison_in(asked)
    prompt = trial.prompt(
        "work_out", stem=stem, count=count, unit="" if unit in stem else unit, compares=bool(comparison)
    )
    try:
        shape = _working_shape(count, compares=bool(comparison))
        reply = trial.solver.fill(prompt, shape, sample, calculates=True)
    except BadReply as error:
        if error.cause != "token_limit":
            raise
        # JSON that was cut off can't be continued, and lines of text can.
        return work_for_values(trial, objection, count, unit, sample)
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
    if doubt := objection(answers):
        return Opinion.doubt(doubt, reasoning)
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
