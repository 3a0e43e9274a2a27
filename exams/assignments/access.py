"""Who reaches which assignment, and the lock that changes to one take."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from exams.models import Assignment
from schools.access import classes_of
from schools.models import Membership


def assignments_of(membership: Membership) -> QuerySet[Assignment]:
    """Those that this teacher or admin may run."""
    return Assignment.objects.filter(school_class__in=classes_of(membership)).select_related("school_class")


def assignments_for(student: Membership) -> QuerySet[Assignment]:
    """Those of the student's classes."""
    return Assignment.objects.filter(school_class__students=student).select_related("school_class")


@contextmanager
def locked(assignment_id: UUID) -> Iterator[Assignment]:
    """A transaction that holds the assignment, freshly read.

    Every write but a student's save takes this first, so a start can't miss an extension, nor a hand-in a new
    key. On SQLite the transaction itself is the lock.
    """
    with transaction.atomic():
        yield get_object_or_404(Assignment.objects.select_for_update(no_key=True), pk=assignment_id)
