"""A story with numbers is worked out afresh, with neither the options nor the writer's working in sight."""

import re
from functools import partial

from django.utils.translation import gettext as _

from agents.checking.blanks import earns_full_marks
from agents.checking.trial import Opinion, Probe, Trial
from agents.checking.working import NUMBER, read_working
from exams.marking import Status, mark_blank
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy
from exams.questions import GAP_PATTERN, Blank, Question, QuestionType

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
_QUANTITY = re.compile(rf"(?<![\d.])-?[$¥£€]?{NUMBER}(?: \d+/\d+|/\d+)?(?: ?%)?")
_CHANGES_THE_NUMBER = re.compile(
    r"\d ?(?:[kxyn]|thousand|million|billion|dozen|pi)\b"
    r"|\b(?:sqrt|minus|negative|not|than|least|most|over|under)\b"
    r"|[万亿π√负<>≤≥≠]|零下|[大小多少]于|至[少多]|不[是到]|超过",
    re.IGNORECASE,
)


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
    prompt = trial.prompt("work_out", stem=stem, count=count, unit="" if unit in stem else unit)
    working = read_working(trial.solver.write(prompt, sample), f"{trial.source} {stem}")
    shown = working.text[-MAX_WORKING_SHOWN:]
    reasoning = _("Its working: {working}").format(working=shown)
    if len(working.answers) != count:
        return Opinion.doubt(_("The solver reached no clear answer."), reasoning)
    answers = [answer.rpartition("=")[2].strip() for answer in working.answers]
    if _is_the_key(question, answers):
        # One working is evidence enough to show.
        evidence = _("Worked out without seeing the key: {working}").format(working=shown)
        return Opinion(True, "" if sample else evidence)
    message = _("The solver answered “{answer}”, which the key doesn't accept.")
    return Opinion.doubt(message.format(answer=" | ".join(answers)), reasoning)


def _is_the_key(question: Question, answers: list[str]) -> bool:
    if question.has_options:
        matching = [
            option
            for option in question.options
            if any(
                mark_blank(Blank((option.text,)), form) == Status.RIGHT
                for form in _forms(answers[0], option.text)
            )
        ]
        return matching == list(question.keys)
    return all(
        any(
            earns_full_marks(Question(question.type, question.stem, blanks=(blank,)), [form])
            for form in _forms(answer, blank.answers[0] + blank.unit)
        )
        for blank, answer in zip(question.blanks, answers, strict=True)
    )


def _forms(answer: str, key: str) -> list[str]:
    """The answer as written, from its number on ("she has 5 apples"), and as the bare number.

    With two numbers in it there is no telling which is meant, and two units must agree.
    """
    numbers = list(_QUANTITY.finditer(answer))
    if len(numbers) != 1 or _CHANGES_THE_NUMBER.search(answer):
        return [answer]
    forms = [answer, answer[numbers[0].start() :]]
    given, wanted = read_quantity(tidy(forms[1])), read_quantity(tidy(key))
    if given and wanted and given.unit and wanted.unit:
        return forms
    return [*forms, re.sub("[$¥£€]", "", numbers[0][0])]


def _is_numeric(text: str) -> bool:
    return bool(re.search(r"\d", text)) and read_quantity(tidy(text)) is not None


def _numbers(text: str) -> set[str]:
    return set(re.findall(NUMBER, text))
