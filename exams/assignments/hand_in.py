"""The end of an attempt: handed in, out of time, or closed by the teacher."""

import logging
from collections.abc import Sequence

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts
from exams.assignments.pinned import items_to_sit
from exams.models import Assignment, Attempt, Ending
from exams.models.attempt import GRACE
from schools.models import School
from schools.quick_reads import QuickRead
from schools.tenancy import every_school, school_scope

logger = logging.getLogger(__name__)

_ENDING = ("ending", "finished_at", "grace_until")
_ATTEMPT = QuickRead("FROM exams_attempt attempt WHERE id = %s AND assignment_id = %s", attempt=Attempt)


def finish_attempts(assignment: Assignment, attempts: Sequence[Attempt], ending: Ending) -> None:
    """Closes and marks them. Call it under locked()."""
    if not attempts:
        return
    for attempt in attempts:
        attempt.ending = ending
        attempt.finished_at = end = (ending == Ending.TIME_UP and attempt.deadline) or timezone.now()
        attempt.grace_until = None if ending == Ending.SUBMITTED else end + GRACE
    mark_attempts(assignment, attempts, items=items_to_sit(assignment), unsaved=_ENDING)


def finish_overdue(assignment: Assignment) -> None:
    """Call it under locked()."""
    finish_attempts(assignment, list(_overdue(assignment.attempts.all())), Ending.TIME_UP)


def submit_attempt(
    attempt: Attempt, *, only_if_stopped: bool = False, reopening: str | None = None
) -> Attempt:
    """The student has sent everything, so a stopped attempt needs no more grace. Safe to repeat.

    `reopening` is the one that their page showed. If there has been another since, nothing happens.
    """
    with locked(attempt.assignment_id) as assignment:
        if not (found := _ATTEMPT(attempt.pk, assignment.pk)):
            raise Http404
        current = found[0][0]
        current.assignment, current.student = assignment, attempt.student
        if reopening not in (None, current.reopening):
            return current
        if current.is_overdue:
            finish_attempts(assignment, [current], Ending.TIME_UP)
        elif not current.finished_at and not only_if_stopped:
            finish_attempts(assignment, [current], Ending.SUBMITTED)
        if current.is_in_grace:
            current.grace_until = None
            current.save(update_fields=["grace_until"])
        return current


def close_overdue(attempts: QuerySet[Attempt]) -> None:
    """Pages call this before they read attempts, so they are right even while no worker runs."""
    for assignment_id in set(_overdue(attempts).values_list("assignment", flat=True)):
        with locked(assignment_id) as assignment:
            finish_overdue(assignment)


def close_overdue_attempts() -> None:
    """The sweep: finishes what a closed browser left, in every school."""
    with every_school():
        overdue = set(_overdue(Attempt.objects.all()).values_list("school", "assignment"))
    for school_id, assignment_id in overdue:
        try:
            with school_scope(School.objects.get(pk=school_id)), locked(assignment_id) as assignment:
                finish_overdue(assignment)
        except Exception:  # one assignment's trouble must not hold up the others
            logger.exception("The overdue attempts of assignment %s weren't closed", assignment_id)


def _overdue(attempts: QuerySet[Attempt]) -> QuerySet[Attempt]:
    return attempts.filter(finished_at=None, deadline__lte=timezone.now()).order_by()
