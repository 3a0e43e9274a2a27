"""The questions are in the language that was asked for. A bare sum is in any."""

import re
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from agents.checking.excerpts import served_texts
from agents.generation.wording import HAN, is_chinese, prose
from evals.scorers.shape import Score, Seen
from exams.formats.exam_json import question_from_json
from exams.questions import Language

if TYPE_CHECKING:
    from evals.kinds.generation import GenerationCase


def score(case: "GenerationCase", seen: Seen) -> Score | None:
    if not (questions := seen.details["questions"]):
        return None
    message = _("Question {number} is in another language.")
    strays = (number for number, each in enumerate(questions, 1) if not _is_in(case.language, each))
    return Score.unless([message.format(number=number) for number in strays])


def _is_in(language: str, question: dict) -> bool:
    options = " ".join(served_texts(question_from_json(question)))
    parts = (prose(question["stem"]), prose(options), prose(question.get("explanation", "")))
    worded = (part for part in parts if HAN.search(part) or len(re.findall("[A-Za-z]{3,}", part)) >= 3)
    return all(is_chinese(part) == (language == Language.CHINESE) for part in worded)
