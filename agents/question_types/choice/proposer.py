"""A key for a choice that has none. The solver must pick the same options under two orders."""

from collections.abc import Collection
from dataclasses import replace

from django.utils.translation import gettext as _

from agents.checking.steps import needs_working, work_in_steps
from agents.checking.trial import SURE_FROM_A_SOURCE, Opinion, Trial
from agents.checking.word_problems import is_word_problem
from agents.question_types.choice.solver import MAX_OPTIONS, pick_all, pick_one, two_orders
from agents.question_types.choice.worked_options import Shown, is_reached, options_named
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Option, Question


def candidates(question: Question[Choice]) -> list[Choice]:
    """The keys for code to try."""
    return [_keyed(question, {one}) for one in question.body.options] if question.type == SINGLE.name else []


def propose(trial: Trial) -> tuple[Choice, str] | None:
    question = trial.question
    texts = [option.text for option in question.body.options]
    if not 2 <= len(texts) <= MAX_OPTIONS:
        return None
    is_worked = needs_working(trial, texts, texts) or is_word_problem(trial, texts, texts)
    first, second = two_orders(question)
    picked, working = _work(trial, first) if is_worked else (_pick(trial, first), "")
    if not picked or picked != (_work(trial, second)[0] if is_worked else _pick(trial, second)):
        return None
    return _keyed(question, picked), working or _("It chose this under two orders of the options.")


def _pick(trial: Trial, shown: Shown) -> set[Option]:
    if trial.question.type != SINGLE.name:
        return set() if isinstance(several := pick_all(trial, shown), Opinion) else set(several)
    if isinstance(found := pick_one(trial, shown, 0), Opinion):
        return set()
    picked, leaning = found
    return {picked} if leaning.get(picked, 1) >= SURE_FROM_A_SOURCE else set()


def _work(trial: Trial, shown: Shown) -> tuple[set[Option], str]:
    question, options = trial.question, [(label, option.text) for label, option in shown]
    steps = work_in_steps(trial, 0, options=options, several=question.type != SINGLE.name)
    named = options_named(question, shown, steps.answer) if steps.answer else []
    is_sound = all(is_reached(option, steps, question.stem) for option in named)
    return set(named if is_sound else ()), _("Its working: {working}").format(working=steps.shown)


def _keyed(question: Question[Choice], keys: Collection[Option]) -> Choice:
    return Choice(tuple(replace(option, correct=option in keys) for option in question.body.options))
