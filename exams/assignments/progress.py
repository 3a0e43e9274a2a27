"""Who has started, saved and finished. The number of queries doesn't depend on the class or the exam."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import prefetch_related_objects

from exams.assignments import timing
from exams.assignments.access import chosen_students
from exams.assignments.hand_in import close_overdue
from exams.assignments.late_answers import LateWork, late_work
from exams.assignments.marks import counted_attempt
from exams.assignments.roster import students_of  # noqa: F401
from exams.assignments.timing import Phase
from exams.models import Allowance, Answer, Assignment, Attempt
from schools.models import Membership, SchoolClass


@dataclass(frozen=True)
class StudentProgress:
    student: Membership
    attempts: list[Attempt]
    allowance: Allowance | None
    closes_at: datetime | None
    counted: Attempt | None
    answered: int  # in the open attempt
    saved_at: datetime | None
    late: LateWork | None

    @property
    def attempt(self) -> Attempt | None:
        """The open one, or else the last."""
        return max(self.attempts, key=lambda one: (not one.finished_at, one.number), default=None)

    @property
    def stage(self) -> str:
        if self.attempt is None:
            return "waiting"
        return "finished" if self.attempt.finished_at else "sitting"


@dataclass(frozen=True)
class Summary:
    assignment: Assignment
    phase: Phase
    students: int
    sitting: int
    finished: int

    @property
    def waiting(self) -> int:
        return self.students - self.sitting - self.finished


def class_progress(assignment: Assignment, students: Iterable[Membership]) -> list[StudentProgress]:
    close_overdue(assignment.attempts.all())
    allowances = {one.student_id: one for one in assignment.allowances.all()}
    attempts = defaultdict(list)
    for attempt in assignment.attempts.all():
        attempts[attempt.student_id].append(attempt)
    answered: Counter[UUID] = Counter()
    saved_at = {}
    saved = Answer.objects.filter(attempt__assignment=assignment, attempt__finished_at=None).exclude(
        saved_at=None
    )
    for student_id, value, moment in saved.order_by("saved_at").values_list(
        "attempt__student", "value", "saved_at"
    ):
        answered[student_id] += any(text.strip() for text in value)
        saved_at[student_id] = moment

    late = late_work(assignment)

    def progress(student: Membership) -> StudentProgress:
        allowance, counted = allowances.get(student.pk), counted_attempt(assignment, attempts[student.pk])
        return StudentProgress(
            student=student,
            attempts=attempts[student.pk],
            allowance=allowance,
            closes_at=timing.closing_time(assignment, allowance),
            counted=counted,
            answered=answered[student.pk],
            saved_at=saved_at.get(student.pk),
            late=late.get(student.pk),
        )

    return [progress(student) for student in students]


def summaries(assignments: Iterable[Assignment]) -> list[Summary]:
    listed = list(assignments)
    prefetch_related_objects(listed, "allowances")
    attempts = Attempt.objects.filter(assignment__in=listed)
    close_overdue(attempts)
    started, sitting, enrolled = defaultdict(set), defaultdict(set), defaultdict(set)
    for assignment_id, student_id, finished_at in attempts.values_list(
        "assignment", "student", "finished_at"
    ):
        started[assignment_id].add(student_id)
        if not finished_at:
            sitting[assignment_id].add(student_id)
    classes = SchoolClass.objects.filter(
        pk__in={one.school_class_id for one in listed}, students__is_active=True
    )
    for class_id, student_id in classes.values_list("pk", "students"):
        enrolled[class_id].add(student_id)
    chosen = chosen_students(listed)

    def expected(one: Assignment) -> set[UUID]:
        in_class = enrolled[one.school_class_id]
        return in_class & chosen[one.pk] if one.for_some else in_class

    return [
        Summary(
            assignment=one,
            phase=timing.phase(one, one.allowances.all()),
            students=len(expected(one) | started[one.pk]),
            sitting=len(sitting[one.pk]),
            finished=len(started[one.pk] - sitting[one.pk]),
        )
        for one in listed
    ]
