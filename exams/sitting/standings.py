"""Where a student stands with each of their assignments."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import Http404
from django.utils import timezone

from exams.assignments import timing
from exams.assignments.access import given_to, includes
from exams.assignments.hand_in import close_overdue
from exams.assignments.holds import Hold, holds_on
from exams.assignments.marks import counted_attempt, unmarked_in
from exams.assignments.paper_size import paper_size
from exams.assignments.pinned import items_to_sit
from exams.assignments.release import Released, released_to, scores_released
from exams.assignments.timing import Phase, Terms
from exams.models import Allowance, AssignedClass, Assignment, AssignmentItem, Attempt
from exams.models.assignment import assigned_by_name
from schools.models import Membership, SchoolClass
from schools.quick_reads import QuickRead

SOON = timedelta(minutes=30)

# Every hand-in ends on the page that reads these. The attempt's own ids keep them within its school.
_ATTEMPTS = QuickRead(
    "FROM exams_attempt attempt WHERE assignment_id = %s AND student_id = %s ORDER BY number", attempt=Attempt
)
_ALLOWANCES = QuickRead("FROM exams_allowance allowance WHERE assignment_id = %s", allowance=Allowance)
_CLASSES = QuickRead(
    """
    FROM exams_assignedclass assigned JOIN schools_schoolclass named ON named.id = assigned.school_class_id
    LEFT JOIN schools_schoolclass_students place
        ON place.schoolclass_id = named.id AND place.membership_id = %s
    WHERE assigned.assignment_id = %s ORDER BY named.name_key, named.created_at
    """,
    assigned=AssignedClass,
    place=SchoolClass.students.through,
)


@dataclass(frozen=True)
class Standing:
    assignment: Assignment
    assigned: AssignedClass | None  # the class whose times the student has
    terms: Terms
    phase: Phase
    closes_at: datetime | None  # with this student's extra time, as are the minutes
    minutes: int | None
    items: list[AssignmentItem]  # only their `points` and `dropped`
    attempts: list[Attempt]
    attempts_allowed: int
    allowances: list[Allowance]  # the whole assignment's
    holds: Callable[[], dict[UUID, list[Hold]]] = field(
        compare=False
    )  # read once for all, and only if needed

    @cached_property
    def released(self) -> Released:
        return released_to(
            self.assignment,
            self.attempts,
            self.allowances,
            terms=self.terms,
            item_count=len(self.items),
            holds=lambda: self.holds()[self.assignment.pk],
        )

    @cached_property
    def shows_scores(self) -> bool:
        return scores_released(self.assignment, self.attempts, self.allowances)

    @property
    def question_count(self) -> int:
        return paper_size(self.assignment, self.items)[0]

    @property
    def total(self) -> Fraction:
        """What their result is out of, which a pool can make differ between attempts."""
        out_of = self.result.out_of if self.result else None
        return paper_size(self.assignment, self.items)[1] if out_of is None else out_of

    @property
    def is_incomplete(self) -> bool:
        """Their score leaves out answers that wait for a teacher."""
        return self.shows_scores and bool(unmarked_in(self.assignment, self.attempts))

    @property
    def is_archived(self) -> bool:
        classes = [self.assigned] if self.assigned else self.assignment.classes
        return all(one.school_class.archived_in_id for one in classes)

    @property
    def needs_access_code(self) -> bool:
        return bool(self.assignment.access_code)

    @property
    def is_in_grace(self) -> bool:
        return any(attempt.is_in_grace for attempt in self.attempts)

    @property
    def open_attempt(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if not attempt.finished_at), None)

    @property
    def counted(self) -> Attempt | None:
        return counted_attempt(self.assignment, self.attempts)

    @property
    def score(self) -> Fraction | None:
        return self.counted.score if self.counted and self.shows_scores else None

    @property
    def result(self) -> Attempt | None:
        """Until scores are out, even which attempt was the best stays unsaid."""
        finished = [attempt for attempt in self.attempts if attempt.finished_at]
        return self.counted if self.shows_scores or not finished else finished[-1]

    @property
    def attempts_left(self) -> int:
        return max(self.attempts_allowed - len(self.attempts), 0)

    @property
    def opens_soon(self) -> bool:
        return self.phase == Phase.UPCOMING and self.terms.opens_at - timezone.now() < SOON

    @property
    def may_start(self) -> bool:
        return self.phase == Phase.OPEN and self.attempts_left > 0 and not self.open_attempt


def standings_of(student: Membership, **only: Any) -> list[Standing]:
    """Newest first. A student who has left a class keeps their results, but can start nothing more there."""
    attempts = _attempts_of(student)
    classes = set(student.classes.values_list("pk", flat=True))
    mine = (given_to(classes) & includes(student)) | Q(pk__in=list(attempts))
    assignments = list(Assignment.objects.filter(mine, **only))
    # Waiting pages poll this, and prefetching would cost several times these plain queries.
    of_these = {"assignment__in": [one.pk for one in assignments]}
    allowances = _by_assignment(Allowance.objects.filter(**of_these))
    assigned = _by_assignment(assigned_by_name().filter(**of_these))
    for one in assignments:
        one.classes = assigned[one.pk]
    worths = AssignmentItem.objects.filter(**of_these).order_by()
    items = _by_assignment(worths.values_list("assignment_id", "points", "dropped", named=True))
    holds = cache(partial(holds_on, [one for one in assignments if attempts[one.pk]]))
    return [
        _standing(one, attempts[one.pk], allowances[one.pk], items[one.pk], student, classes, holds)
        for one in assignments
    ]


def standing_at(attempt: Attempt) -> Standing:
    """Takes the attempt's `assignment` as it was read with it."""
    assignment, student = attempt.assignment, attempt.student
    attempts = [one for (one,) in _ATTEMPTS(assignment.pk, student.pk)]
    if any(one.is_overdue for one in attempts):
        close_overdue(Attempt.objects.filter(assignment=assignment, student=student))
        attempts = [one for (one,) in _ATTEMPTS(assignment.pk, student.pk)]
    if not attempts:
        raise Http404  # the assignment was deleted, or the student erased, a moment ago
    rows = _CLASSES(student.pk, assignment.pk)
    assignment.classes = [assigned for assigned, _place in rows]
    classes = {place.schoolclass_id for _assigned, place in rows if place.pk}
    allowances = [one for (one,) in _ALLOWANCES(assignment.pk)]
    holds = cache(partial(holds_on, [assignment]))
    return _standing(assignment, attempts, allowances, items_to_sit(assignment), student, classes, holds)


def _attempts_of(student: Membership) -> dict[UUID, list[Attempt]]:
    attempts = Attempt.objects.filter(student=student)
    if any(attempt.is_overdue for attempt in attempts):
        close_overdue(attempts)
        attempts = attempts.all()
    return _by_assignment(attempts)


def _by_assignment(rows: Iterable[Any]) -> dict[UUID, list[Any]]:
    grouped = defaultdict(list)
    for row in rows:
        grouped[row.assignment_id].append(row)
    return grouped


def _standing(
    assignment: Assignment,
    attempts: list[Attempt],
    allowances: list[Allowance],
    items: list[AssignmentItem],
    student: Membership,
    classes: set[UUID],
    holds: Callable[[], dict[UUID, list[Hold]]],
) -> Standing:
    for attempt in attempts:
        attempt.assignment = assignment
    own = next((one for one in allowances if one.student_id == student.pk), None)
    enrolled = [one for one in assignment.classes if one.school_class_id in classes]
    assigned = timing.best_class(assignment, enrolled, own)
    if attempts and not (assigned and attempts[-1].finished_at):
        assigned = next((one for one in assignment.classes if one.pk == attempts[-1].assigned_id), assigned)
    given = timing.terms(assignment, assigned)
    limit = timing.time_limit(given, own)
    return Standing(
        assignment=assignment,
        assigned=assigned,
        terms=given,
        phase=timing.phase_for(given, own),
        closes_at=timing.closing_time(given, own),
        minutes=math.floor(limit.total_seconds() / 60) if limit else None,
        items=items,
        attempts=attempts,
        attempts_allowed=timing.attempts_allowed(given, own) if enrolled else len(attempts),
        allowances=allowances,
        holds=holds,
    )
