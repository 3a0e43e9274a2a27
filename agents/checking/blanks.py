"""The solver fills the blanks twice, and is marked as a student would be."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field, create_model

from agents.checking.trial import Opinion, Probe, Trial
from exams.marking import Status, mark_blank
from exams.questions import Blank, Question

SAMPLES = 2
MAX_ANSWER = 120
_ARTICLE = re.compile(r"^(?:the|an?) (?=\w\w)", re.IGNORECASE)


def fill_blanks(trial: Trial) -> list[Probe]:
    return [partial(_fill, trial, sample) for sample in range(SAMPLES)]


def _fill(trial: Trial, sample: int) -> Opinion:
    count = len(trial.question.blanks)
    shape = _answers_shape(count, reasoned=not trial.embedded)
    reply = trial.solver.fill(trial.prompt("fill_blanks", count=count), shape, sample)
    answers = " | ".join(reply.answers)
    if earns_full_marks(trial.question, reply.answers):
        key = " | ".join(blank.answers[0] for blank in trial.question.blanks)
        return Opinion(
            True, _("Without seeing the key, the solver answered “{answer}” twice.").format(answer=key)
        )
    reason = trial.solver.explain(trial.prompt("explain", option=answers)) if trial.embedded else reply.reason
    return Opinion.doubt(
        _("The solver answered “{answer}”, which the key doesn't accept.").format(answer=answers),
        reason and _("Its reasoning: {reason}").format(reason=reason),
        faulted=(
            blank.answers[0]
            for blank, answer in zip(trial.question.blanks, reply.answers, strict=True)
            if not _accepts(blank, answer, trial.question.stem)
        ),
    )


def earns_full_marks(question: Question, answers: Sequence[str]) -> bool:
    return len(answers) == len(question.blanks) and all(
        _accepts(blank, answer, question.stem) for blank, answer in zip(question.blanks, answers, strict=True)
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
def _answers_shape(count: int, *, reasoned: bool) -> Any:
    answer = Annotated[str, Field(max_length=MAX_ANSWER)]
    fields: dict[str, Any] = {"reason": (str, ...)} if reasoned else {}
    fields["answers"] = (list[answer], Field(min_length=count, max_length=count))
    return create_model("BlankAnswers", **fields)
