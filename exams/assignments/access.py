"""Who reaches which assignment, and the lock that changes to one take."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404

from exams.models import AssignedClass, Assignment
from exams.models.assignment import classes_prefetch
from schools.access import classes_of
from schools.models import Membership, SchoolClass
from schools.quick_reads import QuickRead, is_in_scope

_LOCKED = QuickRead("FROM exams_assignment held WHERE id = %s", lock=True, held=Assignment)


def assignments_of(membership: Membership) -> QuerySet[Assignment]:
    """Those of which this teacher or admin has at least one class."""
    return Assignment.objects.filter(given_to(classes_of(membership))).prefetch_related(classes_prefetch())


def assignments_for(student: Membership) -> QuerySet[Assignment]:
    """Those of the student's classes."""
    theirs = AssignedClass.objects.filter(school_class__students=student)
    return Assignment.objects.filter(includes(student), pk__in=theirs.values("assignment"))


def within_reach(student: Membership) -> QuerySet[Assignment]:
    """Every one of the student's classes, and any that they sat before leaving a class."""
    sat = Q(pk__in=student.attempts.values("assignment"))
    return Assignment.objects.filter(given_to(student.classes.all()) | sat)


def given_to(classes: Iterable[SchoolClass | UUID]) -> Q:
    return Q(pk__in=AssignedClass.objects.filter(school_class__in=classes).values("assignment"))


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
        found = [one for (one,) in _LOCKED(UUID(str(assignment_id))) if is_in_scope(one)]
        if not found:
            raise Http404
        yield found[0]


def lock_for_erasure(student: Membership, **_signal: Any) -> None:
    """Erasing takes the assignments before their attempts and answers, in the same order as a hand-in."""
    list(within_reach(student).order_by("pk").select_for_update(no_key=True).values_list("pk"))
