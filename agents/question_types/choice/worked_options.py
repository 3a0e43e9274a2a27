"""A choice that needs working. The options are hidden if code can compare a result with each of them.

Shown options tempt a solver to guess, so it then works the problem twice, under two orders.
"""

import re
from collections.abc import Sequence
from functools import partial
from itertools import combinations

from django.utils.translation import gettext as _

from agents.checking.results import is_result, is_value
from agents.checking.steps import Steps, judged, work_in_steps
from agents.checking.trial import Opinion, Trial
from agents.checking.word_problems import not_accepted
from exams.maths import plain
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Blank, Option, Question

Shown = Sequence[tuple[str, Option]]

_POINTS_AT_OPTIONS = re.compile(r"(?i)\b(?:which|following)\b(?! (?:equation|system|table)s?\b[^?]*[.:])")
_HAS_ONE_RESULT = re.compile(
    r"(?i)\b(?:equivalent|equal|closest|is the|are the|gives?|represents?|models?|expresses|in terms of)\b"
)
_HAS_MANY_RESULTS = re.compile(
    r"(?i)\b(?:could|can|possible|except|not|true|false|must|an? (?:solution|factor|multiple|root|value)"
    r"|(?:which|following)\b.*\b(?:\w+est(?<!closest)(?<!nearest)(?<!best)(?<!interest)|least))\b"
    r"|下列|下面|以下|哪|可能|可以|一个|不是"
)
_WHICH = re.compile(
    r"(?i)\b(w)hich(?: one)? of (?:the following|these)(?= (?:is|are|gives|best)\b)|\bof the following "
)
_EMPTY_BRACKETS = re.compile(r"[(（](?:[\s$]|\\q?quad)*[)）][\s$\\]*$")
_LETTERS = re.compile(r"(?i:options? |选项?)?\(?([A-Z](?:(?:,? and |[, 和]+)?[A-Z])*)(?:$|[.):]| \()")


def can_hide_options(question: Question[Choice]) -> bool:
    texts = [option.text for option in question.body.options]
    asked = re.split(r"[.?] |[。，]|, (?=[则求])", question.stem.strip())[-1]
    if question.type != SINGLE.name or _HAS_MANY_RESULTS.search(asked):
        return False
    if _POINTS_AT_OPTIONS.search(asked) and not _HAS_ONE_RESULT.search(asked):
        return False
    # Options of one value differ in form, which a result doesn't show.
    return all(map(is_value, texts)) and not any(
        is_result(Blank((first,)), second, "") for first, second in combinations(texts, 2)
    )


def work_blind(trial: Trial, sample: int) -> Opinion:
    stem = _WHICH.sub(lambda found: f"{found[1]}hat" if found[1] else "", trial.question.stem)
    stem = _EMPTY_BRACKETS.sub(lambda found: "$" * (found[0].count("$") % 2) + "?", stem)
    steps = work_in_steps(trial, sample, stem=stem)
    return judged(steps, lambda answer: objection_to_result(trial.question, [answer]), sample)


def objection_to_result(question: Question[Choice], answers: list[str]) -> str:
    reached = _reached(question, answers[0])
    return "" if reached == list(question.body.keys) else not_accepted(answers)


def _reached(question: Question[Choice], result: str) -> list[Option]:
    return [one for one in question.body.options if is_result(Blank((one.text,)), result, question.stem)]


def work_with_options(trial: Trial, turn: int, shown: Shown) -> Opinion:
    options = [(label, option.text) for label, option in shown]
    steps = work_in_steps(trial, 0, options=options, several=trial.question.type != SINGLE.name)
    return judged(steps, partial(_objection_to_letters, trial.question, shown, steps), turn)


def options_named(question: Question[Choice], shown: Shown, answer: str) -> list[Option]:
    """By their value, or by their letters."""
    picked = _reached(question, answer)
    if not picked and (found := _LETTERS.match(plain(answer))):
        picked = [option for label, option in shown if label in found[1]]
    return picked


def _objection_to_letters(question: Question[Choice], shown: Shown, steps: Steps, answer: str) -> str:
    if not (picked := options_named(question, shown, answer)):
        return not_accepted([answer])
    if set(picked) != set(question.body.keys):
        listed = ", ".join(f"“{option.text}”" for option in picked)
        return _("The solver chose {options}, which is not the key.").format(options=listed)
    if not all(is_reached(option, steps, question.stem) for option in picked):
        return _("The solver chose the key, but its working doesn't reach it.")
    return ""


def is_reached(option: Option, steps: Steps, stem: str) -> bool:
    """A value must be a result in the working, or else have all its numbers there. Words can't be traced."""
    text = plain("\n".join(steps.lines))
    if not is_value(option.text):
        return True
    ends = (plain(line).rpartition("=")[2] for line in steps.lines)
    numbers = [set(re.findall(r"\d+(?:\.\d+)?", each)) for each in (plain(option.text), text)]
    return numbers[0] <= numbers[1] or any(is_result(Blank((option.text,)), end, stem) for end in ends)
