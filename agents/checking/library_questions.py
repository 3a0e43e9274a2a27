"""Recognises a question that is as the skill library made it. Its `skill` field alone proves nothing."""

from collections import Counter
from decimal import Decimal

from exams.authoring.skills import skill_check
from exams.question_types import mark_scheme
from exams.questions import Check, Difficulty, Language, Question
from exams.skills import has_form, library, templates_from
from exams.skills.templates import settings_of

# Of one wording, each with its own choice and order of options. A later one goes to the solver.
TURNS_TRIED = 12
_POINTS = (Decimal(1), Decimal(12))  # too few for parts, and enough


def library_check(question: Question) -> Check | None:
    """None unless the library makes this very template again."""
    if not (question.skill and question.variables and has_form(question.type)):
        return None
    wanted = _substance(question)
    for skill in filter(None, (library(language).get(question.skill) for language in Language.values)):
        for difficulty in Difficulty.values:
            settings = settings_of(skill, difficulty)
            made = (
                template
                for turn in range(TURNS_TRIED * len(settings))
                if settings[turn % len(settings)].given.strip() in question.passage + question.stem
                for points in _POINTS[: 2 if question.part else 1]
                for template in templates_from(skill, difficulty, question.type, turn, points)
            )
            if wanted in map(_substance, made):
                return skill_check(skill)
    return None


def _substance(question: Question) -> tuple[object, ...]:
    """All that bears on the key, in any order. Of a rubric, only the last line stays whatever the points."""
    scheme = mark_scheme(question)
    asked = question.passage.strip(), question.stem.strip(), question.all_images
    drawn = frozenset(question.variables), question.conditions, set(map(frozenset, question.distinct))
    if scheme:
        return asked, drawn, scheme.sample, [line.text for line in scheme.lines[-1:]]
    body = [Counter(each) if isinstance(each, tuple) else each for each in vars(question.body).values()]
    return asked, drawn, body
