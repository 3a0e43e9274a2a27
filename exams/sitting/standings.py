"""Where a student stands with each of their assignments."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any

from django.db.models import Prefetch, Q

from exams.assignments import timing
from exams.assignments.access import includes
from exams.assignments.finishing import close_overdue
from exams.assignments.marks import counted_attempt, total_points
from exams.assignments.release import Released, released_to
from exams.assignments.timing import Phase
from exams.models import Assignment, AssignmentItem, Attempt
from schools.models import Membership


@dataclass(frozen=True)
class Standing:
    assignment: Assignment
    phase: Phase
    closes_at: datetime | None  # with this student's extra time, as are the minutes
    minutes: int | None
    question_count: int
    total: Fraction
    attempts: list[Attempt]
    attempts_allowed: int
    released: Released

    @property
    def open_attempt(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if not attempt.finished_at), None)

    @property
    def counted(self) -> Attempt | None:
        return counted_attempt(self.assignment, self.attempts)

    @property
    def score(self) -> Fraction | None:
        return self.counted.score if self.counted and self.released.scores else None

    @property
    def result(self) -> Attempt | None:
        """Until scores are out, even which attempt was the best stays unsaid."""
        finished = [attempt for attempt in self.attempts if attempt.finished_at]
        return self.counted if self.released.scores or not finished else finished[-1]

    @property
    def attempts_left(self) -> int:
        return max(self.attempts_allowed - len(self.attempts), 0)

    @property
    def may_start(self) -> bool:
        return self.phase == Phase.OPEN and self.attempts_left > 0 and not self.open_attempt


def standings_of(student: Membership, **only: Any) -> list[Standing]:
    """Newest first. A student who has left a class keeps their results, but can start nothing more there."""
    attempts = Attempt.objects.filter(student=student)
    close_overdue(attempts)
    classes = set(student.classes.values_list("pk", flat=True))
    assignments: Iterable[Any] = (
        Assignment.objects.filter(
            (Q(school_class__in=classes) & includes(student)) | Q(pk__in=attempts.values("assignment")),
            **only,
        )
        .select_related("school_class")
        .prefetch_related(
            "allowances",
            Prefetch("attempts", attempts, to_attr="own_attempts"),
            Prefetch("items", AssignmentItem.objects.only("assignment", "points", "dropped")),
        )
    )
    return [_standing(one, one.own_attempts, student, one.school_class_id in classes) for one in assignments]


def _standing(
    assignment: Assignment, attempts: list[Attempt], student: Membership, in_class: bool
) -> Standing:
    allowances, items = list(assignment.allowances.all()), list(assignment.items.all())
    own = next((one for one in allowances if one.student_id == student.pk), None)
    limit = timing.time_limit(assignment, own)
    return Standing(
        assignment=assignment,
        phase=timing.phase_for(assignment, own),
        closes_at=timing.closing_time(assignment, own),
        minutes=math.floor(limit.total_seconds() / 60) if limit else None,
        question_count=len(items),
        total=total_points(items),
        attempts=attempts,
        attempts_allowed=timing.attempts_allowed(assignment, own) if in_class else len(attempts),
        released=released_to(assignment, attempts, allowances),
    )
