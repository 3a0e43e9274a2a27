"""A student's standing extra time, copied into the allowance of each assignment that they can still sit.

Deadlines, and the keys that wait for closing, then need to know only allowances.
"""

from collections.abc import Collection
from typing import Any

from exams.assignments import timing
from exams.assignments.access import given_to
from exams.assignments.clock import set_allowance
from exams.assignments.holds import may_be_open
from exams.assignments.roster import class_for, students_of
from exams.models import Allowance, Assignment
from schools.models import Membership, SchoolClass


def give_standing_time(assignment: Assignment) -> None:
    """When it is published, or given to another class."""
    for student in students_of(assignment).filter(extra_time_percent__gt=0):
        _give(assignment, student, before=0)


def follow_students(students: Collection[Membership], before: int = 0, **_signal: Any) -> None:
    """When they join a class or come back, or their standing time changes from `before`."""
    for student in students:
        if student.extra_time_percent or before:
            classes = SchoolClass.objects.filter(students=student)
            for assignment in Assignment.objects.filter(given_to(classes), may_be_open()).order_by("pk"):
                if students_of(assignment).filter(pk=student.pk).exists():
                    _give(assignment, student, before)


def _give(assignment: Assignment, student: Membership, before: int) -> None:
    """More that a teacher gave for this one assignment stays."""
    own = assignment.allowances.filter(student=student).first() or Allowance()
    standing = student.extra_time_percent
    percent = standing if own.extra_percent == before else max(own.extra_percent, standing)
    terms = timing.terms(assignment, class_for(assignment, student, own))
    if percent != own.extra_percent and timing.phase_for(terms, own) != timing.Phase.CLOSED:
        set_allowance(
            assignment, student, percent=percent, minutes=own.extra_minutes, attempts=own.extra_attempts
        )
