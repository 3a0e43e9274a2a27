"""Students' marks. The number of queries doesn't depend on the classes or the exam."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self
from uuid import UUID

from django.db.models import Q, prefetch_related_objects
from django.utils.translation import gettext as _

from exams.assignments import timing
from exams.assignments.access import chosen_students, given_to
from exams.assignments.hand_in import close_overdue
from exams.assignments.marks import counted_attempt, pinned_items, total_points, unmarked_in, worth
from exams.assignments.roster import attempts_of, students_by_class
from exams.marking import Mark, Status
from exams.models import Allowance, Answer, AssignedClass, Assignment, AssignmentItem, Attempt, LateAnswer
from exams.outline import Number, Run, numbers, points_range, runs
from exams.question_types import Variant
from exams.question_types.results import as_answer_to, results_of
from exams.questions import Question
from exams.results.paper import PaperQuestion, first_version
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
    most: Fraction  # that any attempt can be out of
    assigned: AssignedClass | None  # the student's class
    answers: Sequence[
        Answer | None
    ] = ()  # of the attempt that counts, in the exam's order; None if not drawn
    is_expected: bool = True  # false when it was only for some classmates
    has_late_answers: bool = False  # which wait for a teacher, and aren't in the score

    @property
    def score(self) -> Fraction | None:
        return self.counted.score if self.counted else None

    @property
    def total(self) -> Fraction:
        return self.counted.out_of if self.counted and self.counted.out_of is not None else self.most

    @property
    def unmarked(self) -> int:
        """Answers that wait for a teacher. Until there are none, the score is incomplete."""
        return unmarked_in(self.assignment, self.attempts) if self.counted else 0

    @property
    def percent(self) -> Fraction | None:
        """Only of a complete score."""
        if self.score is None or self.unmarked or not self.total:
            return None
        return 100 * self.score / self.total

    @property
    def standing(self) -> str:
        if self.counted:
            return _("Incomplete") if self.unmarked else _("Marked")
        if self.attempts:
            return _("Still sitting")
        if not self.is_expected:
            return _("Not assigned")
        if (
            timing.phase_for(timing.terms(self.assignment, self.assigned), self.allowance)
            != timing.Phase.CLOSED
        ):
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

    @cached_property
    def total(self) -> Fraction:
        return most_points(self.assignment, self.items)

    @cached_property
    def handed_in(self) -> list[Result]:
        return [result for result in self.results if result.counted]

    @cached_property
    def classes(self) -> list[SchoolClass]:
        return list(dict.fromkeys(result.assigned.school_class for result in self.results if result.assigned))

    def of_class(self, school_class: SchoolClass) -> Self:
        own = [one for one in self.results if one.assigned and one.assigned.school_class == school_class]
        return replace(self, results=own)

    @cached_property
    def numbers(self) -> list[Number]:
        return numbers(self.questions, self.assignment.sections)

    @cached_property
    def sections(self) -> list[Run]:
        """Empty for a paper without sections."""
        found = runs(self.questions, self.assignment.sections)
        return found if any(run.section for run in found) else []

    @cached_property
    def with_late_answers(self) -> list[Membership]:
        return [result.student for result in self.results if result.has_late_answers]

    @cached_property
    def examples(self) -> list[PaperQuestion]:
        """One copy stands for each template, and the analysis counts all answers as answers to that."""
        return first_version(self.assignment, self.items)

    @cached_property
    def questions(self) -> list[Question]:
        return [as_marked(one.item, one.variant) for one in self.examples]

    @cached_property
    def keys(self) -> list[tuple[Question, ...]]:
        return [one.item.keys_for(one.variant) for one in self.examples]

    @cached_property
    def scripts(self) -> list[Script]:
        copies = [one.question if one.variant.picks else None for one in self.examples]

        def pooled(answer: Answer | None, item: AssignmentItem, example: Question | None) -> Sequence[str]:
            if answer and example:
                return as_answer_to(example, item.copy_for(answer.variant), answer.value)
            return answer.value if answer else ()

        return [
            Script(
                result.student.user.username,
                list(map(pooled, result.answers, self.items, copies)),
                list(map(_mark, result.answers, self.items)),
            )
            for result in self.handed_in
        ]

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.questions, self.scripts, self.keys)


def gradebook_of(
    assignment: Assignment, teacher: Membership | None = None, *, for_analysis: bool = False
) -> Gradebook:
    """Of the students whom `teacher` teaches, or else of all.

    `for_analysis` reads only what `scripts` needs of each answer, which is several times quicker.
    """
    close_overdue(assignment.attempts.all())
    items, found = pinned_items(assignment), attempts_of(assignment, teacher)
    attempts: dict[UUID, list[Attempt]] = defaultdict(list)
    for attempt in found:
        attempts[attempt.student_id].append(attempt)
    answers: dict[UUID, dict[UUID, Answer]] = defaultdict(dict)
    marked: Any = Answer.objects.filter(attempt__in=found.values("pk")).exclude(status="").order_by()
    read = (*_ANALYSED, "variant") if any(item.as_question().variables for item in items) else _ANALYSED
    for answer in marked.values_list(*read, named=True) if for_analysis else marked:
        answers[answer.attempt_id][answer.item_id] = answer
    allowances = {one.student_id: one for one in assignment.allowances.all()}
    most, late = most_points(assignment, items), _with_late_answers([assignment])
    assigned = {one.school_class_id: one for one in assignment.classes}

    def result(student: Membership, school_class: SchoolClass) -> Result:
        own, allowance = attempts[student.pk], allowances.get(student.pk)
        # An attempt reopened between the two queries has lost its marks, and isn't counted.
        counted = counted_attempt(assignment, [one for one in own if one.pk in answers])
        given = [answers[counted.pk].get(item.pk) for item in items] if counted else []
        made = Result(assignment, student, allowance, own, counted, most, assigned[school_class.pk], given)
        return replace(made, has_late_answers=(student.pk, assignment.pk) in late)

    results = [
        result(student, school_class)
        for school_class, students in students_by_class(assignment, teacher).items()
        for student in students
    ]
    prefetch_related_objects([one.student for one in results], "user")
    return Gradebook(assignment, items, results)


def class_gradebook(school_class: SchoolClass) -> tuple[list[Assignment], dict[Membership, list[Result]]]:
    """Every assignment of the class, oldest first, and each student's result at each."""
    of_class = Assignment.objects.filter(given_to([school_class]))
    ours = Q(assigned__school_class=school_class) | Q(student__in=school_class.students.values("pk"))
    found = Attempt.objects.filter(ours, assignment__in=of_class)
    close_overdue(found)
    assignments = list(of_class.order_by("opens_at").prefetch_related("items"))
    prefetch_related_objects(list(filter(_has_pools, assignments)), "items__version")
    totals = {one: most_points(one, list(one.items.all())) for one in assignments}
    assigned = {one.assignment_id: one for one in school_class.assigned.all()}
    attempts: dict[tuple[UUID, UUID], list[Attempt]] = defaultdict(list)
    for attempt in found:
        attempts[attempt.student_id, attempt.assignment_id].append(attempt)
    chosen = chosen_students(assignments)
    given = Allowance.objects.filter(assignment__in=of_class)
    allowances = {(one.student_id, one.assignment_id): one for one in given}
    late = _with_late_answers(assignments)

    def result(student: Membership, assignment: Assignment) -> Result:
        own = attempts[student.pk, assignment.pk]
        expected = not assignment.for_some or student.pk in chosen[assignment.pk]
        allowance, counted = allowances.get((student.pk, assignment.pk)), counted_attempt(assignment, own)
        made = Result(
            assignment, student, allowance, own, counted, totals[assignment], assigned[assignment.pk]
        )
        return replace(made, is_expected=expected, has_late_answers=(student.pk, assignment.pk) in late)

    enrolled = Q(pk__in=school_class.students.filter(is_active=True)) | Q(pk__in=found.values("student"))
    students = Membership.objects.filter(enrolled).select_related("user")
    return assignments, {student: [result(student, one) for one in assignments] for student in students}


def as_marked(item: AssignmentItem, variant: Variant | None = None) -> Question:
    """The question, or that variant's copy, with the key and the points that count now."""
    keys = item.keys_for(variant) if variant else item.keys()
    question = results_of(keys[0]).merged(keys)
    return replace(question, points=question.points * (not item.dropped))


def _has_pools(assignment: Assignment) -> bool:
    return any(section.draw for section in assignment.sections)


def most_points(assignment: Assignment, items: list[AssignmentItem]) -> Fraction:
    if not _has_pools(assignment):
        return total_points(items)
    questions = list(map(as_marked, items))
    return Fraction(points_range(questions, *runs(questions, assignment.sections))[1])


def _with_late_answers(assignments: list[Assignment]) -> set[tuple[UUID, UUID]]:
    late = LateAnswer.objects.filter(answer__attempt__assignment__in=assignments)
    return set(late.values_list("answer__attempt__student", "answer__attempt__assignment"))


def _mark(answer: Answer | None, item: AssignmentItem) -> Mark | None:
    if answer is None:
        return None
    share = answer.mark / worth(item) if worth(item) else Fraction(answer.status == Status.RIGHT)
    return Mark(share, Status(answer.status))
