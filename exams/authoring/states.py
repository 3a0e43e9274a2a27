"""An exam as plain facts, kept to tell later whether a teacher has changed it."""

import json
from typing import Any

from exams.authoring.edits import items_of
from exams.models import Exam, ExamItem

State = dict[str, dict[str, Any]]  # by the item's label
HEADING = ""  # no item has this label


def exam_state(exam: Exam) -> State:
    state = {HEADING: {name: getattr(exam, name) for name in ("title", "subject", "grade", "language")}}
    paper = {"instructions": exam.instructions, "sections": exam.section_list, "target": exam.target_points}
    state[HEADING] |= {
        name: json.dumps(value, default=float, sort_keys=True) for name, value in paper.items() if value
    }
    for item in items_of(exam):
        state |= item_state(item)
    return state


def item_state(item: ExamItem) -> State:
    approved_at = item.version_here.approved_at
    facts = {
        "version": str(item.version_id),
        "position": _position(item),
        "points": f"{item.as_question().points}",
        "approved_at": approved_at and approved_at.isoformat(),
    }
    return {item.label: facts}


def order_of(exam: Exam) -> State:
    return {item.label: {"position": _position(item)} for item in exam.items.all()}


def _position(item: ExamItem) -> Any:
    """A move to the next section can leave the position itself as it was."""
    return [item.position, item.section, item.part] if item.section or item.part else item.position
