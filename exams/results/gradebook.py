"""A class's marks. The number of queries doesn't depend on the class or the exam."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import chosen_students
from exams.assignments.hand_in import close_overdue
from exams.assignments.marks import counted_attempt, pinned_items, total_points, worth
from exams.assignments.progress import students_of
from exams.marking import Mark, Status
from exams.models import Allowance, Answer, Assignment, AssignmentItem, Attempt, LateAnswer
from exams.question_types.results import results_of
from exams.questions import Question
from exams.statistics import Analysis, Script, analyse
from schools.models import Membership, SchoolClass

_ANALYSED = ("attempt_id", "item_id", "value", "mark", "status")


@dataclass(frozen=True)
class Result:
    """One student at one assignment. Someone absent has no score, which is not a score of 0."""

    assignment: Assignment
    student: Membership
    allowance: Allowance | None
    attempts: Sequence[Attempt]
    counted: Attempt | None
    total: Fraction
    answers: Sequence[Answer] = ()  # of the attempt that counts, in the exam's order
    is_expected: bool = True  # false when it was only for some classmates
    has_late_answers: bool = False  # which wait for a teacher, and aren't in the score

    @property
    def score(self) -> Fraction | None:
        return self.counted.score if self.counted else None

    @property
    def percent(self) -> Fraction | None:
        return 100 * self.score / self.total if self.score is not None and self.total else None

    @property
    def standing(self) -> str:
        if self.counted:
            return _("Marked")
        if self.attempts:
            return _("Still sitting")
        if not self.is_expected:
            return _("Not assigned")
        if timing.phase_for(self.assignment, self.allowance) != timing.Phase.CLOSED:
            return _("Not started")
        return _("No paper entered") if self.assignment.on_paper else _("Absent")

    @property
    def after_keys(self) -> bool:
        return bool(self.counted and self.counted.after_keys)


@dataclass(frozen=True)
class Gradebook:
    assignment: Assignment
    items: list[AssignmentItem]
    results: list[Result]

    @property
    def total(self) -> Fraction:
        return total_points(self.items)

    @cached_property
    def marked(self) -> list[Result]:
        return [result for result in self.results if result.counted]

    @cached_property
    def with_late_answers(self) -> list[Membership]:
        return [result.student for result in self.results if result.has_late_answers]

    @cached_property
    def questions(self) -> list[Question]:
        return [as_marked(item) for item in self.items]

    @cached_property
    def keys(self) -> list[tuple[Question, ...]]:
        return [item.keys() for item in self.items]

    @cached_property
    def scripts(self) -> list[Script]:
        return [
            Script(
                result.student.user.username,
                [answer.value for answer in result.answers],
                list(map(_mark, result.answers, self.items)),
            )
            for result in self.marked
        ]

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.questions, self.scripts, self.keys)


def gradebook_of(assignment: Assignment, *, for_analysis: bool = False) -> Gradebook:
    """`for_analysis` reads only what `scripts` needs of each answer, which is several times quicker."""
    close_overdue(assignment.attempts.all())
    items = pinned_items(assignment)
    attempts, answers = defaultdict(list), {}
    for attempt in assignment.attempts.all():
        attempts[attempt.student_id].append(attempt)
    marked: Any = Answer.objects.filter(attempt__assignment=assignment).exclude(status="").order_by()
    for answer in marked.values_list(*_ANALYSED, named=True) if for_analysis else marked:
        answers[answer.attempt_id, answer.item_id] = answer
    allowances = {one.student_id: one for one in assignment.allowances.all()}
    results, total, late = [], total_points(items), _with_late_answers([assignment])
    for student in students_of(assignment).select_related("user"):
        # An attempt reopened between the two queries has lost its marks, and isn't counted.
        whole = [one for one in attempts[student.pk] if all((one.pk, item.pk) in answers for item in items)]
        counted = counted_attempt(assignment, whole)
        own = [answers[counted.pk, item.pk] for item in items] if counted else []
        result = Result(assignment, student, allowances.get(student.pk), attempts[student.pk], counted, total)
        results.append(replace(result, answers=own, has_late_answers=(student.pk, assignment.pk) in late))
    return Gradebook(assignment, items, results)


def class_gradebook(school_class: SchoolClass) -> tuple[list[Assignment], dict[Membership, list[Result]]]:
    """Every assignment of the class, oldest first, and each student's result at each."""
    found = Attempt.objects.filter(assignment__school_class=school_class)
    close_overdue(found)
    assignments = list(school_class.assignments.order_by("opens_at").prefetch_related("items"))
    totals = {assignment: total_points(assignment.items.all()) for assignment in assignments}
    attempts: dict[tuple[UUID, UUID], list[Attempt]] = defaultdict(list)
    for attempt in found:
        attempts[attempt.student_id, attempt.assignment_id].append(attempt)
    chosen = chosen_students(assignments)
    given = Allowance.objects.filter(assignment__school_class=school_class)
    allowances = {(one.student_id, one.assignment_id): one for one in given}
    late = _with_late_answers(assignments)

    def result(student: Membership, assignment: Assignment) -> Result:
        own = attempts[student.pk, assignment.pk]
        expected = not assignment.for_some or student.pk in chosen[assignment.pk]
        allowance, counted = allowances.get((student.pk, assignment.pk)), counted_attempt(assignment, own)
        is_late = (student.pk, assignment.pk) in late
        return Result(assignment, student, allowance, own, counted, totals[assignment], (), expected, is_late)

    enrolled = Q(pk__in=school_class.students.filter(is_active=True)) | Q(pk__in=found.values("student"))
    students = Membership.objects.filter(enrolled).select_related("user")
    return assignments, {student: [result(student, one) for one in assignments] for student in students}


def as_marked(item: AssignmentItem) -> Question:
    """The question with the key and the points that count now."""
    keys = item.keys()
    question = results_of(keys[0]).merged(keys)
    return replace(question, points=question.points * (not item.dropped))


def _with_late_answers(assignments: list[Assignment]) -> set[tuple[UUID, UUID]]:
    late = LateAnswer.objects.filter(answer__attempt__assignment__in=assignments)
    return set(late.values_list("answer__attempt__student", "answer__attempt__assignment"))


def _mark(answer: Answer, item: AssignmentItem) -> Mark:
    share = answer.mark / worth(item) if worth(item) else Fraction(answer.status == Status.RIGHT)
    return Mark(share, Status(answer.status))
