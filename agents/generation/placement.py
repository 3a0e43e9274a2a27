"""Putting a numbered question, which may have parts, into an exam."""

from collections.abc import Sequence
from dataclasses import replace

from agents.models import Slot, SlotState
from exams.authoring.arrangement import rearranging, relabel
from exams.authoring.changes import changing
from exams.authoring.edits import add_question
from exams.authoring.states import item_state
from exams.authoring.versions import Provenance
from exams.models import Exam, ExamItem
from exams.questions import Question, letter
from schools.models import Membership

Made = Sequence[tuple[Question, Provenance]]  # its parts, each with its check if it has one


def add_numbered(
    exam: Exam, made: Made, *, position: int, section: str, label: str, by: Membership | None
) -> list[ExamItem]:
    items = []
    with changing(exam):
        for at, (question, provenance) in enumerate(made):
            name = label + letter(at).lower() if label and len(made) > 1 else label
            placed = replace(question, id=name, section=section, check=None)
            items.append(
                add_question(
                    exam, placed, by=by, provenance=provenance, check=question.check, position=position + at
                )
            )
        if len(items) > 1:
            with rearranging(exam) as arrangement:
                rest = [arrangement.take(item) for item in items[1:]]
                parts = arrangement.find(items[0])[1]
                parts += rest
                relabel(parts, [question.part for question, _provenance in made])
    return list(exam.items.filter(pk__in=[item.pk for item in items]).select_related("version"))


def fill_slot(slot: Slot, made: Made) -> list[ExamItem]:
    generation = slot.generation
    return add_numbered(
        generation.exam,
        made,
        position=slot.position,
        section=slot.section,
        label=f"q{slot.number}",
        by=generation.started_by,
    )


def note_written(slot: Slot, items: Sequence[ExamItem], **fields: object) -> None:
    left = {label: facts for item in items for label, facts in item_state(item).items()}
    update_slot(
        slot, state=SlotState.DONE, version=items[0].version, left=left, reused=False, error="", **fields
    )


def update_slot(slot: Slot, **fields: object) -> None:
    Slot.objects.filter(pk=slot.pk).update(**fields)
