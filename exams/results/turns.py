"""Versions A and B in turn. A student keeps theirs, so papers and sheets agree when a class changes."""

from collections.abc import Iterable, Sequence

from exams.assignments.access import locked
from exams.models import Assignment
from exams.models.assignment import PaperOrder
from exams.results.paper import paper_version
from exams.typeset.versions import VERSIONS
from schools.models import Membership

IN_TURN = "".join(VERSIONS)


def versions_for(
    assignment: Assignment, version: str, lists: Iterable[Sequence[Membership]]
) -> dict[Membership, str]:
    """`lists` are the classes' students in order. `version` is IN_TURN, or everyone's."""
    if version != IN_TURN:
        return {student: version for students in lists for student in students}
    found = {}
    with locked(assignment.pk):
        paper_version(assignment, VERSIONS[1])  # stores the order
        order = PaperOrder.objects.get(assignment=assignment)
        for students in lists:
            above = VERSIONS[1]
            for student in students:
                other = VERSIONS[1 - VERSIONS.index(above)]
                above = found[student] = order.turns.setdefault(str(student.pk), other)
        order.save(update_fields=["turns"])
    return found
