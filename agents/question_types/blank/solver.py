"""The solver fills the blanks twice, and is marked as a student would be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field, create_model

from agents.checking.results import is_result, is_value
from agents.checking.steps import needs_working
from agents.checking.trial import Opinion, Probe, Trial, reasoning
from agents.checking.word_problems import is_word_problem, not_accepted, work_for_values, work_out
from agents.checking.worked_answers import earns, other_values
from exams.marking import Status, mark_blank
from exams.marking.text import normal_form
from exams.question_types.blank import Blanks
from exams.question_types.blank.any_order import in_typed_order
from exams.questions import Blank, Question

SAMPLES = 2
LIKELY = 0.5
MAX_ANSWER = 120
MAX_OTHERS_JUDGED = 8
_ARTICLE = re.compile(r"^(?:the|an?) (?=\w\w)(?!few\b|little\b)", re.IGNORECASE)


def probes(trial: Trial) -> list[Probe]:
    blanks = trial.question.body.blanks
    keys = [blank.answers[0] for blank in blanks]
    unit = blanks[0].unit if len(blanks) == 1 else ""
    objection = partial(_objection_to_values, trial.question)
    if is_word_problem(trial, keys, keys):
        return work_out(trial, objection, len(blanks), unit)
    if needs_working(trial, keys, keys):
        work = partial(work_for_values, trial, objection, len(blanks), unit)
        return [partial(work, sample) for sample in range(trial.method.workings)]
    return [partial(_fill, trial, sample) for sample in range(SAMPLES)]


def _blanks_for(question: Question[Blanks], answers: Sequence[str]) -> tuple[Blank, ...]:
    """The blank that each answer is compared with."""
    body = question.body
    return in_typed_order(body.blanks, answers, question.stem) if body.any_order else body.blanks


def _objection_to_values(question: Question[Blanks], answers: list[str]) -> str:
    filled = list(zip(_blanks_for(question, answers), answers, strict=True))
    if not all(is_result(blank, answer, question.stem) for blank, answer in filled):
        return not_accepted(answers)
    for blank, answer in filled:
        if others := _other_results(blank, answer, question.stem):
            message = _("The solver answered “{answer}”, but the key also accepts “{other}”.")
            return message.format(answer=answer, other=others[0])
    return ""


def _other_results(blank: Blank, answer: str, stem: str) -> list[str]:
    """Accepted answers that the solver's result says nothing for."""
    if earns(blank, answer, stem):
        return other_values(blank, answer, stem)
    alone = (replace(blank, answers=(key,)) for key in blank.answers if is_value(key))
    return [one.answers[0] for one in alone if not is_result(one, answer, stem, roughly=True)]


def _fill(trial: Trial, sample: int) -> Opinion:
    count = len(trial.question.body.blanks)
    shape = answers_shape(count, reasoned=trial.method.gives_reasons)
    reply = trial.solver.fill(trial.prompt("fill_blanks", count=count), shape, sample)
    reason = getattr(reply, "reason", "")
    if reply.false_premise:
        return Opinion.false_premise(reasoning(reason))
    if earns_full_marks(trial.question, reply.answers):
        if not sample and (doubt := _doubt_about_others(trial, reply.answers)):
            return doubt
        key = " | ".join(
            next(
                key
                for key in blank.answers
                if _accepts(replace(blank, answers=(key,)), answer, trial.question.stem)
            )
            for blank, answer in zip(_blanks_for(trial.question, reply.answers), reply.answers, strict=True)
        )
        return Opinion(
            True, _("Without seeing the key, the solver answered “{answer}” twice.").format(answer=key)
        )
    return Opinion.doubt(
        not_accepted(reply.answers),
        trial.reasoning_for(" | ".join(reply.answers), reason),
        faulted=(
            blank.answers[0]
            for blank, answer in zip(_blanks_for(trial.question, reply.answers), reply.answers, strict=True)
            if not _accepts(blank, answer, trial.question.stem)
        ),
    )


def _doubt_about_others(trial: Trial, answers: Sequence[str]) -> Opinion | None:
    """Reaching one accepted answer says nothing of the others, so each is judged by itself."""
    others = [
        (key, [*answers[:at], key, *answers[at + 1 :]])
        for at, blank in enumerate(_blanks_for(trial.question, answers))
        for key in blank.answers
        if not _accepts(replace(blank, answers=(key,)), answers[at], trial.question.stem)
        and not _is_longer_or_shorter(key, answers[at])
    ]
    if len(others) > MAX_OTHERS_JUDGED:
        return Opinion.doubt(_("There are too many accepted answers for the solver."))
    for key, filled in others:
        if trial.belief_in(" | ".join(filled)) < LIKELY:
            return Opinion.doubt(_("Judged by itself, the key “{option}” seems wrong.").format(option=key))
    return None


def _is_longer_or_shorter(key: str, answer: str) -> bool:
    """Such as "Claudius" and "Emperor Claudius"."""
    first, second = (set(normal_form(text).split()) for text in (key, answer))
    return (first < second or second < first) and not (first ^ second) & {"no", "not", "never"}


def earns_full_marks(question: Question[Blanks], answers: Sequence[str]) -> bool:
    return len(answers) == len(question.body.blanks) and all(
        _accepts(blank, answer, question.stem)
        for blank, answer in zip(_blanks_for(question, answers), answers, strict=True)
    )


def _accepts(blank: Blank, answer: str, stem: str) -> bool:
    if mark_blank(blank, answer, stem) == Status.RIGHT:
        return True
    # A model repeats the article that stands before the gap. Where the article is what's asked, it stays.
    bare = replace(blank, answers=tuple(_ARTICLE.sub("", key) for key in blank.answers))
    one_has_none = bare == blank or not _ARTICLE.match(answer)
    return (
        not blank.exact and one_has_none and mark_blank(bare, _ARTICLE.sub("", answer), stem) == Status.RIGHT
    )


@cache
def answers_shape(count: int, *, reasoned: bool) -> Any:
    answer = Annotated[str, Field(max_length=MAX_ANSWER)]
    fields: dict[str, Any] = {"reason": (str, ...)} if reasoned else {}
    fields["answers"] = (list[answer], Field(min_length=count, max_length=count))
    return create_model("BlankAnswers", **fields, false_premise=(bool, ...))
