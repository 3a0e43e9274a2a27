"""A skill's problem as a written question: a part for each step, with points for method and answer."""

import random
from decimal import Decimal
from typing import Any

from exams.skills.shape import Setting, Step

_REACHES = {"en": "Reaches {}", "zh": "得出 {}"}


def questions(name: str, setting: Setting, points: Decimal, chance: random.Random) -> list[dict[str, Any]]:
    steps = setting.problem.steps
    if points < len(steps):  # too few to share out, so it is one question
        rubric = _rubric(setting.step, points, setting.language)
        stem = setting.stem(setting.step.ask)
        return [{"stem": stem, "model_answer": setting.solution, "rubric": rubric}]
    each, left = divmod(points, len(steps))
    parts = []
    for at, step in enumerate(steps):
        worth = each + max(
            min(left - (len(steps) - 1 - at), Decimal(1)), Decimal(0)
        )  # later parts get what is left
        parts.append(
            {
                "passage": setting.given,
                "part": f"({at + 1})",
                "stem": step.ask,
                "points": str(worth),
                "model_answer": step.working,
                "rubric": _rubric(step, worth, setting.language),
            }
        )
    return parts


def _rubric(step: Step, points: Decimal, language: str) -> list[dict[str, str]]:
    reaches = _REACHES[language].format(step.shown(step.answer, with_unit=True))
    for_answer = points // 2
    if not for_answer:
        return [{"text": reaches, "points": str(points)}]
    return [
        {"text": step.method, "points": str(points - for_answer)},
        {"text": reaches, "points": str(for_answer)},
    ]
