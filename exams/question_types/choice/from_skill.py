"""A skill's problem as a choice. Every wrong option is a named mistake."""

import random
from decimal import Decimal
from typing import Any

from exams.question_types.choice import MULTIPLE
from exams.questions import GAP
from exams.skills.shape import Setting

OPTIONS = 4
_WHICH = {"en": "Which of these statements are true?", "zh": "下列说法正确的有（　　）"}


def questions(name: str, setting: Setting, points: Decimal, chance: random.Random) -> list[dict[str, Any]]:
    question = (_statements if name == MULTIPLE.name else _answers)(setting, chance)
    chance.shuffle(question["options"])
    return [question]


def _answers(setting: Setting, chance: random.Random) -> dict[str, Any]:
    step, is_chinese = setting.step, setting.language == "zh"
    mistakes = chance.sample(step.mistakes, min(OPTIONS - 1, len(step.mistakes)))
    answers = [step.answer, *(mistake.answer for mistake in mistakes)]
    key, *wrong = (step.shown(answer, with_unit=not is_chinese) for answer in answers)
    asked = step.gap.replace(f" {GAP}", GAP).replace(f"{GAP} ", GAP).replace(GAP, "（　　）")
    return {
        "stem": setting.stem(asked if is_chinese else step.ask),
        "options": [{"text": key, "correct": True}, *({"text": text} for text in wrong)],
        "distinct": [list(map(step.shown, answers))],
        "mistakes": [{"answer": text, "name": one.name} for text, one in zip(wrong, mistakes, strict=True)],
        "explanation": setting.solution,
    }


def _statements(setting: Setting, chance: random.Random) -> dict[str, Any]:
    """Two or three steps stated rightly. A step is stated twice only when there are too few."""
    steps = chance.sample(setting.problem.steps, len(setting.problem.steps))
    count = chance.choice((2, 3)) if len(steps) > 2 else 2
    slips = [
        (step, chance.sample(step.mistakes, len(step.mistakes))) for step in (*steps[count:], *steps[:count])
    ]
    wrong = [(step, mistakes[0]) for step, mistakes in slips][: OPTIONS - count]
    return {
        "stem": setting.stem(_WHICH[setting.language]),
        "options": [
            *({"text": step.stated(step.answer), "correct": True} for step in steps[:count]),
            *({"text": step.stated(mistake.answer)} for step, mistake in wrong),
        ],
        "distinct": [[step.shown(step.answer), step.shown(mistake.answer)] for step, mistake in wrong],
        "mistakes": [
            {"answer": step.stated(mistake.answer), "name": mistake.name} for step, mistake in wrong
        ],
        "explanation": "\n\n".join(step.working for step in setting.problem.steps),
    }
