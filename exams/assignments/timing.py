"""When an assignment is open, and for whom. `allowance` is None for a student who has nothing extra."""

from collections.abc import Iterable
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


def extra_time(assignment: Assignment, allowance: Allowance | None) -> timedelta:
    """A percentage is of the time limit or, without one, of the time from opening to closing."""
    if allowance is None:
        return timedelta(0)
    usual = timedelta(minutes=assignment.minutes or 0)
    if not usual and assignment.closes_at:
        usual = assignment.closes_at - assignment.opens_at
    return usual * allowance.extra_percent / 100 + timedelta(minutes=allowance.extra_minutes)


def time_limit(assignment: Assignment, allowance: Allowance | None) -> timedelta | None:
    if assignment.minutes is None:
        return None
    return timedelta(minutes=assignment.minutes) + extra_time(assignment, allowance)


def closing_time(assignment: Assignment, allowance: Allowance | None) -> datetime | None:
    if assignment.closed_at:
        closing = assignment.closed_at
    elif assignment.closes_at:
        closing = assignment.closes_at + extra_time(assignment, allowance)
    else:
        return None
    return max(closing, allowance.open_until) if allowance and allowance.open_until else closing


def deadline(assignment: Assignment, allowance: Allowance | None, attempt: Attempt) -> datetime | None:
    limit = time_limit(assignment, allowance)
    ends = [end for end in (limit and attempt.started_at + limit, closing_time(assignment, allowance)) if end]
    if not ends:
        return None
    return max(min(ends), attempt.reopened_until) if attempt.reopened_until else min(ends)


def attempts_allowed(assignment: Assignment, allowance: Allowance | None) -> int:
    return assignment.attempts_allowed + (allowance.extra_attempts if allowance else 0)


def phase_for(assignment: Assignment, allowance: Allowance | None) -> Phase:
    now = timezone.now()
    closing = closing_time(assignment, allowance)
    if closing and closing <= now:
        return Phase.CLOSED
    return Phase.UPCOMING if now < assignment.opens_at else Phase.OPEN


def may_start_later(assignment: Assignment, allowance: Allowance | None, attempts_used: int) -> bool:
    """Now, or once it opens."""
    has_attempts = attempts_used < attempts_allowed(assignment, allowance)
    return has_attempts and phase_for(assignment, allowance) != Phase.CLOSED


def just_closed(assignment: Assignment, allowances: Iterable[Allowance]) -> bool:
    """For the last student, so recently that answers may still arrive."""
    closings = [closing_time(assignment, one) for one in (None, *allowances)]
    return all(closings) and timezone.now() - GRACE < max(filter(None, closings)) <= timezone.now()


def phase(assignment: Assignment, allowances: Iterable[Allowance]) -> Phase:
    """Closed only when nobody has time left."""
    for_class = phase_for(assignment, None)
    if for_class == Phase.CLOSED and any(phase_for(assignment, one) != Phase.CLOSED for one in allowances):
        return Phase.OPEN_FOR_SOME
    return for_class
