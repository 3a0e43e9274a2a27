"""An exam as plain facts, kept to tell later whether a teacher has changed it."""

from typing import Any

from exams.authoring.edits import items_of
from exams.models import Exam, ExamItem

State = dict[str, dict[str, Any]]  # by the item's label
HEADING = ""  # no item has this label


def exam_state(exam: Exam) -> State:
    state = {HEADING: {name: getattr(exam, name) for name in ("title", "subject", "grade", "language")}}
    for item in items_of(exam):
        state |= item_state(item)
    return state


def item_state(item: ExamItem) -> State:
    approved_at = item.version_here.approved_at
    facts = {
        "version": str(item.version_id),
        "position": item.position,
        "points": f"{item.as_question().points}",
        "approved_at": approved_at and approved_at.isoformat(),
    }
    return {item.label: facts}


def order_of(exam: Exam) -> State:
    return {label: {"position": position} for label, position in exam.items.values_list("label", "position")}
