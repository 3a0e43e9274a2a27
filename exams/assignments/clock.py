"""What a teacher does to the clock: extra time, extending, closing and reopening."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.hand_in import finish_attempts, finish_overdue
from exams.assignments.keys_seen import keys_seen_at
from exams.assignments.late_answers import move_into_answers
from exams.assignments.timing import Phase
from exams.models import Allowance, Answer, Assignment, Attempt, Ending
from exams.models.assignment import MAX_ATTEMPTS, MAX_EXTRA_PERCENT, MAX_MINUTES
from schools.models import Membership
from textio.errors import BadInput


@contextmanager
def moving_deadlines(assignment: Assignment) -> Iterator[Assignment]:
    """Change times inside this, and the open attempts follow. One whose time had run out stays closed."""
    with locked(assignment.pk) as current:
        finish_overdue(current)
        yield current
        allowances = {one.student_id: one for one in current.allowances.all()}
        attempts = list(current.attempts.filter(finished_at=None))
        for attempt in attempts:
            deadline = timing.deadline(current, allowances.get(attempt.student_id), attempt)
            attempt.deadline = deadline and max(deadline, timezone.now())
        Attempt.objects.bulk_update(attempts, ["deadline"])
        finish_overdue(current)


def set_allowance(
    assignment: Assignment, student: Membership, *, percent: int = 0, minutes: int = 0, attempts: int = 0
) -> None:
    """Extra time lengthens the student's time limit and moves their closing time by as much.

    An attempt whose time ran out carries on, if the extra time reaches past now.
    """
    if not 0 <= percent <= MAX_EXTRA_PERCENT:
        raise BadInput(_("Extra time is from 0 to {limit} per cent.").format(limit=MAX_EXTRA_PERCENT))
    if not 0 <= attempts <= MAX_ATTEMPTS:
        raise BadInput(_("Give from 0 to {limit} extra attempts.").format(limit=MAX_ATTEMPTS))
    _duration(minutes, least=0)
    with moving_deadlines(assignment) as current:
        allowance, _new = current.allowances.get_or_create(student=student)
        before = timing.extra_time(current, allowance)
        allowance.extra_percent, allowance.extra_minutes, allowance.extra_attempts = (
            percent,
            minutes,
            attempts,
        )
        allowance.save()
        gained = timing.extra_time(current, allowance) - before
        _move_reopenings(current, gained, student=student)
        if gained > timedelta(0):
            _resume_in_extra_time(current, allowance, gained)


def timed_out(assignment: Assignment) -> list[Attempt]:
    """The last attempt of each student whose time ran out in it."""
    return [one for one in _last_attempts(assignment) if one.ending == Ending.TIME_UP]


def open_assignment(assignment: Assignment) -> None:
    """Ahead of its opening time."""
    with moving_deadlines(assignment) as current:
        current.opens_at = min(current.opens_at, timezone.now())
        current.save()


def extend_assignment(assignment: Assignment, minutes: int) -> None:
    """More time for everyone who still has some."""
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        if timing.phase(current, current.allowances.all()) == Phase.CLOSED:
            raise BadInput(_("It has closed. Reopen it instead."))
        if not (current.minutes or current.closes_at or current.closed_at):
            raise BadInput(_("It has no time limit or closing time to extend."))
        if timing.phase_for(current, None) == Phase.CLOSED:
            _extend_those_still_open(current, minutes)
        else:
            if current.minutes:
                current.minutes += minutes
                _duration(current.minutes)
            if current.closes_at:
                current.closes_at += more
            current.save()
        _move_reopenings(current, more)


def close_assignment(assignment: Assignment) -> None:
    """For everyone, whatever extra time they have. What they have saved is marked."""
    with locked(assignment.pk) as current:
        finish_overdue(current)
        current.closed_at = timezone.now()
        current.save()
        current.allowances.update(open_until=None)
        finish_attempts(current, list(current.attempts.filter(finished_at=None)), Ending.CLOSED)


def reopen_assignment(assignment: Assignment, minutes: int, *, resume: bool = True) -> None:
    """Opens it for the class. With `resume`, those who were stopped before handing in carry on."""
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        now = timezone.now()
        if timing.phase_for(current, None) == Phase.CLOSED:
            current.opens_at = min(current.opens_at, now)
            current.closes_at, current.closed_at = now + more, None
            current.save()
        if resume:
            stopped = [
                one for one in _last_attempts(current) if one.ending in (Ending.TIME_UP, Ending.CLOSED)
            ]
            _resume(current, stopped, now + more)


def reopen_for_student(assignment: Assignment, student: Membership, minutes: int) -> None:
    """Their last attempt carries on, however it ended. A student without one may start."""
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        if timing.phase_for(current, None) == Phase.UPCOMING:
            raise BadInput(_("It hasn't opened yet."))
        until = timezone.now() + more
        current.opens_at = min(current.opens_at, timezone.now())
        current.save()
        _keep_open(current, [student.pk], until)
        if last := current.attempts.filter(student=student).last():
            if last.paper:
                raise BadInput(
                    _("This student sat it on paper. Change their answers under “On paper” instead.")
                )
            _resume(current, [last], until)


def _last_attempts(assignment: Assignment) -> list[Attempt]:
    return list({attempt.student_id: attempt for attempt in assignment.attempts.all()}.values())


def _resume_in_extra_time(assignment: Assignment, allowance: Allowance, gained: timedelta) -> None:
    last = assignment.attempts.filter(student=allowance.student_id).last()
    if not last or last.ending != Ending.TIME_UP:
        return
    ends = [timing.deadline(assignment, allowance, last)]
    if last.reopened_until and not (assignment.closed_at and assignment.closed_at > last.reopened_until):
        ends.append(last.reopened_until + gained)
    if (until := max(filter(None, ends), default=None)) and until > timezone.now():
        _resume(assignment, [last], until)


def _resume(assignment: Assignment, attempts: Sequence[Attempt], until: datetime) -> None:
    resumed = Attempt.objects.filter(pk__in=[attempt.pk for attempt in attempts])
    resumed.exclude(finished_at=None, reopened_until__gt=until).update(
        finished_at=None, ending="", score=None, grace_until=None, reopened_until=until
    )
    seen = keys_seen_at(assignment, [attempt.student_id for attempt in attempts])
    resumed.filter(student__in=list(seen)).update(after_keys=True)
    move_into_answers(attempts)
    Answer.objects.filter(attempt__in=attempts).update(status="", mark=None, part_statuses=[])
    _keep_open(assignment, [attempt.student_id for attempt in attempts], until)


def _keep_open(assignment: Assignment, student_ids: Sequence[UUID], until: datetime) -> None:
    """Recorded for each student, since keys that wait for closing must wait for them."""
    rows = [Allowance(assignment=assignment, student_id=student_id) for student_id in student_ids]
    Allowance.objects.bulk_create(rows, ignore_conflicts=True)
    assignment.allowances.filter(student__in=student_ids).exclude(open_until__gt=until).update(
        open_until=until
    )


def _extend_those_still_open(assignment: Assignment, minutes: int) -> None:
    allowances = assignment.allowances.all()
    still_open = [one.pk for one in allowances if timing.phase_for(assignment, one) == Phase.OPEN]
    allowances.filter(pk__in=still_open).update(extra_minutes=F("extra_minutes") + minutes)


def _move_reopenings(assignment: Assignment, by: timedelta, **whose: Membership) -> None:
    now = timezone.now()
    assignment.allowances.filter(open_until__gt=now, **whose).update(open_until=F("open_until") + by)
    reopened = assignment.attempts.filter(finished_at=None, reopened_until__gt=now, **whose)
    reopened.update(reopened_until=F("reopened_until") + by)


def _duration(minutes: int, least: int = 1) -> timedelta:
    if not least <= minutes <= MAX_MINUTES:
        raise BadInput(_("Give from {least} to {limit} minutes.").format(least=least, limit=MAX_MINUTES))
    return timedelta(minutes=minutes)
