"""The key of a question with blanks, as dashboards and evaluations see it."""

import re
from dataclasses import replace
from decimal import Decimal

from exams.marking import Status, mark_blank, normal_form
from exams.question_types.blank import Blanks
from exams.questions import Blank, Question

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_LONG_WORD = re.compile(r"[A-Za-z]{6,}|[\u4e00-\u9fff]{2}")
WRONG_ANSWERS = 3


def what_is_right(body: Blanks) -> object:
    return [(set(map(normal_form, blank.answers)), blank.unit, blank.tolerance) for blank in body.blanks]


def wrong_keys(question: Question[Blanks]) -> list[Blanks]:
    """A slip in the first blank."""
    first, *others = question.body.blanks
    wrong = _wrong_answers(first, question.stem)
    return [replace(question.body, blanks=(replace(first, answers=(text,)), *others)) for text in wrong]


def _wrong_answers(blank: Blank, stem: str) -> list[str]:
    """Off by one, doubled, and a number or word copied from the question."""
    key = blank.answers[0]
    if number := _NUMBER.search(key):
        value = Decimal(number[0].replace(",", ""))
        slips = [str(value + 1), str(value * 2), *reversed(_NUMBER.findall(stem))]
        candidates = [key.replace(number[0], slip, 1) for slip in slips]
    else:
        candidates = _LONG_WORD.findall(stem)
    wrong = (text for text in dict.fromkeys(candidates) if mark_blank(blank, text, stem) == Status.WRONG)
    return list(wrong)[:WRONG_ANSWERS]
