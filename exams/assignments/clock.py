"""What a teacher does to the clock: extra time, extending, closing and reopening.

Where a function takes `classes`, None means all of the assignment's.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import locked
from exams.assignments.class_times import set_times
from exams.assignments.hand_in import finish_attempts, finish_overdue
from exams.assignments.keys_seen import keys_seen_at
from exams.assignments.late_answers import move_into_answers
from exams.assignments.roster import class_for, students_in
from exams.assignments.timing import Phase, Terms
from exams.models import Allowance, Answer, AssignedClass, Assignment, Attempt, Ending
from exams.models.assignment import MAX_ATTEMPTS, MAX_MINUTES
from schools.models import MAX_EXTRA_PERCENT, Membership
from textio.errors import BadInput

Classes = Sequence[AssignedClass] | None


@contextmanager
def moving_deadlines(assignment: Assignment) -> Iterator[Assignment]:
    """Change times inside this, and the open attempts follow. One whose time had run out stays closed."""
    with locked(assignment.pk) as current:
        finish_overdue(current)
        yield current
        allowances = {one.student_id: one for one in current.allowances.all()}
        attempts = list(current.attempts.filter(finished_at=None))
        for attempt in attempts:
            deadline = timing.deadline(
                _terms_of(current, attempt), allowances.get(attempt.student_id), attempt
            )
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
        given = timing.terms(current, class_for(current, student, allowance))
        before = timing.extra_time(given, allowance)
        allowance.extra_percent, allowance.extra_minutes, allowance.extra_attempts = (
            percent,
            minutes,
            attempts,
        )
        allowance.save()
        gained = timing.extra_time(given, allowance) - before
        _move_reopenings(current, gained, [student])
        if gained > timedelta(0):
            _resume_in_extra_time(current, allowance, gained)


def timed_out(assignment: Assignment, classes: Classes = None) -> list[Attempt]:
    """The last attempt of each student whose time ran out in it."""
    last = _last_attempts(assignment, classes or assignment.classes)
    return [one for one in last if one.ending == Ending.TIME_UP]


def open_assignment(assignment: Assignment, classes: Classes = None) -> None:
    """Ahead of its opening time."""
    with moving_deadlines(assignment) as current:
        _open(current, _among(current, classes))


def extend_assignment(assignment: Assignment, minutes: int, classes: Classes = None) -> None:
    """More time for everyone who still has some."""
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        chosen = _among(current, classes)
        if timing.phase(current, current.allowances.all(), chosen) == Phase.CLOSED:
            raise BadInput(_("It has closed. Reopen it instead."))
        closed = _in_phase(current, chosen, Phase.CLOSED)
        running = {one: timing.terms(current, one) for one in chosen if one not in closed}
        if not (closed or any(given.minutes or given.closes_at for given in running.values())):
            raise BadInput(_("It has no time limit or closing time to extend."))
        _extend_those_still_open(current, closed, minutes)
        _lengthen(current, list(running), minutes)
        closings = {one: given.closes_at + more for one, given in running.items() if given.closes_at}
        set_times(current, "closes_at", closings)
        _move_reopenings(current, more, students_in(current, chosen))


def close_assignment(assignment: Assignment, classes: Classes = None) -> None:
    """For everyone in them, whatever extra time they have. What they have saved is marked."""
    with locked(assignment.pk) as current:
        finish_overdue(current)
        chosen = _among(current, classes)
        set_times(current, "closed_at", dict.fromkeys(chosen, timezone.now()))
        allowances = current.allowances.all()
        if len(chosen) < len(current.classes):
            allowances = allowances.filter(student__in=students_in(current, chosen))
        allowances.update(open_until=None)
        finish_attempts(current, list(_sat_with(current, chosen).filter(finished_at=None)), Ending.CLOSED)


def reopen_assignment(
    assignment: Assignment, minutes: int, classes: Classes = None, *, resume: bool = True
) -> None:
    """With `resume`, those who were stopped before handing in carry on.

    While one of the classes is open, those that have closed stay closed.
    """
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        until, chosen = timezone.now() + more, _among(current, classes)
        if not (reopened := _in_phase(current, chosen, Phase.OPEN)):
            reopened = _in_phase(current, chosen, Phase.CLOSED)
            _open(current, reopened)
            set_times(current, "closes_at", dict.fromkeys(reopened, until))
            set_times(current, "closed_at", dict.fromkeys(reopened))
        if resume:
            last = _last_attempts(current, reopened)
            _resume(current, [one for one in last if one.ending in (Ending.TIME_UP, Ending.CLOSED)], until)


def reopen_for_student(assignment: Assignment, student: Membership, minutes: int) -> None:
    """Their last attempt carries on, however it ended. A student without one may start."""
    more = _duration(minutes)
    with moving_deadlines(assignment) as current:
        last = current.attempts.filter(student=student).last()
        if not last:
            own = class_for(current, student, None)
            if timing.phase_for(timing.terms(current, own), None) == Phase.UPCOMING:
                raise BadInput(_("It hasn't opened yet."))
            _open(current, [own] if own else [])
        elif last.paper:
            raise BadInput(_("This student sat it on paper. Change their answers under “On paper” instead."))
        _resume(current, [last] if last else [], until := timezone.now() + more)
        _keep_open(current, [student.pk], until)


def _among(assignment: Assignment, classes: Classes) -> list[AssignedClass]:
    """As they are stored now."""
    return [one for one in assignment.classes if classes is None or one in classes]


def _in_phase(assignment: Assignment, classes: Sequence[AssignedClass], phase: Phase) -> list[AssignedClass]:
    return [one for one in classes if timing.phase_for(timing.terms(assignment, one), None) == phase]


def _terms_of(assignment: Assignment, attempt: Attempt) -> Terms:
    return timing.terms(
        assignment, next((one for one in assignment.classes if one.pk == attempt.assigned_id), None)
    )


def _sat_with(assignment: Assignment, classes: Sequence[AssignedClass]) -> QuerySet[Attempt]:
    attempts = assignment.attempts.all()
    return attempts if len(classes) == len(assignment.classes) else attempts.filter(assigned__in=classes)


def _last_attempts(assignment: Assignment, classes: Sequence[AssignedClass]) -> list[Attempt]:
    last = {attempt.student_id: attempt for attempt in assignment.attempts.all()}
    return [attempt for attempt in _sat_with(assignment, classes) if attempt == last[attempt.student_id]]


def _open(assignment: Assignment, classes: Sequence[AssignedClass]) -> None:
    now = timezone.now()
    set_times(
        assignment, "opens_at", {one: min(timing.terms(assignment, one).opens_at, now) for one in classes}
    )


def _lengthen(assignment: Assignment, classes: Sequence[AssignedClass], minutes: int) -> None:
    if not assignment.minutes:
        return
    for one in classes:
        _duration(assignment.minutes + one.extra_minutes + minutes)
    if len(classes) == len(assignment.classes):
        assignment.minutes += minutes
        assignment.save(update_fields=["minutes"])
    else:
        for one in classes:
            one.extra_minutes += minutes
        AssignedClass.objects.bulk_update(classes, ["extra_minutes"])


def _resume_in_extra_time(assignment: Assignment, allowance: Allowance, gained: timedelta) -> None:
    last = assignment.attempts.filter(student=allowance.student_id).last()
    if not last or last.ending != Ending.TIME_UP:
        return
    given = _terms_of(assignment, last)
    ends = [timing.deadline(given, allowance, last)]
    if last.reopened_until and not (given.closed_at and given.closed_at > last.reopened_until):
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


def _extend_those_still_open(assignment: Assignment, closed: Sequence[AssignedClass], minutes: int) -> None:
    if not closed:
        return
    for allowance in assignment.allowances.select_related("student"):
        own = class_for(assignment, allowance.student, allowance)
        if own in closed and timing.phase_for(timing.terms(assignment, own), allowance) == Phase.OPEN:
            allowance.extra_minutes += minutes
            allowance.save(update_fields=["extra_minutes"])


def _move_reopenings(assignment: Assignment, by: timedelta, students: Iterable[Membership]) -> None:
    now = timezone.now()
    assignment.allowances.filter(open_until__gt=now, student__in=students).update(
        open_until=F("open_until") + by
    )
    reopened = assignment.attempts.filter(finished_at=None, reopened_until__gt=now, student__in=students)
    reopened.update(reopened_until=F("reopened_until") + by)


def _duration(minutes: int, least: int = 1) -> timedelta:
    if not least <= minutes <= MAX_MINUTES:
        raise BadInput(_("Give from {least} to {limit} minutes.").format(least=least, limit=MAX_MINUTES))
    return timedelta(minutes=minutes)
