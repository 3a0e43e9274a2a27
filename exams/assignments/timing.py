"""When an assignment is open, and for whom. `allowance` is None for a student who has nothing extra."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import TextChoices
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from exams.models import Allowance, AssignedClass, Assignment, Attempt
from exams.models.attempt import GRACE


class Phase(TextChoices):
    UPCOMING = "upcoming", _("Not open yet")
    OPEN = "open", _("Open now")
    OPEN_FOR_SOME = "open_for_some", _("Open for some students")
    CLOSED = "closed", _("Closed")


@dataclass(frozen=True)
class Terms:
    """An assignment's times and limits for one of its classes."""

    opens_at: datetime
    closes_at: datetime | None
    closed_at: datetime | None
    minutes: int | None
    attempts_allowed: int


def terms(assignment: Assignment, assigned: AssignedClass | None) -> Terms:
    own = assigned or assignment
    return Terms(
        opens_at=own.opens_at or assignment.opens_at,
        closes_at=own.closes_at or assignment.closes_at,
        closed_at=own.closed_at or assignment.closed_at,
        minutes=assignment.minutes and assignment.minutes + (assigned.extra_minutes if assigned else 0),
        attempts_allowed=assignment.attempts_allowed,
    )


def extra_time(given: Terms, allowance: Allowance | None) -> timedelta:
    """A percentage is of the time limit or, without one, of the time from opening to closing."""
    if allowance is None:
        return timedelta(0)
    usual = timedelta(minutes=given.minutes or 0)
    if not usual and given.closes_at:
        usual = given.closes_at - given.opens_at
    return usual * allowance.extra_percent / 100 + timedelta(minutes=allowance.extra_minutes)


def time_limit(given: Terms, allowance: Allowance | None) -> timedelta | None:
    if given.minutes is None:
        return None
    return timedelta(minutes=given.minutes) + extra_time(given, allowance)


def closing_time(given: Terms, allowance: Allowance | None) -> datetime | None:
    if given.closed_at:
        closing = given.closed_at
    elif given.closes_at:
        closing = given.closes_at + extra_time(given, allowance)
    else:
        return None
    return max(closing, allowance.open_until) if allowance and allowance.open_until else closing


def deadline(given: Terms, allowance: Allowance | None, attempt: Attempt) -> datetime | None:
    limit = time_limit(given, allowance)
    ends = [end for end in (limit and attempt.started_at + limit, closing_time(given, allowance)) if end]
    if not ends:
        return None
    return max(min(ends), attempt.reopened_until) if attempt.reopened_until else min(ends)


def attempts_allowed(given: Terms, allowance: Allowance | None) -> int:
    return given.attempts_allowed + (allowance.extra_attempts if allowance else 0)


def phase_for(given: Terms, allowance: Allowance | None) -> Phase:
    now = timezone.now()
    closing = closing_time(given, allowance)
    if closing and closing <= now:
        return Phase.CLOSED
    return Phase.UPCOMING if now < given.opens_at else Phase.OPEN


def may_start_later(given: Terms, allowance: Allowance | None, attempts_used: int) -> bool:
    """Now, or once it opens."""
    has_attempts = attempts_used < attempts_allowed(given, allowance)
    return has_attempts and phase_for(given, allowance) != Phase.CLOSED


def best_class(
    assignment: Assignment, classes: Iterable[AssignedClass], allowance: Allowance | None
) -> AssignedClass | None:
    """For a student in several: the one that stays open longest, or else opens next, or else closed last."""

    def merit(one: AssignedClass) -> tuple[bool, bool, float]:
        given = terms(assignment, one)
        now, closing = phase_for(given, allowance), closing_time(given, allowance)
        if now == Phase.UPCOMING:
            return False, True, -given.opens_at.timestamp()
        return now == Phase.OPEN, False, closing.timestamp() if closing else math.inf

    return max(classes, key=merit, default=None)


def just_closed(assignment: Assignment, allowances: Iterable[Allowance]) -> bool:
    """For the last student, so recently that answers may still arrive."""
    closings = [closing_time(terms(assignment, one), None) for one in assignment.classes]
    if not all(closings) or max(filter(None, closings)) > timezone.now():
        return False
    closings += [closing_time(*extra) for extra in _extras(assignment, allowances, assignment.classes)]
    return timezone.now() - GRACE < max(filter(None, closings)) <= timezone.now()


def phase(
    assignment: Assignment, allowances: Iterable[Allowance], classes: Sequence[AssignedClass] | None = None
) -> Phase:
    """Of these classes, or all. Closed only when nobody in them has time left."""
    classes = assignment.classes if classes is None else classes
    phases = {phase_for(terms(assignment, one), None) for one in classes}
    if Phase.OPEN in phases:
        return Phase.OPEN
    closed = [one for one in classes if phase_for(terms(assignment, one), None) == Phase.CLOSED]
    if any(phase_for(*extra) != Phase.CLOSED for extra in _extras(assignment, allowances, closed)):
        return Phase.OPEN_FOR_SOME
    return Phase.UPCOMING if Phase.UPCOMING in phases else Phase.CLOSED


def _extras(
    assignment: Assignment, allowances: Iterable[Allowance], classes: Sequence[AssignedClass]
) -> list[tuple[Terms, Allowance]]:
    """Each allowance that may still matter, with each of `classes` that its student is in or sat it with."""
    since, given = timezone.now() - GRACE, list(allowances)
    pairs = [
        (one, own)
        for one in classes
        for own in given
        if (own.extra_percent or own.extra_minutes or own.open_until)
        and (closing_time(terms(assignment, one), own) or since) > since
    ]
    if pairs and len(assignment.classes) > 1:
        students = {own.student_id for _one, own in pairs}
        enrolled = assignment.assigned.filter(school_class__students__in=students)
        places = {
            *enrolled.values_list("pk", "school_class__students"),
            *assignment.attempts.filter(student__in=students).values_list("assigned", "student"),
        }
        pairs = [(one, own) for one, own in pairs if (one.pk, own.student_id) in places]
    return [(terms(assignment, one), own) for one, own in pairs]
