"""The blueprint's slots: how many of each kind, and what a teacher may change."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from agents.generation.request import MAX_COUNT, BadField, ExamRequest, Mix, read_text, read_type
from agents.generation.type_writers import type_writers
from agents.models import Generation, Level, Slot
from agents.models.generation import PLANNED
from exams.limits import MAX_NAME
from exams.models import ExamItem
from exams.questions import Difficulty
from textio.errors import BadInput

MAX_OBJECTIVE = 500
EASY, MEDIUM, HARD = Difficulty.values
LEVELS = {EASY: (Level.RECALL,), MEDIUM: (Level.UNDERSTAND, Level.APPLY), HARD: (Level.ANALYSE,)}
_MIXES: dict[str, tuple[str, ...]] = {
    Mix.MOSTLY_EASY: (EASY, EASY, MEDIUM, EASY),
    Mix.MIXED: (MEDIUM, EASY, HARD),
    Mix.MOSTLY_HARD: (HARD, HARD, MEDIUM, HARD),
}
_EDITABLE = ("type", "topic", "objective", "level", "difficulty")


def split_count(count: int, types: Sequence[str]) -> dict[str, int]:
    """Evenly, with the remainder to the first types."""
    share, remainder = divmod(count, len(types))
    return {kind: share + (at < remainder) for at, kind in enumerate(types)}


def outline(request: ExamRequest) -> list[Slot]:
    """Unsaved slots with all that code decides: type, topic, difficulty and level."""
    kinds = [kind for kind, share in split_count(request.count, request.types).items() for _ in range(share)]
    difficulties = islice(cycle(_MIXES.get(request.difficulty, (request.difficulty,))), request.count)
    levels = {difficulty: cycle(levels) for difficulty, levels in LEVELS.items()}
    return [
        Slot(type=kind, topic=_topic_at(at, request), difficulty=difficulty, level=next(levels[difficulty]))
        for at, (kind, difficulty) in enumerate(zip(kinds, difficulties, strict=True))
    ]


def _topic_at(at: int, request: ExamRequest) -> str:
    if len(request.topics) > request.count:  # shared out, so that none is dropped unseen
        return ", ".join(request.topics[at :: request.count])[:MAX_NAME]
    return request.topics[at % len(request.topics)] if request.topics else ""


def store_slots(generation: Generation, slots: Sequence[Slot]) -> None:
    """They follow whatever the exam holds, or is waiting for."""
    exam = generation.exam
    others = Slot.objects.filter(generation__exam=exam, generation__replaces=None)
    lasts = [rows.aggregate(last=Max("position"))["last"] for rows in (exam.items.all(), others)]
    first = max((last for last in lasts if last is not None), default=-1) + 1
    orders = {
        kind: islice(
            type_writers()[kind].key_orders(f"{exam.pk} {kind}"), others.filter(type=kind).count(), None
        )
        for kind in {slot.type for slot in slots}
    }
    for position, slot in enumerate(slots, first):
        slot.generation, slot.position, slot.key_order = generation, position, next(orders[slot.type])
    Slot.objects.bulk_create(slots)


@transaction.atomic
def edit_blueprint(generation: Generation, rows: Sequence[Mapping[str, Any]]) -> None:
    """The rows become the blueprint. One with a slot's `id` keeps that slot's part of the source."""
    generation.refresh_from_db(from_queryset=Generation.objects.select_for_update())
    generation.workflow.refresh_from_db()
    if generation.status != PLANNED:
        raise BadInput(_("This blueprint is no longer waiting for you."))
    if not 1 <= len(rows) <= MAX_COUNT:
        raise BadInput(_("A blueprint has from 1 to {limit} rows.").format(limit=MAX_COUNT))
    planned = {str(slot.pk): slot for slot in generation.slots.all()}
    slots = []
    for number, row in enumerate(rows, 1):
        try:
            slots.append(_edited(planned.pop(str(row.get("id")), Slot()), row))
        except BadInput as error:
            raise BadInput(_("Row {number}: {error}").format(number=number, error=error)) from error
    generation.slots.all().delete()
    store_slots(generation, slots)


def _edited(slot: Slot, row: Mapping[str, Any]) -> Slot:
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
        topic=question.topic,
        objective=version.objective,
        difficulty=difficulty,
        level=version.level if version.level in LEVELS[difficulty] else LEVELS[difficulty][0],
        key_order=type_writers()[question.type].key_order_of(question),
    )
    if earlier := Slot.objects.filter(version__question=version.question_id, reused=False).first():
        slot.start, slot.end, slot.place = earlier.start, earlier.end, earlier.place
    return slot
