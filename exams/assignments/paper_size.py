"""How many questions and points one attempt gets, before any are drawn for it."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from exams.assignments.marks import total_points
from exams.assignments.pinned import items_to_sit
from exams.models import Assignment, AssignmentItem
from exams.outline import points_range, runs


def paper_size(assignment: Assignment, items: Sequence[AssignmentItem]) -> tuple[int, Fraction]:
    """The most, where a pool's questions differ. `items` need only `points` and `dropped`."""
    if not any(section.draw for section in assignment.sections):
        return len(items), total_points(items)
    questions = [
        replace(item.as_question(), points=Decimal(0)) if item.dropped else item.as_question()
        for item in items_to_sit(assignment)
    ]
    found = runs(questions, assignment.sections)
    count = sum(sum(sorted(map(len, run.numbered))[-run.drawn :]) for run in found)
    return count, Fraction(points_range(questions, *found)[1])
