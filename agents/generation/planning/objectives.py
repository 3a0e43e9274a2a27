"""The syllabus planner: an objective and a cognitive level for each slot."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from agents.generation.brief import PROMPTS, fenced
from agents.generation.planning.blueprint import LEVELS, MAX_OBJECTIVE
from agents.generation.planning.excerpts import passages_about
from agents.generation.planning.skill_choice import SkillFinder
from agents.generation.request import ExamRequest
from agents.generation.words import shortened
from agents.prompt_files import render_prompt
from agents.providers import ModelHandle
from agents.providers.requests import ask
from exams.limits import MAX_NAME
from exams.skills import has_form

PROMPT = PROMPTS / "plan.txt"
SOURCE_CHARACTERS = 60_000  # shared by all the rows; each writer reads the whole of its own part
LIBRARY_TOPICS = 6


@dataclass(frozen=True)
class Row:
    number: int
    type: str
    difficulty: str
    level: str
    topic: str = ""
    objective: str = ""
    text: str = ""  # its part of the source
    skill: str = ""  # that the planner found to be just what the row asks for


class PlannedQuestion(BaseModel):
    number: int = 0
    topic: str = ""
    objective: str
    level: str = ""
    skill: str | None = ""


class Blueprint(BaseModel):
    questions: list[PlannedQuestion]


def plan_rows(
    model: ModelHandle, request: ExamRequest, rows: Sequence[Row], avoid: Sequence[str]
) -> list[Row]:
    """The planner may word a slot, but never changes the count, types, topics or difficulty asked for."""
    has_source = any(row.text for row in rows)
    topics = request.topics[:LIBRARY_TOPICS] if request.use_library and not has_source else ()
    finder = SkillFinder(request)
    offered = {} if has_source or finder.noted() is None else {one.id: one.title for one in finder.of_grade()}
    prompt = render_prompt(
        PROMPT,
        request=request,
        rows=[replace(row, text=fenced(shortened(row.text, SOURCE_CHARACTERS // len(rows)))) for row in rows],
        has_source=has_source,
        library=[passage for topic in topics for passage in passages_about(topic, 1)],
        avoid=avoid,
        skills=list(offered.items()),
    )
    planned = ask(model, prompt, Blueprint, max_tokens=300 + 120 * len(rows)).questions
    by_number = {each.number: each for each in planned}
    if not by_number.keys() <= {row.number for row in rows} or len(by_number) < len(planned):
        by_number = {row.number: each for row, each in zip(rows, planned, strict=False)}
    return [_worded(row, by_number[row.number], offered) if row.number in by_number else row for row in rows]


def _worded(row: Row, planned: PlannedQuestion, offered: Collection[str]) -> Row:
    level = planned.level.strip().lower().replace("analyze", "analyse")
    return replace(
        row,
        topic=row.topic or shortened(planned.topic, MAX_NAME),
        objective=shortened(planned.objective, MAX_OBJECTIVE),
        level=level if level in LEVELS[row.difficulty] else row.level,
        skill=planned.skill if planned.skill and planned.skill in offered and has_form(row.type) else "",
    )
