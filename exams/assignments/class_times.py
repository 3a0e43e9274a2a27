"""Storing each class's times. A time that all the classes share is kept on the assignment."""

from collections.abc import Mapping
from datetime import datetime

from exams.assignments import timing
from exams.models import AssignedClass, Assignment

TIMES = ("opens_at", "closes_at", "closed_at")


def set_times(assignment: Assignment, name: str, times: Mapping[AssignedClass, datetime | None]) -> None:
    """Changes one of TIMES for these classes, and for no other. Call it under locked()."""
    wanted = {one: times.get(one, getattr(timing.terms(assignment, one), name)) for one in assignment.classes}
    distinct = set(wanted.values())
    if len(distinct) == 1:
        setattr(assignment, name, distinct.pop())
    elif None in distinct:
        setattr(assignment, name, None)
    for one, time in wanted.items():
        setattr(one, name, None if time == getattr(assignment, name) else time)
    assignment.save(update_fields=[name])
    AssignedClass.objects.bulk_update(wanted, [name])
