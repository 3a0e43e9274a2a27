"""Fills the slots that have a skill, each as a step of its own. No model is asked."""

from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.placement import fill_slot, note_written, update_slot
from agents.generation.planning.reuse import seen_by_class
from agents.generation.planning.skill_problems import problems_for
from agents.generation.skill_questions import as_stored, next_turn
from agents.generation.tools import generate_from_skill
from agents.models import Generation, Slot, SlotState
from agents.providers.tool_calls import call_tool
from exams.authoring.edits import items_of
from exams.authoring.skills import skills_for
from exams.questions import Question
from exams.skills import Skill
from telemetry.workflows import Run


def write_from_skills(run: Run, generation: Generation) -> None:
    if not (slots := list(generation.slots.filter(state=SlotState.WAITING).exclude(skill=""))):
        return
    skills = skills_for(generation.request.language)
    held = [item.as_question() for item in items_of(generation.exam)]
    avoided = [version.as_question() for version in seen_by_class(generation)]
    avoided += [part for slot in slots for part in slot.originals]
    for slot in slots:
        if skill := skills.get(slot.skill):
            make = partial(_make, slot, skill, held, avoided)
            run.step(f"question {slot.number}", make, partial(_keep, slot, skill, held))
        else:
            with run.held():
                update_slot(slot, state=SlotState.MISSING, error=_("Its skill has been deleted."))


def _make(slot: Slot, skill: Skill, held: list[Question], avoided: list[Question]) -> tuple[Question, ...]:
    shares = [part.points for part in slot.originals if part.part]
    # A parallel question keeps its original's level, whatever the topic.
    difficulty, among = problems_for("" if slot.originals else slot.topic, skill, slot.difficulty)
    turn = next_turn(
        skill,
        difficulty,
        slot.type,
        held,
        avoided=avoided,
        part_points=shares,
        among=among,
        seed=str(slot.pk),
    )
    return call_tool(
        generate_from_skill,
        skill=skill.id,
        language=skill.language,
        difficulty=difficulty,
        type_name=slot.type,
        turn=turn,
        points=slot.worth,
    )


def _keep(slot: Slot, skill: Skill, held: list[Question], templates: tuple[Question, ...]) -> dict[str, Any]:
    items = fill_slot(slot, as_stored(skill, templates, slot.topic, slot.level, slot.key_order))
    note_written(slot, items)
    held += templates
    return {"version": str(items[0].version_id), "verdict": items[0].version.verdict, "skill": skill.id}
