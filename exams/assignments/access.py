"""Who reaches which assignment, and the lock that changes to one take."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from exams.models import Assignment
from schools.access import classes_of
from schools.models import Membership


def assignments_of(membership: Membership) -> QuerySet[Assignment]:
    """Those that this teacher or admin may run."""
    return Assignment.objects.filter(school_class__in=classes_of(membership)).select_related("school_class")


def assignments_for(student: Membership) -> QuerySet[Assignment]:
    """Those of the student's classes."""
    of_classes = Assignment.objects.filter(school_class__students=student)
    return of_classes.filter(includes(student)).select_related("school_class")


def within_reach(student: Membership) -> QuerySet[Assignment]:
    """Every one of the student's classes, and any that they sat before leaving a class."""
    sat = Q(pk__in=student.attempts.values("assignment"))
    return Assignment.objects.filter(Q(school_class__in=student.classes.values("pk")) | sat)


def includes(student: Membership) -> Q:
    """Leaves out the assignments that are only for some of the student's classmates."""
    return Q(for_some=False) | Q(pk__in=student.chosen_assignments.values("pk"))


def chosen_students(assignments: Iterable[Assignment]) -> dict[UUID, set[UUID]]:
    """For each assignment that isn't for its whole class."""
    chosen: dict[UUID, set[UUID]] = {one.pk: set() for one in assignments if one.for_some}
    for assignment_id, student_id in Assignment.objects.filter(pk__in=chosen).values_list("pk", "only_for"):
        chosen[assignment_id].add(student_id)
    return chosen


@contextmanager
def locked(assignment_id: UUID) -> Iterator[Assignment]:
    """A transaction that holds the assignment, freshly read.

    Every write but a student's save takes this first, so a start can't miss an extension, nor a hand-in a new
    key. On SQLite the transaction itself is the lock.
    """
    with transaction.atomic():
        yield get_object_or_404(Assignment.objects.select_for_update(no_key=True), pk=assignment_id)


def lock_for_erasure(student: Membership, **_signal: Any) -> None:
    """Erasing takes the assignments before their attempts and answers, in the same order as a hand-in."""
    list(within_reach(student).order_by("pk").select_for_update(no_key=True).values_list("pk"))
