"""Which of a skill's problems a topic names: “the sine rule” isn't practised by a cosine rule problem."""

from dataclasses import replace

from agents.generation.planning.skill_topics import skills_named
from exams.questions import Difficulty
from exams.skills import Skill
from exams.skills.shape import Problem


def problems_for(topic: str, skill: Skill, difficulty: str) -> tuple[str, list[Problem]]:
    """The nearest level that practises the topic, and those of its problems that do."""
    levels = Difficulty.values
    about = dict.fromkeys(name for level in levels for one in skill.problems(level) for name in one.about)
    whole = replace(skill, id="", names=tuple(name for name in skill.names if name not in about))
    parts = [replace(skill, id=name, title=name, names=(), units=()) for name in about]
    named = {one.id for one in skills_named(topic, [whole, *parts], 0)} if about else set()
    if named and whole.id not in named:
        for level in sorted(levels, key=lambda one: abs(levels.index(one) - levels.index(difficulty))):
            if problems := [one for one in skill.problems(level) if named.intersection(one.about)]:
                return level, problems
    return difficulty, list(skill.problems(difficulty))
