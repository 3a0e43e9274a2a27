"""The questions are as hard as their labels say. The writer labels each as it was asked to, so a judge that
sees no label says what kind of thinking each takes."""

import json
from typing import TYPE_CHECKING, Literal

from django.utils.translation import gettext as _
from pydantic import BaseModel

from agents.checking.excerpts import served_texts
from evals.judge import ask_judge
from evals.scorers.shape import Result, Score, Seen
from exams.formats.exam_json import question_from_json
from exams.questions import Difficulty

if TYPE_CHECKING:
    from evals.kinds.generation import GenerationCase

LEVELS = {"recall": Difficulty.EASY, "apply": Difficulty.MEDIUM, "analyse": Difficulty.HARD}


class Thinking(BaseModel):
    thinking: Literal["recall", "apply", "analyse"]


def score(case: "GenerationCase", seen: Seen) -> Score | None:
    if not (questions := seen.details["questions"]) or not case.min_on_level:
        return None
    message = _("Question {number} is labelled “{label}” and was judged “{judged}”.")
    faults = []
    for number, question in enumerate(questions, 1):
        judged, label = _judged(question, case.grade), Difficulty(question["difficulty"])
        if judged != label:
            faults.append(message.format(number=number, label=label.label, judged=judged.label))
    enough = (len(questions) - len(faults)) / len(questions) >= case.min_on_level
    return Score(Result.PASSED if enough else Result.FAILED, " ".join(faults))


def _judged(question: dict, grade: int) -> Difficulty:
    shown = {name: question[name] for name in ("passage", "stem") if name in question}
    shown["options"] = served_texts(question_from_json(question))
    text = json.dumps(shown, ensure_ascii=False)
    return LEVELS[ask_judge("judge_difficulty", Thinking, question=text, grade=grade).thinking]
