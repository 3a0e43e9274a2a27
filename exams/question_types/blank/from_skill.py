"""A skill's problem as a blank. Its mistakes name the wrong answers that students type."""

import random
from decimal import Decimal
from typing import Any

from exams.skills.shape import Setting


def questions(name: str, setting: Setting, points: Decimal, chance: random.Random) -> list[dict[str, Any]]:
    step = setting.step
    answers = [_typed(answer, setting) for answer in (step.answer, *step.also)]
    blank = {"answers": answers, "unit": step.unit, "form": step.form, "tolerance": step.tolerance}
    return [
        {
            "stem": setting.stem(step.gap),
            "blanks": [blank],
            "distinct": [[step.shown(step.answer), step.shown(one.answer)] for one in step.mistakes],
            "mistakes": [{"answer": _typed(one.answer, setting), "name": one.name} for one in step.mistakes],
            "explanation": setting.solution,
        }
    ]


def _typed(answer: str, setting: Setting) -> str:
    return setting.step.shown(answer) if "\\" in answer else answer
