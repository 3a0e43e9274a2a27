"""Who has started, saved and finished. The number of queries doesn't depend on the class or the exam."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import Count, Q, prefetch_related_objects

from exams.assignments import timing
from exams.assignments.hand_in import close_overdue
from exams.assignments.late_answers import LateWork, late_work
from exams.assignments.marks import counted_attempt, unmarked_in
from exams.assignments.roster import (
    class_of_each,
    enrolments,
    students_in,
)
from exams.assignments.timing import Phase, Terms
from exams.models import Allowance, Answer, AssignedClass, Assignment, Attempt
from exams.models.assignment import classes_prefetch
from schools.models import Membership, SchoolClass


@dataclass(frozen=True)
class StudentProgress:
    student: Membership
    attempts: list[Attempt]
    allowance: Allowance | None
    counted: Attempt | None
    unmarked: int  # answers that the score waits for
    answered: int  # in the open attempt
    question_count: int  # that it drew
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
    classes: Sequence[AssignedClass]  # those that are counted
    phase: Phase
    students: int
    sitting: int
    finished: int

    @property
    def waiting(self) -> int:
        return self.students - self.sitting - self.finished

    @property
    def class_names(self) -> str:
        return ", ".join(map(str, self.classes))

    @property
    def terms(self) -> Terms | None:
        """None where the classes differ."""
        distinct = {timing.terms(self.assignment, one) for one in self.classes}
        return distinct.pop() if len(distinct) == 1 else None


def class_progress(assignment: Assignment, students: Iterable[Membership]) -> list[StudentProgress]:
    close_overdue(assignment.attempts.all())
    allowances = {one.student_id: one for one in assignment.allowances.all()}
    attempts = defaultdict(list)
    for attempt in assignment.attempts.all():
        attempts[attempt.student_id].append(attempt)
    answered: Counter[UUID] = Counter()
    saved_at: dict[UUID, datetime | None] = {}
    open_answers = Answer.objects.filter(attempt__assignment=assignment, attempt__finished_at=None)
    saved = open_answers.filter(Q(saved_at__isnull=False) | Q(off_screen=True)).order_by("saved_at")
    for student_id, value, off_screen, moment in saved.values_list(
        "attempt__student", "value", "off_screen", "saved_at"
    ):
        answered[student_id] += off_screen or any(text.strip() for text in value)
        saved_at[student_id] = moment or saved_at.get(student_id)
    drawn = dict(open_answers.order_by().values_list("attempt__student").annotate(Count("pk")))
    late = late_work(assignment)

    def progress(student: Membership) -> StudentProgress:
        allowance, counted = allowances.get(student.pk), counted_attempt(assignment, attempts[student.pk])
        return StudentProgress(
            student=student,
            attempts=attempts[student.pk],
            allowance=allowance,
            counted=counted,
            unmarked=unmarked_in(assignment, attempts[student.pk]),
            answered=answered[student.pk],
            question_count=drawn.get(student.pk, 0),
            saved_at=saved_at.get(student.pk),
            late=late.get(student.pk),
        )

    return [progress(student) for student in students]


def progress_by_class(
    assignment: Assignment, classes: Sequence[AssignedClass]
) -> list[tuple[Summary, list[StudentProgress]]]:
    """Each student once."""
    places, allowances = class_of_each(assignment, classes), list(assignment.allowances.all())
    rows: dict[AssignedClass, list[StudentProgress]] = {one: [] for one in classes}
    for row in class_progress(assignment, students_in(assignment, classes)):
        rows[places.get(row.student.pk, classes[0])].append(row)

    def summary(one: AssignedClass) -> Summary:
        stages = Counter(row.stage for row in rows[one])
        phase = timing.phase(assignment, allowances, [one])
        return Summary(assignment, [one], phase, stages.total(), stages["sitting"], stages["finished"])

    return [(summary(one), rows[one]) for one in classes]


def summaries(assignments: Iterable[Assignment], only: Iterable[SchoolClass] | None = None) -> list[Summary]:
    """Given `only`, other classes aren't counted."""
    listed, wanted = list(assignments), None if only is None else set(only)
    prefetch_related_objects(listed, "allowances", classes_prefetch())
    found = Attempt.objects.filter(assignment__in=listed)
    close_overdue(found)
    attempts, enrolled = defaultdict(list), enrolments(listed)
    for attempt in found.values_list("assignment", "assigned", "student", "finished_at", named=True):
        attempts[attempt.assignment].append(attempt)

    def summary(one: Assignment) -> Summary:
        classes = [each for each in one.classes if wanted is None or each.school_class in wanted]
        ids = {each.pk for each in classes}
        expected = set[UUID]().union(*(enrolled[pk] for pk in ids))
        seen = [
            attempt
            for attempt in attempts[one.pk]
            if classes == one.classes or attempt.assigned in ids or attempt.student in expected
        ]
        started = {attempt.student for attempt in seen}
        sitting = {attempt.student for attempt in seen if not attempt.finished_at}
        phase = timing.phase(one, one.allowances.all(), classes)
        return Summary(one, classes, phase, len(expected | started), len(sitting), len(started - sitting))

    return [summary(one) for one in listed]
