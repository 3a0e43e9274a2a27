"""Answers for blanks that have none. The solver's second try must earn full marks by its first."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents.checking.results import is_result, is_value
from agents.checking.steps import needs_working
from agents.checking.trial import Trial
from agents.checking.word_problems import is_word_problem, steps_for_values, values_in
from agents.question_types.blank.solver import answers_shape, earns_full_marks
from exams.question_types.blank import Blanks
from exams.questions import Blank, Question, count_gaps


def candidates(question: Question[Blanks]) -> list[Blanks]:
    return []


def propose(trial: Trial) -> tuple[Blanks, str] | None:
    question = trial.question
    blanks = question.body.blanks or (Blank(()),) * (count_gaps(question.stem) or 1)
    # The first answers show whether this is a problem to be worked out.
    if not (answers := _fill(trial, len(blanks), 0)):
        return None
    if needs_working(trial, answers, answers) or is_word_problem(trial, answers, answers):
        return _work(trial, blanks)
    body = _keyed(question, blanks, answers)
    if not earns_full_marks(replace(question, body=body), _fill(trial, len(blanks), 1)):
        return None
    return body, _("It gave this answer twice.")


def _fill(trial: Trial, count: int, sample: int) -> list[str]:
    shape = answers_shape(count, reasoned=trial.method.gives_reasons)
    reply = trial.solver.fill(trial.prompt("fill_blanks", count=count), shape, sample)
    answers = [answer.strip() for answer in reply.answers]
    return answers if all(answer.strip("_＿") for answer in answers) and not reply.false_premise else []


def _work(trial: Trial, blanks: tuple[Blank, ...]) -> tuple[Blanks, str] | None:
    question, count = trial.question, len(blanks)
    steps = steps_for_values(trial, count, "", 0)
    values = values_in(steps.answer, count)
    # Words such as "none", or a whole sentence, are no key that a student could type.
    if not values or not all(map(is_value, values)):
        return None
    again = values_in(steps_for_values(trial, count, "", 1).answer, count)
    if not again or not all(
        is_result(Blank((value,)), other, question.stem) for value, other in zip(values, again, strict=True)
    ):
        return None
    return _keyed(question, blanks, values), _("Its working: {working}").format(working=steps.shown)


def _keyed(question: Question[Blanks], blanks: tuple[Blank, ...], answers: list[str]) -> Blanks:
    """A blank that has its answer from the file keeps it."""
    filled = (
        blank if any(map(str.strip, blank.answers)) else replace(blank, answers=(answer,))
        for blank, answer in zip(blanks, answers, strict=True)
    )
    return replace(question.body, blanks=tuple(filled))
