"""From a skill to templates.

A type that skills can take has a module `from_skill`, whose `questions(name, setting, points, chance)` gives
their exam JSON without what all types share.
"""

import json
import random
from decimal import Decimal
from typing import Any

from exams.figures import read_figure
from exams.formats.exam_json import question_from_json
from exams.question_types import part_of
from exams.questions import Question
from exams.skills.shape import Setting, Skill


def has_form(type_name: str) -> bool:
    return part_of(type_name, "from_skill") is not None


def settings_of(skill: Skill, difficulty: str) -> list[Setting]:
    """Each problem comes once before any comes again."""
    each = [
        [
            Setting(problem, given, main, skill.language)
            for main in problem.whole_questions
            for given in problem.wordings
        ]
        for problem in skill.problems(difficulty)
    ]
    return [settings[at] for at in range(max(map(len, each))) for settings in each if at < len(settings)]


def templates_from(
    skill: Skill, difficulty: str, type_name: str, turn: int, points: Decimal = Decimal(1)
) -> tuple[Question, ...]:
    """One numbered question, which may have parts. Successive turns give other problems and wordings."""
    settings = settings_of(skill, difficulty)
    setting, chance = settings[turn % len(settings)], random.Random(f"{skill.id}\n{difficulty}\n{turn}")
    shared: dict[str, Any] = {
        "type": type_name,
        "points": str(points),
        "variables": setting.problem.variables,
        "conditions": list(setting.problem.conditions),
        "topic": skill.title,
        "difficulty": difficulty,
        "skill": skill.id,
    }
    made = part_of(type_name, "from_skill").questions(type_name, setting, points, chance)
    if setting.problem.figure:
        figure = read_figure(setting.problem.figure, skill.language, is_template=True)
        for each in made:
            each["passage_images" if each.get("passage") else "images"] = [
                {"figure": json.loads(figure.text)}
            ]
    return tuple(question_from_json(shared | each, stored=True) for each in made)
