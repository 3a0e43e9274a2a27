"""The blueprint's slots: how many of each kind, and what a teacher may change."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import cycle, islice
from typing import Any

from django.db import transaction
from django.db.models import IntegerField, Max
from django.utils.translation import gettext as _

from agents.generation.planning.skill_choice import SkillFinder, give_skill
from agents.generation.request import (
    MAX_COUNT,
    BadField,
    ExamRequest,
    Mix,
    in_language,
    read_points,
    read_text,
    read_type,
)
from agents.generation.type_writers import type_writers
from agents.models import Generation, Level, Slot
from agents.models.generation import PLANNED
from agents.models.request import PlannedSection
from exams.authoring.sections import edit_section, remove_section
from exams.limits import MAX_NAME
from exams.models import ExamItem
from exams.question_types import mark_scheme, type_of
from exams.questions import Difficulty
from exams.skills import Skill, has_form
from textio.errors import BadInput

MAX_OBJECTIVE = 500
# Of a question that a teacher marks. Each of its parts is an item, with a position of its own.
MOST_PARTS, WORKED_POINTS = 6, Decimal(6)
EASY, MEDIUM, HARD = Difficulty.values
LEVELS = {EASY: (Level.RECALL,), MEDIUM: (Level.UNDERSTAND, Level.APPLY), HARD: (Level.ANALYSE,)}
_MIXES: dict[str, tuple[str, ...]] = {
    Mix.MOSTLY_EASY: (EASY, EASY, MEDIUM, EASY),
    Mix.MIXED: (MEDIUM, EASY, HARD),
    Mix.MOSTLY_HARD: (HARD, HARD, MEDIUM, HARD),
}
_EDITABLE = ("type", "topic", "objective", "level", "difficulty", "skill", "points")


def split_count(count: int, types: Sequence[str]) -> dict[str, int]:
    """Evenly, with the remainder to the first types."""
    share, remainder = divmod(count, len(types))
    return {kind: share + (at < remainder) for at, kind in enumerate(types)}


def outline(request: ExamRequest) -> list[Slot]:
    """Unsaved slots with all that code decides. A section goes from its easiest question to its hardest."""
    shares = split_count(request.count, request.types).items()
    difficulties = cycle(_MIXES.get(request.difficulty, (request.difficulty,)))
    levels = {difficulty: cycle(levels) for difficulty, levels in LEVELS.items()}
    slots: list[Slot] = []
    for section in request.plan or [PlannedSection(kind, share, "") for kind, share in shares]:
        own = list(islice(difficulties, section.count))
        for difficulty in sorted(own, key=Difficulty.values.index) if request.plan else own:
            slots.append(
                Slot(
                    type=section.type,
                    section=section.id,
                    points=Decimal(section.points or usual_points(section.type)),
                    topic=_topic_at(len(slots), request),
                    difficulty=difficulty,
                    level=next(levels[difficulty]),
                )
            )
    return slots


def usual_points(type_name: str) -> Decimal:
    return WORKED_POINTS if _is_marked_by_hand(type_name) else Decimal(1)


def section_title(section: PlannedSection, language: str) -> str:
    with in_language(language):
        return section.title or str(type_of(section.type).label)


def _is_marked_by_hand(type_name: str) -> bool:
    return mark_scheme(type_writers()[type_name].example) is not None


def _room(slot: Slot) -> int:
    return max(len(slot.like), MOST_PARTS if _is_marked_by_hand(slot.type) else 1)


def _topic_at(at: int, request: ExamRequest) -> str:
    if len(request.topics) > request.count:  # shared out, so that none is dropped unseen
        return ", ".join(request.topics[at :: request.count])[:MAX_NAME]
    return request.topics[at % len(request.topics)] if request.topics else ""


def store_slots(generation: Generation, slots: Sequence[Slot]) -> None:
    """They follow whatever the exam holds, or is waiting for."""
    exam = generation.exam
    others = Slot.objects.filter(generation__exam=exam, generation__replaces=None)
    position, gaps = (
        exam.items.aggregate(last=Max("position", default=-1, output_field=IntegerField()))["last"] + 1,
        0,
    )
    if last := others.order_by("position").last():
        position, gaps = max(position, last.position + _room(last)), last.gaps + _room(last) - 1
    orders = {
        kind: islice(
            type_writers()[kind].key_orders(f"{exam.pk} {kind}"), others.filter(type=kind).count(), None
        )
        for kind in {slot.type for slot in slots}
    }
    for slot in slots:
        slot.generation, slot.key_order = generation, next(orders[slot.type])
        slot.position, slot.gaps = position, gaps
        position, gaps = position + _room(slot), gaps + _room(slot) - 1
    Slot.objects.bulk_create(slots)


@transaction.atomic
def edit_blueprint(
    generation: Generation, rows: Sequence[Mapping[str, Any]], titles: Mapping[str, str] | None = None
) -> None:
    """The rows become the blueprint. One with a slot's `id` keeps that slot's part of the source.

    `titles` are of sections, by id. A section that was planned and now has no question is dropped.
    """
    generation.refresh_from_db(from_queryset=Generation.objects.select_for_update())
    generation.workflow.refresh_from_db()
    if generation.status != PLANNED:
        raise BadInput(_("This blueprint is no longer waiting for you."))
    if not 1 <= len(rows) <= MAX_COUNT:
        raise BadInput(_("A blueprint has from 1 to {limit} rows.").format(limit=MAX_COUNT))
    planned = {str(slot.pk): slot for slot in generation.slots.all()}
    exam, skills, slots = generation.exam, SkillFinder(generation.request).skills, []
    for number, row in enumerate(rows, 1):
        try:
            slots.append(_edited(planned.pop(str(row.get("id")), Slot()), row, skills))
        except BadInput as error:
            raise BadInput(_("Row {number}: {error}").format(number=number, error=error)) from error
    generation.slots.all().delete()
    order = {section.id: at for at, section in enumerate(exam.sections)}
    store_slots(generation, sorted(slots, key=lambda slot: order.get(slot.section, len(order))))
    used = {slot.section for slot in slots} | set(exam.items.values_list("section", flat=True))
    for section in exam.sections:
        if section.id not in used and section.id in {each.id for each in generation.request.plan}:
            remove_section(exam, section.id)
        elif title := (titles or {}).get(section.id):
            edit_section(exam, replace(section, title=title))


def _edited(slot: Slot, row: Mapping[str, Any], skills: Mapping[str, Skill]) -> Slot:
    slot.points = slot.worth
    before = [getattr(slot, name) for name in _EDITABLE]
    given = dict(zip(_EDITABLE, before, strict=True)) | dict(row)
    slot.type = read_type(given["type"])
    slot.topic = read_text(given["topic"], "topic", MAX_NAME)
    slot.objective = read_text(given["objective"], "objective", MAX_OBJECTIVE)
    slot.difficulty = given["difficulty"] or MEDIUM
    if slot.difficulty not in Difficulty.values:
        raise BadField("difficulty", _("The difficulty must be easy, medium or hard."))
    slot.level = given["level"] or LEVELS[slot.difficulty][0]
    if slot.level not in Level.values:
        raise BadField("level", _("The level must be recall, understand, apply or analyse."))
    slot.section = row.get("section", slot.section)
    slot.points = usual_points(slot.type) if given["points"] is None else read_points(given["points"])
    if given["skill"] and given["skill"] not in skills:
        raise BadField("skill", _("There is no such skill for this subject."))
    if given["skill"] and not has_form(slot.type):
        raise BadField("skill", _("Skills have no questions of this type. Choose the model or another type."))
    if given["skill"] and given["skill"] != slot.skill:
        give_skill(slot, skills[given["skill"]])
        # The topic that led to another skill, or to none, would mislabel this one's question.
        slot.topic = "" if slot.topic == before[_EDITABLE.index("topic")] else slot.topic
    slot.skill = given["skill"]
    if before != [getattr(slot, name) for name in _EDITABLE]:
        # It is now shaped by more than the request, so the bank can neither answer it nor offer it again.
        slot.version, slot.reused, slot.cache_key = None, False, ""
    return slot


def slot_in_place_of(item: ExamItem, generation: Generation, difficulty: str = "") -> Slot:
    """With the old question's objective, part of the source and key position."""
    version, question = item.version, item.as_question()
    difficulty = difficulty or question.difficulty or MEDIUM
    slot = Slot(
        generation=generation,
        position=item.position,
        type=question.type,
        points=question.points,
        topic=question.topic,
        objective=version.objective,
        difficulty=difficulty,
        level=version.level if version.level in LEVELS[difficulty] else LEVELS[difficulty][0],
        key_order=type_writers()[question.type].key_order_of(question),
    )
    if earlier := Slot.objects.filter(version__question=version.question_id, reused=False).first():
        slot.start, slot.end, slot.place = earlier.start, earlier.end, earlier.place
    return slot
