"""The embedded model's blueprint. It is asked only for what code can't know: the points within a topic."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import Field, create_model

from agents.generation.brief import Brief
from agents.generation.planning import Row
from agents.generation.request import ExamRequest, in_language
from agents.generation.small.arithmetic import skill_for
from agents.generation.small.asking import ask_briefly
from agents.generation.wording import is_chinese, shortened
from agents.models import Level
from agents.providers import ModelHandle
from exams.questions import Difficulty

MOST_POINTS = 20


def plan_briefly(model: ModelHandle, request: ExamRequest, rows: Sequence[Row]) -> list[Row]:
    planned, by_topic = [], dict[str, list[Row]]()
    for row in rows:
        brief = _brief(request, row)
        with in_language(request.language):
            if row.text:
                objective = _("Know what the source says at “{words}”").format(words=shortened(row.text, 60))
                planned.append(_at_its_level(replace(row, objective=objective)))
            elif skill := skill_for(brief):
                planned.append(replace(row, objective=str(skill.objective), level=Level.APPLY.value))
            else:
                by_topic.setdefault(row.topic, []).append(row)
    for group in by_topic.values():
        points = _points(model, _brief(request, group[0]), min(len(group) + 1, MOST_POINTS))
        planned += [
            _at_its_level(replace(row, objective=points[at % len(points)])) for at, row in enumerate(group)
        ]
    return planned


def _brief(request: ExamRequest, row: Row) -> Brief:
    return Brief(request, row.type, row.level, row.difficulty, row.topic)


def _at_its_level(row: Row) -> Row:
    """The blueprint promises no more than this model writes."""
    asks_why = row.type == "single" and row.difficulty != Difficulty.EASY and not is_chinese(row.text)
    return replace(row, level=Level.UNDERSTAND.value if asks_why else Level.RECALL.value)


def _points(model: ModelHandle, brief: Brief, count: int) -> list[str]:
    point = Annotated[str, Field(min_length=2, max_length=50)]
    shape: Any = create_model("KeyPoints", points=(list[point], Field(min_length=count, max_length=count)))
    reply, _version = ask_briefly(model, "topic_points", shape, brief, temperature=0.6, count=count)
    points = list(dict.fromkeys(each.strip() for each in reply.points))
    return [each for each in points if each.casefold() != brief.topic.casefold()] or points
